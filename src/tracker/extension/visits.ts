import type { Reading } from '../../reader/reading.ts';
import type { Source } from '../../store/sources.ts';
import { MINUTE } from '../../time-units.ts';
import { recordAndHeal } from '../checks/check.ts';
import { currentRecipe, isSure } from '../checks/doubt.ts';
import { gather } from '../checks/gather.ts';
import { HANDLERS } from '../checks/kinds.ts';
import type { Gathered } from '../checks/outcome.ts';
import type { Context } from '../runtime/context.ts';
import { Interrupted, stamped } from '../runtime/steps.ts';
import type { OpenPage } from './input.ts';
import { isOnSites } from './sites.ts';
import { whyNotInBrowser } from './turns.ts';
import { withOpenPage } from './user-pages.ts';
import { sourcesAt } from './views.ts';

/** As often as any source may be checked. */
const LEAST_INTERVAL = MINUTE;

/** `checked`: it counts as a check. `differs`: it has brought the next check forward. */
export type VisitOutcome = 'checked' | 'differs' | 'ignored';

function differs({ store }: Context, source: Source, visit: Gathered): boolean {
  const check = { ...store.checks.latest(source.id, 1)[0]!, at: Infinity, complete: true };
  return HANDLERS[source.kind].differs!(store, { source, check, visit, heldKeys: new Set() });
}

function checkSoon({ store, now }: Context, id: number): void {
  store.transaction(() => {
    const source = store.sources.get(id);
    // A host that failed may have asked us to wait.
    if (source.status === 'failed' && !source.userBrowser) return;
    const dueAt = Math.min(source.dueAt, Math.max(now(), source.checkedAt + LEAST_INTERVAL));
    store.sources.update({ ...source, dueAt });
  });
}

/**
 * The user's page may show a member's price, or a choice that they made. So it can change a value only where a
 * check would have loaded it in just that way. Elsewhere it can confirm one, or have it checked.
 */
async function visitSource(context: Context, source: Source, page: OpenPage): Promise<VisitOutcome> {
  const { store, running, now } = context;
  const isOwn = source.userBrowser === null && source.status !== 'blocked';
  const begun = stamped(context, source.id);
  const { recipe, leastConfidence } = await currentRecipe(context, source.id);
  const request = { ...source, recipe, leastConfidence, request: {}, isAskedFor: true };
  const outcome = await gather(withOpenPage(context, page), request);
  // A wall, or a layout for small windows, is no news about the source.
  if (!outcome.isRead || outcome.doubt || outcome.shortfall || !isSure(outcome.reading, outcome))
    return 'ignored';
  if (context.closed || running.has(source.id) || !store.sources.find(source.id)) return 'ignored';

  const isSame = !differs(context, source, outcome);
  const isAsChecked = !isOwn && page.state === 'fresh' && outcome.reading.status === 'ok';
  if (!isSame && !isAsChecked) {
    checkSoon(context, source.id);
    return 'differs';
  }
  // Trouble that the next check would meet again is not ended by a visit.
  if (source.isTroubled ? !isAsChecked : isSame && now() - source.checkedAt < LEAST_INTERVAL)
    return 'ignored';
  const reading = { ...outcome.reading, status: 'ok', reason: undefined, recipe } as Reading;
  try {
    await recordAndHeal(context, source, begun, isAsChecked ? outcome : { ...outcome, reading });
    return 'checked';
  } catch (error) {
    if (error instanceof Interrupted) return 'ignored';
    throw error;
  }
}

/** Counts a page that the user has opened as a check of each source that tracks it, where that is safe. */
export async function countVisit(
  context: Context,
  browserId: number,
  page: OpenPage,
): Promise<{ id: number; outcome: VisitOutcome }[]> {
  const { store } = context;
  const { sites = [] } = store.browsers.get().paired.find(({ id }) => id === browserId) ?? {};
  const results = [];
  for (const source of sourcesAt(store, page.url)) {
    // One page is never the whole of a guide.
    const counts =
      page.state !== 'old' &&
      isOnSites(page.url, sites) &&
      !source.paused &&
      source.kind !== 'guide' &&
      !whyNotInBrowser(store, source);
    const outcome = counts ? await visitSource(context, source, page) : ('ignored' as const);
    results.push({ id: source.id, outcome });
  }
  return results;
}
