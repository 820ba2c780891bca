import { TidemarkError } from '../../error.ts';
import { parseAddress } from '../../fetch/address.ts';
import { sharesOrigin } from '../../fetch/request.ts';
import { isGood } from '../../store/check-status.ts';
import type { Source } from '../../store/sources.ts';
import { siteOf } from './add.ts';
import { type CheckRequest, attemptVisit, type Fetched } from '../checks/attempt.ts';
import type { Context } from '../runtime/context.ts';
import { scheduledAfter } from '../checks/due-time.ts';
import { refreshProducts } from '../products/refresh.ts';
import { recordCheck } from '../checks/record-check.ts';
import { requestOf, setRequest, withoutLogin } from './request-settings.ts';
import { type SourceChanges, sourceChanges } from './input.ts';
import { validated } from '../../validated.ts';
import type { Visit } from '../checks/visit.ts';

function given<Values extends object>(values: Values): Partial<Values> {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Partial<Values>;
}

function withChanges(source: Source, changes: SourceChanges, url: string): Source {
  const { title, everySeconds, timezone, paused, maxPages, guide, rendered } = changes;
  // Choosing an interval ends checking at times of day.
  const times = changes.times ?? (everySeconds === undefined ? undefined : []);
  const changed = {
    ...source,
    ...given({ url, title, everySeconds, timezone, paused }),
    options: {
      ...source.options,
      ...given({ maxPages, guide, times }),
      // Null leaves it to Tidemark again.
      rendered: rendered === null ? undefined : (rendered ?? source.options.rendered),
    },
  };
  return times === undefined ? changed : { ...changed, dueAt: scheduledAfter(changed, source.checkedAt) };
}

async function learnAfresh(context: Context, checkRequest: CheckRequest): Promise<Visit & Fetched> {
  const outcome = await attemptVisit(context, checkRequest);
  if (!('reading' in outcome)) throw new TidemarkError('failed', outcome.reason);
  if (!isGood(outcome.reading.status)) throw new TidemarkError('failed', outcome.reading.reason!);
  return outcome;
}

/** A new address is learned afresh and keeps the history. If it cannot be read, nothing changes. */
export async function updateSource(context: Context, id: number, input: SourceChanges): Promise<Source> {
  const { store, now } = context;
  const changes = validated(sourceChanges, input);
  const before = store.sources.get(id);
  const address = parseAddress(changes.url ?? before.url);
  // Secrets do not move to another site.
  const kept = sharesOrigin(address, before.url) ? requestOf(store, id) : {};
  const { url, request } = withoutLogin(address, changes.request ?? kept);
  const moved =
    url === before.url
      ? undefined
      : await learnAfresh(context, { ...withChanges(before, changes, url), request, isAskedFor: true });

  return store.transaction(() => {
    const source = withChanges(store.sources.get(id), changes, url);
    store.sources.update(source);
    setRequest(store, id, request);
    if (moved) {
      const reason = `The address changed from ${before.url}.`;
      store.recipes.add(id, { at: now(), origin: 'user', reason, recipe: moved.reading.recipe! });
      recordCheck(context, { ...source, site: siteOf(url, moved.reading) }, moved);
      refreshProducts(context, store.offers.productIdsOf(id));
    }
    return store.sources.get(id);
  });
}

function setDeleted(context: Context, id: number, at: number | null): void {
  const { store } = context;
  store.transaction(() => {
    if (!store.sources.setDeleted(id, at)) throw new TidemarkError('not_found', `There is no source ${id}.`);
    refreshProducts(context, store.offers.productIdsOf(id));
  });
}

export function deleteSource(context: Context, id: number): void {
  setDeleted(context, id, context.now());
}

export function restoreSource(context: Context, id: number): void {
  setDeleted(context, id, null);
}
