import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import type { Follow } from '../../store/guide/follows.ts';
import { seriesKey, seriesTitle } from '../../store/guide/identity.ts';
import { guideQuery } from '../../store/guide/query.ts';
import type { SavedSearch } from '../../store/guide/saved-searches.ts';
import { exportCalendar } from '../../transfer/icalendar.ts';
import type { Context } from '../runtime/context.ts';
import { validated } from '../../validated.ts';
import { type CalendarChoice, calendarEntries } from './calendar.ts';
import { prepareDigest, setDigestTime } from './digest.ts';
import { feedSecret, setFeedOnNetwork } from './feed-address.ts';
import { importGuide } from './import-file.ts';
import { noteMatches } from './matches.ts';
import { carryToChannel, settleGuide } from './record.ts';

const DEFAULT_REMIND_MINUTES = 10;
const REMINDER_RANGE = 'A reminder comes from 0 to 1440 minutes before the start.';
const LONGEST_NAME = 200;

const remindMinutes = z.int(REMINDER_RANGE).min(0, REMINDER_RANGE).max(1440, REMINDER_RANGE).nullable();
const searchName = z.string().trim().min(1, 'A saved search needs a name.').max(LONGEST_NAME);
const seriesName = z.string().trim().min(1, 'A series needs a title.').max(1000);
const searchOptions = z
  .object({ newOnly: z.boolean(), alerts: z.boolean(), digest: z.boolean(), remindMinutes })
  .partial();

export const searchChanges = searchOptions.extend({ name: searchName.optional() });
export const searchInput = searchChanges.extend({ query: guideQuery, series: seriesName.nullish() });
export const seriesInput = searchOptions.extend({
  title: seriesName,
  channelIds: guideQuery.shape.channelIds,
});
export const followChanges = z.object({ remindMinutes });
export const followInput = z.object({
  programmeId: z.int(),
  remindMinutes: remindMinutes.default(DEFAULT_REMIND_MINUTES),
});

function withChanges<Search extends Omit<SavedSearch, 'id'>>(
  search: Search,
  changes: z.output<typeof searchChanges>,
): Search {
  return {
    ...search,
    ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
  };
}

/** What the guide already holds is no news, so only later matches raise an alert. */
function saveSearch({ store, now }: Context, given: z.input<typeof searchInput>): SavedSearch {
  const { query, series = null, ...choices } = validated(searchInput, given);
  const name = series?.slice(0, LONGEST_NAME) ?? (query.text.trim() || query.category || 'Everything');
  const usual = {
    name,
    query,
    series,
    newOnly: false,
    alerts: true,
    digest: series !== null,
    remindMinutes: null,
  };
  const { savedSearches } = store.guide;
  return store.transaction(() => {
    prepareDigest(store, now());
    const search = savedSearches.get(savedSearches.add(withChanges(usual, choices)));
    noteMatches(store, search, now());
    return search;
  });
}

function changeSearch(
  { store, now }: Context,
  id: number,
  changes: z.input<typeof searchChanges>,
): SavedSearch {
  const search = withChanges(store.guide.savedSearches.get(id), validated(searchChanges, changes));
  store.transaction(() => {
    prepareDigest(store, now());
    store.guide.savedSearches.update(search);
  });
  return search;
}

function removeSearch({ store }: Context, id: number): void {
  store.guide.savedSearches.remove(id);
}

/** Saves a search for every showing with this title. Following a series again changes what is given. */
function followSeries(context: Context, given: z.input<typeof seriesInput>): SavedSearch {
  const { store, now } = context;
  const { title, channelIds, ...choices } = validated(seriesInput, given);
  const series = seriesTitle(title);
  const query = { text: `"${series.replaceAll(/["“”„«»「」]/g, ' ')}"`, titlesOnly: true, channelIds };
  return store.transaction(() => {
    const followed = store.guide.savedSearches
      .all()
      .find((search) => search.series !== null && seriesKey(search.series) === seriesKey(series));
    if (!followed) return saveSearch(context, { ...choices, query, series });
    if (channelIds) {
      store.guide.savedSearches.update({ ...followed, query });
      noteMatches(store, { ...followed, query }, now());
    }
    return changeSearch(context, followed.id, choices);
  });
}

function followProgramme({ store, now }: Context, given: z.input<typeof followInput>): Follow {
  const input = validated(followInput, given);
  const { follows, schedule, tracked } = store.guide;
  return store.transaction(() => {
    const programme = schedule.get(input.programmeId);
    if (programme.start <= now()) throw new TidemarkError('failed', 'That programme has already started.');
    return follows.add(tracked.track(programme.id), input.remindMinutes);
  });
}

function changeFollow({ store }: Context, id: number, changes: z.input<typeof followChanges>): Follow {
  const { follows } = store.guide;
  return follows.add(follows.get(id).showingId, validated(followChanges, changes).remindMinutes);
}

function unfollowProgramme({ store }: Context, id: number): void {
  store.guide.follows.remove(id);
}

function calendar({ store, now }: Context, choice: CalendarChoice): string {
  return exportCalendar(calendarEntries(store, choice, now()), now());
}

function prioritiseLineups(context: Context, ids: number[]): void {
  context.store.transaction(() => {
    context.store.guide.lineups.prioritise(ids);
    settleGuide(context);
  });
}

function moveStation(context: Context, stationId: number, channelId: number | null): void {
  context.store.transaction(() => {
    const move = context.store.guide.stations.move(stationId, channelId);
    if (move) carryToChannel(context, move);
  });
}

function setGuideFileDeleted(context: Context, lineupId: number, deleted: boolean): void {
  const { store, now } = context;
  store.transaction(() => {
    store.guide.lineups.setFileDeleted(lineupId, deleted ? now() : null);
    settleGuide(context);
  });
}

export const guideOperations = {
  importGuide,
  saveSearch,
  changeSearch,
  removeSearch,
  followSeries,
  setDigestTime,
  followProgramme,
  changeFollow,
  unfollowProgramme,
  calendar,
  prioritiseLineups,
  moveStation,
  setGuideFileDeleted,
  feedSecret,
  setFeedOnNetwork,
};
