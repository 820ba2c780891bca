import { TidemarkError } from '../../error.ts';
import { UNSURE } from '../../reader/outcome.ts';
import type { Source } from '../../store/sources.ts';
import { gather } from '../checks/gather.ts';
import { requireRead } from '../checks/outcome.ts';
import { type CheckResult, resultOf } from '../checks/result.ts';
import type { Context } from '../runtime/context.ts';
import { runSteps, type Steps } from '../runtime/steps.ts';
import { createSource } from '../sources/create.ts';
import { requestOf } from '../../store/request-settings.ts';
import { twinOf } from '../sources/same-page.ts';

/** Tracks what a source's address shows now as a new source. The old one is paused, and keeps its history. */
export async function trackSeparately(context: Context, id: number): Promise<CheckResult> {
  const { store } = context;
  const { url, kind, timezone, options, everySeconds, userBrowser } = store.sources.get(id);
  const request = {
    url,
    kind,
    timezone,
    // What the user picked was in the other product's page.
    options: { ...options, hints: undefined },
    request: requestOf(store, id),
    leastConfidence: UNSURE,
    isAskedFor: true,
    userBrowser,
  };
  const addedAlready = (): Source | undefined => {
    const twin = store.sources.find(twinOf(store, request)?.id ?? id);
    return twin && twin.id > id && store.sources.get(id).paused ? twin : undefined;
  };
  const gathered = requireRead(await gather(context, request));
  if (!gathered.reading.recipe) throw new TidemarkError('failed', gathered.reading.reason!);
  function* replace(): Steps<CheckResult> {
    const added = addedAlready();
    if (added) return resultOf(added);
    store.sources.update({ ...store.sources.get(id), paused: true });
    store.checks.revise(store.checks.lastFetched(id)!);
    store.alerts.closeFor(id);
    const created = yield* createSource(context, { everySeconds }, request, gathered);
    if (userBrowser === 'always') store.sources.setUserBrowser(created.id, userBrowser);
    return resultOf(created);
  }
  return runSteps(context, replace());
}
