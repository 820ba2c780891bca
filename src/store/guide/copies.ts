import { DAY } from '../../time-units.ts';
import { Repository } from '../database.ts';
import {
  areTwins,
  distance,
  pairShowings,
  SAME_EDITION_MS,
  SAME_SLOT_MS,
  type Showing,
  SHOWING_COLUMNS,
} from './identity.ts';
import { firstIdAt } from './programme.ts';
import { LEAD_IN_MS } from './replacement.ts';

interface RankedShowing extends Showing {
  id: number;
  lineupId: number;
  outranked: 0 | 1;
}

/** Where a lineup differs from what better ones show. */
interface Differences {
  /** Its rows that they do not have in the same slot. */
  own: RankedShowing[];
  /** Theirs that it does not have, though it lists those hours. */
  disputed: RankedShowing[];
}

/** The index of the first row that starts at the instant or later. */
function indexAt(rows: RankedShowing[], instant: number): number {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rows[middle]!.start < instant) low = middle + 1;
    else high = middle;
  }
  return low;
}

function near(rows: RankedShowing[], { start }: RankedShowing, reach: number): RankedShowing[] {
  return rows.slice(indexAt(rows, start - reach), indexAt(rows, start + reach + 1));
}

/**
 * A lineup fills the hours that better ones lack. Where it has a showing in such an hour that a better one has
 * at another time, one of them is out of date, and its row is a copy, which the guide leaves out.
 */
export class Copies extends Repository {
  /**
   * Judges again the channels that have several stations, unless the change was to a lineup that has none of them.
   * What aired before yesterday stays as it was judged.
   */
  mark(now: number, changedLineupId?: number): void {
    const shared = this.database.all<{ channelId: number; isChanged: number | null }>(
      `SELECT channel_id AS channelId, max(lineup_id = ?) AS isChanged FROM shown_stations
       GROUP BY channel_id HAVING count(*) > 1`,
      changedLineupId,
    );
    if (shared.every(({ isChanged }) => isChanged === 0)) return;
    const from = now - DAY;
    this.database.run('DELETE FROM copies WHERE id >= ?', firstIdAt(from));
    const unpairedByLineup = new Map<number, Differences[]>();
    const copies: RankedShowing[] = [];
    for (const { channelId } of shared) {
      const [best, ...others] = this.database.all<{ id: number; lineupId: number }>(
        'SELECT id, lineup_id AS lineupId FROM shown_stations WHERE channel_id = ? ORDER BY priority',
        channelId,
      );
      let shown = this.#rows(best!.id, from);
      for (const { id, lineupId } of others) {
        const own = this.#rows(id, from);
        const { found, unpaired } = compare(shown, own);
        unpairedByLineup.set(lineupId, [...(unpairedByLineup.get(lineupId) ?? []), unpaired]);
        copies.push(...found);
        const fillers = own.filter((row) => !row.outranked && !found.has(row));
        shown = [...shown, ...fillers].toSorted((a, b) => a.start - b.start);
      }
    }
    for (const channels of unpairedByLineup.values()) {
      const [own, disputed] = [
        channels.flatMap((each) => each.own),
        channels.flatMap((each) => each.disputed),
      ];
      const onOtherChannels = pairShowings(own, disputed, (_from, _to, isSame) => isSame);
      copies.push(...onOtherChannels.keys().filter(isFiller));
    }
    const ids = JSON.stringify(copies.map(({ id }) => id));
    this.database.run('INSERT OR IGNORE INTO copies SELECT value FROM json_each(?)', ids);
  }

  #rows(stationId: number, from: number): RankedShowing[] {
    return this.database.all(
      `SELECT p.id, channel_id AS channelId, lineup_id AS lineupId, outranked, ${SHOWING_COLUMNS}
       FROM lineup_programmes p WHERE station_id = ? AND start >= ? ORDER BY start`,
      stationId,
      from,
    );
  }
}

function isFiller(row: RankedShowing | undefined): boolean {
  return row?.outranked === 0;
}

/** Finds a station's copies of what is `shown` from better ones. Both are in order of time. */
function compare(
  shown: RankedShowing[],
  own: RankedShowing[],
): { found: Set<RankedShowing>; unpaired: Differences } {
  const found = new Set<RankedShowing>();
  const [opening, shownEnd] = [own[0]?.start ?? Infinity, shown.at(-1)?.ends ?? -Infinity];
  // A lineup that only begins where the others end cannot disagree with them.
  if (opening >= shownEnd) return { found, unpaired: { own: [], disputed: [] } };

  const agreed = new Set<RankedShowing>();
  const unlisted = shown.filter((row) => {
    const twin = near(own, row, SAME_SLOT_MS)
      .toSorted((a, b) => distance(a, row) - distance(b, row))
      .find((other) => !agreed.has(other) && areTwins(row, other));
    if (twin) agreed.add(twin);
    if (isFiller(twin)) found.add(twin!);
    return !twin;
  });
  const disputed = new Set(
    unlisted.filter((row) => row.start > opening - LEAD_IN_MS && near(own, row, LEAD_IN_MS).length > 0),
  );
  // A lineup that says nothing of the other time may be listing a repeat, unless its row fits a gap exactly.
  const alone = new Set(
    own.filter(
      (row, index) => !isFiller(own[index - 1]) && !isFiller(own[index + 1]) && row.start < shownEnd,
    ),
  );
  // Outranked rows take part too, as one of them may be the showing that moved.
  const differing = own.filter((row) => !agreed.has(row));
  const pairs = pairShowings(
    differing,
    unlisted,
    (from, to, isSame) =>
      (isSame || distance(from, to) <= SAME_EDITION_MS) &&
      (disputed.has(to) || (alone.has(from) && to.start > opening - SAME_EDITION_MS)),
  );
  for (const [from, to] of pairs) {
    if (isFiller(from)) found.add(from);
    disputed.delete(to);
  }
  const rest = differing.filter((row) => !pairs.has(row) && row.start < shownEnd + SAME_EDITION_MS);
  return { found, unpaired: { own: rest, disputed: [...disputed] } };
}
