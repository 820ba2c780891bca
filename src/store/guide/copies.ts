import { isDeepStrictEqual } from 'node:util';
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
  /** Whether no better lineup covers its time. */
  isFiller?: boolean;
}

interface StationEdition {
  id: number;
  channelId: number;
  lineupId: number;
  edition: number;
}

/** The copies from a time on, which hold for as long as the channels have these stations. */
export interface FoundCopies {
  channels: StationEdition[][];
  from: number;
  ids: number[];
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

/** The rule of `outranked` in the view `lineup_programmes`, which knows only published editions. */
function covers(rows: RankedShowing[], { start, ends }: RankedShowing): boolean {
  const middle = Math.floor((start + ends) / 2);
  const last = rows[indexAt(rows, middle + 1) - 1];
  return last !== undefined && (last.start >= start || last.ends > middle);
}

/**
 * A lineup fills the hours that better ones lack. Where it has a showing in such an hour that a better one has
 * at another time, one of them is out of date, and its row is a copy, which the guide leaves out.
 */
export class Copies extends Repository {
  /** Finds those that a lineup's next edition will bring. It only reads, and yields after each channel. */
  *foresee(now: number, lineupId: number): Generator<void, FoundCopies | undefined> {
    const channels = this.#sharedChannels(lineupId);
    if (!hasLineup(channels, lineupId)) return undefined;
    const found: FoundCopies = { channels, from: now - DAY, ids: [] };
    for (const ids of this.#judge(channels, found.from)) {
      for (const id of ids) found.ids.push(id);
      yield;
    }
    return found;
  }

  /**
   * Judges again the channels that have several stations, unless the change was to a lineup that has none of them.
   * What aired before yesterday stays as it was judged.
   */
  mark(now: number, draft?: { lineupId: number; copies?: FoundCopies }): void {
    const channels = this.#sharedChannels();
    if (draft ? !hasLineup(channels, draft.lineupId) : channels.length === 0) return;
    const { from, ids } = isDeepStrictEqual(draft?.copies?.channels, channels)
      ? draft!.copies!
      : { from: now - DAY, ids: [...this.#judge(channels, now - DAY)].flat() };
    this.database.run('DELETE FROM copies WHERE id >= ?', firstIdAt(from));
    const sql =
      'INSERT OR IGNORE INTO copies SELECT id FROM programmes WHERE id IN (SELECT value FROM json_each(?))';
    this.database.run(sql, JSON.stringify(ids));
  }

  /** Each with its stations, best first: as they are shown, or will be once a lineup's draft is published. */
  #sharedChannels(draftedId?: number): StationEdition[][] {
    const stations = this.database.all<StationEdition>(
      `SELECT id, channel_id AS channelId, lineup_id AS lineupId, edition FROM (
         SELECT id, channel_id, lineup_id, edition, priority FROM shown_stations WHERE lineup_id IS NOT @draftedId
         UNION ALL
         SELECT s.id, channel_id, lineup_id, edition + 1, priority FROM stations s JOIN lineups l ON l.id = lineup_id
         WHERE l.id = @draftedId AND EXISTS (SELECT 1 FROM programmes WHERE station_id = s.id AND removed_in IS NULL)
       ) ORDER BY channel_id, priority NULLS LAST, id`,
      { draftedId },
    );
    return [...Map.groupBy(stations, ({ channelId }) => channelId).values()].filter(
      ({ length }) => length > 1,
    );
  }

  /** Gives the ids of the copies, a few at a time. */
  *#judge(channels: StationEdition[][], from: number): Generator<number[]> {
    const differences: (Differences & { lineupId: number })[] = [];
    for (const channel of channels) {
      const stations = channel.map((station) => ({ ...station, rows: this.#rows(station, from) }));
      let shown = stations[0]!.rows;
      for (const [index, { lineupId, rows }] of stations.entries().drop(1)) {
        const better = stations.slice(0, index).filter((other) => other.lineupId !== lineupId);
        for (const row of rows) row.isFiller = !better.some((other) => covers(other.rows, row));
        const { found, unpaired } = compare(shown, rows);
        differences.push({ ...unpaired, lineupId });
        const fillers = rows.filter((row) => row.isFiller && !found.has(row));
        shown = [...shown, ...fillers].toSorted((a, b) => a.start - b.start);
        yield [...found].map(({ id }) => id);
      }
    }
    for (const ofLineup of Map.groupBy(differences, ({ lineupId }) => lineupId).values()) {
      const [own, disputed] = [
        ofLineup.flatMap((each) => each.own),
        ofLineup.flatMap((each) => each.disputed),
      ];
      const onOtherChannels = pairShowings(own, disputed, (_from, _to, isSame) => isSame);
      yield [...onOtherChannels.keys()].filter(({ isFiller }) => isFiller).map(({ id }) => id);
    }
  }

  #rows(station: StationEdition, from: number): RankedShowing[] {
    return this.database.all(
      `SELECT id, @channelId AS channelId, ${SHOWING_COLUMNS} FROM programmes p
       WHERE station_id = @id AND start >= @from AND added_in <= @edition AND coalesce(removed_in > @edition, 1)
       ORDER BY start`,
      { ...station, from },
    );
  }
}

function hasLineup(channels: StationEdition[][], id: number): boolean {
  return channels.some((stations) => stations.some(({ lineupId }) => lineupId === id));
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
    if (twin?.isFiller) found.add(twin);
    return !twin;
  });
  const disputed = new Set(
    unlisted.filter((row) => row.start > opening - LEAD_IN_MS && near(own, row, LEAD_IN_MS).length > 0),
  );
  // A lineup that says nothing of the other time may be listing a repeat, unless its row fits a gap exactly.
  const alone = new Set(
    own.filter(
      (row, index) => !own[index - 1]?.isFiller && !own[index + 1]?.isFiller && row.start < shownEnd,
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
    if (from.isFiller) found.add(from);
    disputed.delete(to);
  }
  const rest = differing.filter((row) => !pairs.has(row) && row.start < shownEnd + SAME_EDITION_MS);
  return { found, unpaired: { own: rest, disputed: [...disputed] } };
}
