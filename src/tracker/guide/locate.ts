// Finds where showings went when the guide changed.
import {
  areTwins,
  compareEpisodes,
  distance,
  pairShowings,
  SAME_EDITION_MS,
  SAME_SLOT_MS,
  seriesOf,
  type Showing,
} from '../../store/guide/identity.ts';
import type { LineupRow } from '../../store/guide/schedule.ts';
import type { Store } from '../../store/store.ts';
import { DAY, HOUR } from '../../time-units.ts';

/** A showing as it was last known. */
export interface KnownShowing extends Showing {
  programmeId: number | null;
  stationId: number | null;
  lineupId: number | null;
}

/** What a check changed. A change of sources or channels adds and removes no rows, and has none. */
export interface GuideChange {
  /** The lineup that was checked, if it is known. */
  lineupId?: number;
  /** What it brought was first seen at this time or later. */
  since: number;
  isAdded: (entry: LineupRow) => boolean;
  isRemoved: (entry: LineupRow) => boolean;
  /** By station, for those whose programmes all moved by the same time. */
  shifts?: Map<number, number>;
}

export interface FoundShowing {
  entry: LineupRow;
  /** True when the showing is gone, and this is one of the same episode that was listed before. */
  isRepeat?: boolean;
}

/** Far enough back to see last week's showing of a weekly series. */
const LOOK_BACK_MS = 8 * DAY;

function nearest(showing: Showing, entries: LineupRow[]): LineupRow | undefined {
  return entries.toSorted((a, b) => distance(a, showing) - distance(b, showing))[0];
}

function shownAt(store: Store, { channelId, start }: Showing): LineupRow[] {
  const span = { from: start - SAME_SLOT_MS, until: start + SAME_SLOT_MS + 1 };
  return store.guide.schedule.entriesOn(channelId, span);
}

/** The quick answer, for a showing that is where it was, in another row. */
export function findInPlace(
  store: Store,
  sought: KnownShowing,
  change: GuideChange | undefined,
): LineupRow | undefined {
  const start = sought.start + (change?.shifts?.get(sought.stationId!) ?? 0);
  // After a check of its own source, another source's row in the same slot may be out of date.
  const isOwnChange = sought.programmeId !== null && sought.lineupId === change?.lineupId;
  const inPlace = store.guide.schedule
    .entriesOn(sought.channelId, { from: start, until: start + 1 })
    .filter((entry) => entry.stationId === sought.stationId || !isOwnChange)
    .filter((entry) => seriesOf(entry) === seriesOf(sought))
    .filter((entry) => entry.episode === sought.episode || compareEpisodes(entry, sought) === 'same');
  return inPlace.find(({ id }) => id === sought.programmeId) ?? inPlace[0];
}

/** Whether the series is on that channel at about that hour on other days too. */
function isRegular(entry: LineupRow, entries: LineupRow[]): boolean {
  return entries.some((other) => {
    const apart = distance(entry, other);
    const isSameHour = Math.abs(apart - Math.round(apart / DAY) * DAY) <= HOUR;
    return other.isLive && other.channelId === entry.channelId && apart > SAME_EDITION_MS && isSameHour;
  });
}

/** Pairs all that a check took away with all that it brought, so that one showing's move is not taken for another's. */
function successors(
  sought: KnownShowing[],
  entries: LineupRow[],
  change: GuideChange,
): Map<KnownShowing | LineupRow, LineupRow> {
  const removed = entries.filter(change.isRemoved);
  const [soughtIds, removedIds] = [sought.map(({ programmeId }) => programmeId), removed.map(({ id }) => id)];
  const gone = [
    ...sought.filter(({ programmeId }) => programmeId === null || removedIds.includes(programmeId)),
    ...removed.filter(({ id }) => !soughtIds.includes(id)),
  ];
  const come = entries.filter(change.isAdded);
  const comeByChannel = Map.groupBy(come, ({ channelId }) => channelId);
  const onOwnChannel = new Map(
    [...Map.groupBy(gone, ({ channelId }) => channelId)].flatMap(([channelId, showings]) => [
      ...pairShowings(
        showings,
        comeByChannel.get(channelId) ?? [],
        (from, to, isSame) => isSame || distance(from, to) <= SAME_EDITION_MS,
      ),
    ]),
  );
  const arrivals = new Set(come).difference(new Set(onOwnChannel.values()));
  const unpaired = gone.filter((showing) => !onOwnChannel.has(showing));
  const regular = new Map<LineupRow, boolean>();
  const elsewhere = pairShowings(unpaired, arrivals, (_from, to, isSame) => {
    if (!isSame && !regular.has(to)) regular.set(to, isRegular(to, entries));
    return isSame || !regular.get(to);
  });
  return new Map([...onOwnChannel, ...elsewhere]);
}

/** The same showing at another time in another source. Where either source lists both times, they are two showings. */
function counterpartOf(
  showing: KnownShowing | LineupRow,
  isStillListed: boolean,
  entries: LineupRow[],
): LineupRow | undefined {
  const lists = (lineupId: number | null, slot: Showing): boolean =>
    entries.some((entry) => entry.lineupId === lineupId && entry.isLive && areTwins(entry, slot));
  const candidates = entries.filter((entry) => {
    if (!entry.isShown || showing.lineupId === null || entry.lineupId === showing.lineupId) return false;
    const [episodes, isOnChannel] = [compareEpisodes(entry, showing), entry.channelId === showing.channelId];
    const isNear = isOnChannel && distance(entry, showing) <= SAME_EDITION_MS;
    const mayBeIt = episodes === 'same' ? isStillListed || isNear : episodes === 'unknown' && isNear;
    return mayBeIt && !lists(entry.lineupId, showing) && !lists(showing.lineupId, entry);
  });
  return nearest(showing, candidates);
}

/** Looks for showings of one series. Those that are nowhere are left out. */
export function locate<Wanted extends KnownShowing>(
  store: Store,
  sought: Wanted[],
  change: GuideChange | undefined,
  now: number,
): Map<Wanted, FoundShowing> {
  const from = Math.min(...sought.map(({ start }) => start)) - LOOK_BACK_MS;
  const entries = store.guide.schedule.entriesOfSeries(sought[0]!.title, from);
  const moves = change && successors(sought, entries, change);
  const coming = entries.filter(({ isShown, start }) => isShown && start > now);

  function find(showing: Wanted): FoundShowing | undefined {
    const own = entries.find(({ id, isLive }) => isLive && id === showing.programmeId) ?? moves?.get(showing);
    if (own?.isShown) return { entry: own };
    const latest = own ?? showing;
    const rivals = shownAt(store, latest);
    const twins = rivals
      .filter(
        ({ stationId, start }) => start === latest.start || stationId !== (latest.stationId ?? stationId),
      )
      .filter((entry) => areTwins(entry, latest))
      // One source spells an episode one way, so there a likeness is not enough.
      .filter(
        (entry) => entry.stationId !== latest.stationId || compareEpisodes(entry, latest) !== 'different',
      );
    const entry = nearest(latest, twins) ?? counterpartOf(latest, own !== undefined, entries);
    if (entry) return { entry };
    // A source that was given priority may list another title in that slot. That does not mean that the showing
    // was dropped.
    if (own && !rivals.some((rival) => change?.isAdded(rival) && rival.seenAt >= change.since))
      return { entry: own };
    const repeat = coming.find((other) => compareEpisodes(other, showing) === 'same');
    return repeat ? { entry: repeat, isRepeat: true } : undefined;
  }

  return new Map(
    sought.flatMap((showing) => {
      const found = find(showing);
      return found ? [[showing, found]] : [];
    }),
  );
}
