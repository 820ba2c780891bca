import type { Draft } from '../../store/guide/draft.ts';
import type { ChannelMove } from '../../store/guide/stations.ts';
import type { Recording } from '../checks/outcome.ts';
import type { Context } from '../runtime/context.ts';
import { digestDueAt, sendDigest } from './digest.ts';
import { dropMissingShowings, relocateShowings } from './following.ts';
import { alertOnMatches, noteMatches } from './matches.ts';
import { remind } from './reminders.ts';
import { warnOfRunningOut } from './running-out.ts';
import { pruneGuide } from './upkeep.ts';

const SETTLED_SETTING = 'guideSettled';

function raiseTimelyAlerts({ store, now }: Context): void {
  dropMissingShowings(store, now());
  remind(store, now());
  sendDigest(store, now());
  warnOfRunningOut(store, now());
}

function settle({ store, now }: Context, draft?: Draft): void {
  if (!draft || draft.hasChanges) store.guide.copies.mark(now(), draft);
  relocateShowings(store, now(), draft);
  store.settings.set(SETTLED_SETTING, store.guide.schedule.arrangement());
}

/**
 * Brings follows and saved searches up to date, if sources were reordered, removed or restored, or channels matched
 * or split. What that uncovers is no news. Call it in a transaction.
 */
export function settleGuide(context: Context): void {
  const { store, now } = context;
  if ((store.settings.get<string>(SETTLED_SETTING) ?? '') === store.guide.schedule.arrangement()) return;
  settle(context);
  for (const search of store.guide.savedSearches.all()) noteMatches(store, search, now());
}

/** Takes follows and saved searches along when stations go to another channel. Call it in the same transaction. */
export function carryToChannel(context: Context, { from, to, isEmptied }: ChannelMove): void {
  const { savedSearches, tracked } = context.store.guide;
  for (const search of savedSearches.all()) {
    const { channelIds } = search.query;
    if (!channelIds?.includes(from)) continue;
    const kept = channelIds.filter((id) => id !== to && !(id === from && isEmptied));
    savedSearches.update({ ...search, query: { ...search.query, channelIds: [...kept, to] } });
  }
  if (isEmptied) tracked.moveToChannel(from, to);
  settleGuide(context);
}

/** Switches an edition in, with the alerts that follow from it. Call it in a transaction. */
export function publish(context: Context, draft: Draft): void {
  const { store, now } = context;
  settleGuide(context);
  draft.publish();
  settle(context, draft);
  alertOnMatches(store, draft.lineupId, now(), Math.max(digestDueAt(store, now()), now()));
  raiseTimelyAlerts(context);
}

/** Runs inside the check's transaction. A guide keeps no history, so no change counts. */
export function recordGuide(context: Context, { source, visit: { guide } }: Recording): number {
  context.store.guide.lineups.attach(guide!.draft.lineupId, source.id);
  publish(context, guide!.draft);
  return 0;
}

/** Runs at every tick of the scheduler. */
export async function runGuideUpkeep(context: Context): Promise<void> {
  context.store.transaction(() => {
    settleGuide(context);
    raiseTimelyAlerts(context);
  });
  await pruneGuide(context);
}
