// A product that no page shows any more is kept for its history.
import { learn } from '../../reader/learn.ts';
import { UNSURE } from '../../reader/outcome.ts';
import type { Recipe } from '../../reader/reading.ts';
import type { Source } from '../../store/sources.ts';
import { clip, nameKey } from '../../text/tidy.ts';
import type { Context } from '../runtime/context.ts';
import { siteNameOf } from '../shops/naming.ts';
import { checkRequestOf } from '../sources/check-request.ts';
import { type SourceInput, usualInterval } from '../sources/input.ts';
import { setRequest } from '../../store/request-settings.ts';

const LONGEST_NAME = 300;
const WITNESSES = 3;
const NO_SUCH_PAGE = /has no page at this address/;
const NO_SUCH_HOST = /was not found/;
const SAMPLE_LIST = 'Product,Price\nFirst item,10.00\nSecond item,20.00\nThird item,30.00';

export const KEPT_PAUSED = 'It is kept for its history, paused and under “No longer listed”.';

/** Whether a page that could not be tracked is gone for good, as opposed to down or guarded. */
export async function isGone(
  { store, gate }: Context,
  { status, reason = '' }: { status: string; reason?: string },
): Promise<boolean> {
  if (status === 'empty' || NO_SUCH_PAGE.test(reason)) return true;
  // A machine that is offline finds no host at all.
  const witnesses = NO_SUCH_HOST.test(reason) ? store.sources.healthyHosts(WITNESSES) : [];
  return (
    await Promise.all(witnesses.map((host) => gate.canResolve(new URL(`http://${host}`).hostname)))
  ).includes(true);
}

/** Every source has a recipe. This one knows the product's name, so a page that comes back is judged as a new layout. */
function recipeFor(url: string, name: string | undefined): Recipe {
  const product = { '@type': 'Product', name, offers: { '@type': 'Offer', price: '10.00' } };
  const data = JSON.stringify(product).replaceAll('<', '\\u003c');
  const text = name === undefined ? SAMPLE_LIST : `<script type="application/ld+json">${data}</script>`;
  return learn({ body: Buffer.from(text), url }, name === undefined ? 'list' : 'price').recipe!;
}

/** An item that had left a list before Tidemark first read it. */
export function addFormerItem({ store }: Context, source: Source, name: string): void {
  store.offers.introduce(source, `name:${nameKey(name)}`, {
    name,
    amount: null,
    currency: null,
    availability: null,
  });
}

/** A paused source whose first check found nothing on offer. Several names make it a list. */
export function addDiscontinued(
  context: Context,
  input: SourceInput,
  names: string[],
  reason: string,
): number {
  const { store } = context;
  const { url, timezone, options, request } = checkRequestOf(input);
  const at = context.now();
  const kind = names.length > 1 ? 'list' : 'price';
  const site = siteNameOf(store, url, { status: 'empty', kind, records: [] });
  const title = clip(input.title ?? ((kind === 'price' && names[0]) || url), LONGEST_NAME);
  const everySeconds = input.everySeconds ?? usualInterval(kind);
  const id = store.sources.add({ url, kind, title, site, everySeconds, timezone, options }, at);
  setRequest(store, id, request);
  const recipe = recipeFor(url, kind === 'price' ? title : undefined);
  const recipeId = store.recipes.add(id, {
    at,
    origin: 'learned',
    reason: `${reason} ${KEPT_PAUSED}`,
    recipe,
    leastConfidence: UNSURE,
  });
  store.checks.add({
    sourceId: id,
    at,
    nextDueAt: at + everySeconds * 1000,
    recipeId,
    status: 'ok',
    reason: null,
    recordCount: 0,
    complete: true,
    limited: false,
    via: null,
  });
  const source = { ...store.sources.get(id), paused: true };
  store.sources.update(source);
  if (kind === 'list') for (const name of names.filter(Boolean)) addFormerItem(context, source, name);
  else store.offers.introduce(source, '', { name: title, amount: null, currency: null, availability: null });
  return id;
}
