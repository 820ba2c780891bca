import { HOUR } from '../../time-units.ts';
import {
  endOf,
  fillFromCopy,
  isUnchanged,
  type ProgrammeRow,
  type TimeRange,
  type StationProgramme,
} from './programme.ts';

export interface ExistingProgramme extends StationProgramme {
  id: number;
  seenAt: number;
}

export interface Changes {
  added: (StationProgramme & { seenAt: number })[];
  removedIds: number[];
}

/** How far before its coverage a check can replace a programme. */
export const LEAD_IN_MS = 3 * HOUR;

/** What began this soon after a whole check's last programme was cut from the end of the listing. */
const LEAD_OUT_MS = 6 * HOUR;

/** A check with no page missing covers all the time from its first programme to a little past its last. */
export function wholeCoverage(parts: TimeRange[]): TimeRange {
  return {
    from: Math.min(...parts.map(({ from }) => from)),
    until: Math.max(...parts.map(({ until }) => until)) + LEAD_OUT_MS,
  };
}

function slotOf({ stationId, start, title, clump }: StationProgramme): string {
  return `${stationId} ${start} ${clump} ${title}`;
}

/** One that began before the span is replaced if it lies mostly within it. */
function isReplaced(programme: ProgrammeRow, { from, until }: TimeRange): boolean {
  const { start } = programme;
  return start >= from ? start < until : (start + endOf(programme)) / 2 >= from;
}

/** A programme that is listed twice, as on the pages of two days, is one programme with all that is said of it. */
function withoutRepeats(programmes: StationProgramme[]): Map<string, StationProgramme> {
  const bySlot = new Map<string, StationProgramme>();
  for (const programme of programmes) {
    const slot = slotOf(programme);
    const first = bySlot.get(slot);
    if (first) fillFromCopy(first, programme);
    else bySlot.set(slot, programme);
  }
  return bySlot;
}

/** What must be written to turn the programmes of one stretch of time into those that a check found. */
export function changesBetween(
  existing: ExistingProgramme[],
  incoming: StationProgramme[],
  coverageByStation: Map<number, TimeRange[]>,
  now: number,
): Changes {
  const pending = withoutRepeats(incoming);
  const changes: Changes = { added: [], removedIds: [] };
  const seenAt = new Map<StationProgramme, number>();
  for (const before of existing) {
    const slot = slotOf(before);
    const after = pending.get(slot);
    if (after && isUnchanged(before, after)) {
      pending.delete(slot);
    } else if (after) {
      changes.removedIds.push(before.id);
      seenAt.set(after, before.seenAt);
    } else if (coverageByStation.get(before.stationId)?.some((span) => isReplaced(before, span))) {
      changes.removedIds.push(before.id);
    }
  }
  for (const after of pending.values()) {
    changes.added.push(Object.assign(after, { seenAt: seenAt.get(after) ?? now }));
  }
  return changes;
}
