import PQueue from 'p-queue';
import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import { offerOf } from '../../reader/reading.ts';
import type { CheckStatus } from '../../store/check-status.ts';
import type { StoredOffer } from '../../store/offers.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { quoted } from '../../text/phrases.ts';
import { fold } from '../../text/tidy.ts';
import { validated } from '../../validated.ts';
import type { Context } from '../runtime/context.ts';
import { Progress } from '../runtime/progress.ts';
import { isSamePage } from '../sources/same-page.ts';
import { type ProductSearch, type ShopMiss, ShopMissError } from './results.ts';
import { lookUp, type PageMatch, searchAddressOf } from './look-up.ts';
import { findSearchOf, latestPageOf, missOf, type SearchableShop, sourcesByShop } from './shop.ts';

const MOST_PRODUCTS = 100;
const MOST_SEARCHES = 1000;
const SHOPS_AT_ONCE = 8;
const CANCEL_POLL_MS = 100;
const LOST: (CheckStatus | undefined)[] = ['failed', 'broken', 'empty'];
const TOO_MANY = `At most ${MOST_PRODUCTS} products can be looked for at once.`;

export const findInput = z.object({
  productIds: z.int().array().max(MOST_PRODUCTS, TOO_MANY).optional(),
  /** Stands for its parts. */
  buildId: z.int().optional(),
  /** The shops to search; by default, all. */
  vendors: z.string().max(500).array().max(MOST_SEARCHES).optional(),
});

export type FindInput = z.infer<typeof findInput>;

type ShopResult = (PageMatch & { sourceId: number }) | Omit<ShopMiss, 'vendor'>;

interface WantedProduct {
  search: ProductSearch;
  offers: StoredOffer[];
  /** Those of them that their shops still have. */
  stillSold: StoredOffer[];
}

/** Its page no longer loads or shows it, it has left its list, or its variant has been dropped. */
function hasGone({ checks, offers }: Store, { id, sourceId, variant }: StoredOffer): boolean {
  const [check] = checks.latest(sourceId, 1);
  const latest = offers.recordedChangesOf(id).at(-1);
  const isDropped = variant !== undefined && latest?.amount === null;
  return LOST.includes(check?.status) || latest?.listed === false || isDropped;
}

function wantedOf(store: Store, { productIds = [], buildId }: FindInput): WantedProduct[] {
  if (productIds.length === 0 && buildId === undefined)
    throw new TidemarkError('invalid', 'Name a product or a build to look for.');
  const parts = buildId === undefined ? [] : store.builds.partsOf(store.builds.get(buildId).id);
  const tracked = parts
    .map(({ productId }) => productId)
    .filter((id) => store.offers.ofProduct(id).length > 0);
  const ids = new Set([...productIds.map((id) => store.products.get(id).id), ...tracked]);
  if (ids.size > MOST_PRODUCTS) throw new TidemarkError('limit', TOO_MANY);
  const names = new Map(parts.map(({ productId, name }) => [productId, name]));
  return [...ids].map((productId) => {
    const name = names.get(productId) ?? store.products.get(productId).name;
    const offers = store.offers.ofProduct(productId);
    if (offers.length === 0)
      throw new TidemarkError('not_found', `Product ${productId} is no longer tracked.`);
    const stillSold = offers.filter((offer) => !hasGone(store, offer));
    return { search: { productId, name, matches: [], misses: [] }, offers, stillSold };
  });
}

function shopsOf(store: Store, vendors: string[] | undefined): [vendor: string, sources: Source[]][] {
  const shops = [...sourcesByShop(store)].sort(([one], [other]) => one.localeCompare(other));
  const unknown = vendors?.find((name) => !shops.some(([vendor]) => fold(vendor) === fold(name)));
  if (unknown !== undefined)
    throw new TidemarkError('not_found', `No shop called ${quoted(unknown)} is tracked.`);
  return shops.filter(([vendor]) => vendors?.some((name) => fold(name) === fold(vendor)) ?? true);
}

