import type { Draft } from '../../store/guide/draft.ts';
import type { Context } from '../runtime/context.ts';
import type { Recording } from '../checks/kinds.ts';
import { alertOnChanges, followedSince } from './following.ts';
import { alertOnMatches } from './matches.ts';
import { remind } from './reminders.ts';
import { warnOfRunningOut } from './running-out.ts';
import { pruneGuide } from './upkeep.ts';

function raiseTimelyAlerts({ store, now }: Context): void {
  remind(store, now());
  warnOfRunningOut(store, now());
}

/** Switches an edition in, with the alerts that follow from it. Call it in a transaction. */
export function publish(context: Context, draft: Draft): void {
  const { store, now } = context;
  const followed = followedSince(store, now());
  draft.publish();
  alertOnChanges(store, followed, draft.begunAt, now());
  alertOnMatches(store, draft.lineupId, now());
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
  context.store.transaction(() => raiseTimelyAlerts(context));
  await pruneGuide(context);
}
