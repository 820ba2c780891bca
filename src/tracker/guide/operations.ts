import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import type { Follow } from '../../store/guide/follows.ts';
import type { SavedSearch } from '../../store/guide/saved-searches.ts';
import type { Context } from '../runtime/context.ts';
import { validated } from '../../validated.ts';
import { feedSecret, setFeedOnNetwork } from './feed-address.ts';
import { importGuide } from './import-file.ts';
import { noteMatches } from './matches.ts';
import { guideQuery } from './query.ts';

const DEFAULT_REMIND_MINUTES = 10;
const REMINDER_RANGE = 'A reminder comes from 0 to 1440 minutes before the start.';

const remindMinutes = z.int(REMINDER_RANGE).min(0, REMINDER_RANGE).max(1440, REMINDER_RANGE);
const searchName = z.string().trim().min(1, 'A saved search needs a name.').max(200);

export const searchInput = z.object({
  name: searchName.optional(),
  query: guideQuery,
  alerts: z.boolean().default(true),
  remindMinutes: remindMinutes.nullable().default(null),
});
export const searchChanges = z
  .object({ name: searchName, alerts: z.boolean(), remindMinutes: remindMinutes.nullable() })
  .partial();
export const followInput = z.object({
  programmeId: z.int(),
  remindMinutes: remindMinutes.default(DEFAULT_REMIND_MINUTES),
});

/** What the guide already holds is no news, so only later matches raise an alert. */
function saveSearch({ store, now }: Context, given: z.input<typeof searchInput>): SavedSearch {
  const input = validated(searchInput, given);
  const name = input.name ?? (input.query.text.trim() || input.query.category || 'Everything');
  return store.transaction(() => {
    const search = store.guide.savedSearches.get(store.guide.savedSearches.add({ ...input, name }));
    noteMatches(store, search, now());
    return search;
  });
}

function changeSearch({ store }: Context, id: number, changes: z.input<typeof searchChanges>): SavedSearch {
  const search = { ...store.guide.savedSearches.get(id), ...validated(searchChanges, changes) };
  store.guide.savedSearches.update(search);
  return search;
}

function removeSearch({ store }: Context, id: number): void {
  store.guide.savedSearches.remove(id);
}

function followProgramme({ store, now }: Context, given: z.input<typeof followInput>): Follow {
  const input = validated(followInput, given);
  const programme = store.guide.schedule.get(input.programmeId);
  if (programme.start <= now()) throw new TidemarkError('failed', 'That programme has already started.');
  return store.guide.follows.add(programme, input.remindMinutes);
}

function unfollowProgramme({ store }: Context, id: number): void {
  store.guide.follows.remove(id);
}

function prioritiseLineups({ store }: Context, ids: number[]): void {
  store.transaction(() => store.guide.lineups.prioritise(ids));
}

function moveStation({ store }: Context, stationId: number, channelId: number | null): void {
  store.transaction(() => store.guide.channels.move(stationId, channelId));
}

function setGuideFileDeleted({ store, now }: Context, lineupId: number, deleted: boolean): void {
  store.guide.lineups.setFileDeleted(lineupId, deleted ? now() : null);
}

export const guideOperations = {
  importGuide,
  saveSearch,
  changeSearch,
  removeSearch,
  followProgramme,
  unfollowProgramme,
  prioritiseLineups,
  moveStation,
  setGuideFileDeleted,
  feedSecret,
  setFeedOnNetwork,
};