/** A check reads no further than its recipe says, so the numbers in a page's text may be unknown to an old source. */
async function withCodes({ store, pool }: Context, offers: StoredOffer[]): Promise<StoredOffer[]> {
  const [first, ...rest] = offers as [StoredOffer, ...StoredOffer[]];
  const { id, kind, options } = store.sources.get(first.sourceId);
  const page = kind === 'price' && !offers.some(({ gtin }) => gtin) ? latestPageOf(store, id) : undefined;
  const reading = page && (await pool.run('learn', page, 'price', options.hints).catch(() => undefined));
  const read = reading && offerOf(reading);
  return read?.name === first.name
    ? [{ ...first, gtin: read.gtin, mpn: first.mpn ?? read.mpn }, ...rest]
    : offers;
}

/** Looks for products one after another. A shop that cannot be searched is not asked again for the next. */
async function searchShop(
  context: Context,
  sources: Source[],
  wanted: WantedProduct[],
  progress: Progress,
  signal: AbortSignal,
): Promise<ShopResult[]> {
  const outcomes: ShopResult[] = [];
  let shop: SearchableShop | undefined;
  try {
    for (const { offers } of wanted) {
      progress.throwIfCancelled();
      shop ??= await findSearchOf(context, sources, signal);
      const found = await lookUp(context, shop, offers);
      if (found instanceof ShopMissError) signal.throwIfAborted();
      outcomes.push(found instanceof ShopMissError ? found.miss : { ...found, sourceId: shop.source.id });
      progress.advance();
    }
  } catch (error) {
    const { miss } = progress.isCancelled ? new ShopMissError('cancelled') : missOf(error);
    progress.advance(wanted.length - outcomes.length);
    for (const { offers } of wanted.slice(outcomes.length))
      outcomes.push(shop ? { ...miss, url: searchAddressOf(shop, offers) } : miss);
  }
  return outcomes;
}

/** Searches the tracked shops for the products that they are not known to have. Cancelling keeps what was found. */
export async function findElsewhere(
  context: Context,
  input: FindInput,
  memory?: SharedArrayBuffer,
): Promise<ProductSearch[]> {
  const { store } = context;
  const asked = validated(findInput, input);
  const wanted = wantedOf(store, asked);
  const plan = shopsOf(store, asked.vendors).map(([vendor, sources]) => {
    const ids = new Set(sources.map(({ id }) => id));
    const has = (offer: StoredOffer): boolean => offer.vendor === vendor || ids.has(offer.sourceId);
    return { vendor, sources, lacking: wanted.filter(({ stillSold }) => !stillSold.some(has)) };
  });
  const total = plan.reduce((sum, { lacking }) => sum + lacking.length, 0);
  if (total > MOST_SEARCHES) {
    const reason = `That takes ${total} searches, and the limit is ${MOST_SEARCHES}, so look for fewer products at once.`;
    throw new TidemarkError('limit', reason);
  }
  const progress = new Progress(memory);
  progress.begin('searches', total);
  for (const each of wanted) each.offers = await withCodes(context, each.offers);

  const cancelling = new AbortController();
  const timer = setInterval(() => progress.isCancelled && cancelling.abort(), CANCEL_POLL_MS);
  const outcomes = await new PQueue({ concurrency: SHOPS_AT_ONCE })
    .addAll(
      plan.map(
        ({ sources, lacking }) =>
          () =>
            searchShop(context, sources, lacking, progress, cancelling.signal),
      ),
    )
    .finally(() => clearInterval(timer));

  for (const [index, { vendor, lacking }] of plan.entries()) {
    for (const [position, { search, offers, stillSold }] of lacking.entries()) {
      const { productId, matches, misses } = search;
      // An item that has left its list may still have its page, and a variant's link is not its source's address.
      const tracked = offers.flatMap((offer) => [
        store.sources.find(offer.sourceId)?.url ?? [],
        stillSold.some(({ id }) => id === offer.id) ? offer.url : [],
      ]);
      const found = outcomes[index]![position]!;
      if ('cause' in found) misses.push({ vendor, ...found });
      // One shop's pages do not all give it the same name.
      else if (
        ![...tracked.flat(), ...matches.map(({ url }) => url)].some((url) => isSamePage(url, found.url))
      )
        matches.push({ productId, vendor, ...found });
    }
  }
  return wanted.map(({ search }) => search);
}
