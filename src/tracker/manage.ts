import { TidemarkError } from '../error.ts';
import { parseAddress } from '../fetch/address.ts';
import { isGood } from '../store/checks.ts';
import type { Source } from '../store/sources.ts';
import type { Context } from './context.ts';
import { refreshProducts } from './products/refresh.ts';
import { recordCheck } from './record-check.ts';
import { type SourceChanges, sourceChanges, validated } from './source-input.ts';
import { visit } from './visit.ts';

function withChanges(source: Source, changes: SourceChanges): Source {
  const { url, title, everySeconds = source.everySeconds, timezone, paused, maxPages, guide } = changes;
  return {
    ...source,
    url: url === undefined ? source.url : parseAddress(url).href,
    title: title ?? source.title,
    everySeconds,
    timezone: timezone ?? source.timezone,
    paused: paused ?? source.paused,
    dueAt: everySeconds === source.everySeconds ? source.dueAt : source.checkedAt + everySeconds * 1000,
    options: {
      ...source.options,
      maxPages: maxPages ?? source.options.maxPages,
      guide: guide ?? source.options.guide,
    },
  };
}

/** A new address is learned afresh and keeps the history. If it cannot be read, nothing changes. */
export async function updateSource(context: Context, id: number, given: SourceChanges): Promise<Source> {
  const { store, now } = context;
  const changes = validated(sourceChanges, given);
  const before = store.sources.get(id);
  const target = withChanges(before, changes);
  const moved = target.url === before.url ? undefined : await visit(context, target);
  if (moved && !isGood(moved.reading.status)) throw new TidemarkError('failed', moved.reading.reason!);

  return store.transaction(() => {
    const source = withChanges(store.sources.get(id), changes);
    store.sources.update(source);
    if (moved) {
      const reason = `The address changed from ${before.url}.`;
      store.recipes.add(id, { at: now(), origin: 'user', reason, recipe: moved.reading.recipe! });
      recordCheck(context, { ...source, site: moved.reading.site ?? source.site }, moved);
    }
    return store.sources.get(id);
  });
}

function setDeleted({ store }: Context, id: number, at: number | null): void {
  store.transaction(() => {
    if (!store.sources.setDeleted(id, at)) throw new TidemarkError('not_found', `There is no source ${id}.`);
    refreshProducts(store, store.offers.productIdsOf(id));
  });
}

export function deleteSource(context: Context, id: number): void {
  setDeleted(context, id, context.now());
}

export function restoreSource(context: Context, id: number): void {
  setDeleted(context, id, null);
}

export function markAlertsSeen({ store }: Context, ids: number[]): void {
  store.alerts.markSeen(ids);
}

export function markAlertDelivered({ store }: Context, id: number): void {
  store.alerts.markDelivered(id);
}
