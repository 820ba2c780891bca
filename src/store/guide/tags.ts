import { HOUR } from '../../time-units.ts';
import { endOf, type ProgrammeFields } from './programme.ts';

// Tags are words of the index that no text or query can hold, as folding removes their first character.

const MOST_HOURS_TAGGED = 72;

export function lineupTag(id: number): string {
  return `§${id}`;
}

export function stationTag(id: number): string {
  return `¶${id}`;
}

/** Marks a programme that began before this hour and runs on into it. */
export function hourTag(instant: number): string {
  return `¤${Math.floor(instant / HOUR) % MOST_HOURS_TAGGED}`;
}

/** How long before an instant a programme that is still on can have begun, and be found. */
export const LONGEST_PROGRAMME_MS = MOST_HOURS_TAGGED * HOUR;

export function searchTagsOf(
  lineupId: number,
  stationId: number,
  programme: Pick<ProgrammeFields, 'start' | 'stop'>,
): string {
  const firstHour = (Math.floor(programme.start / HOUR) + 1) * HOUR;
  const end = Math.min(endOf(programme), programme.start + LONGEST_PROGRAMME_MS);
  let tags = `${lineupTag(lineupId)} ${stationTag(stationId)}`;
  for (let hour = firstHour; hour < end; hour += HOUR) tags += ` ${hourTag(hour)}`;
  return tags;
}
