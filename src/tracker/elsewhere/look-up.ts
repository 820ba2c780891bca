import { type Answer, formBody } from '../../fetch/request.ts';
import { isSameSite } from '../../site.ts';
import type { Offer, Variant } from '../../reader/kinds.ts';
import { UNSURE } from '../../reader/outcome.ts';
import { variantsDiffer } from '../../reader/price/variants/compare.ts';
import { offerOf, type Reading } from '../../reader/reading.ts';
import { fillSearch } from '../../reader/search/search.ts';
import { coverage } from '../../text/similarity.ts';
import {
  conditionOf,
  type ProductDetails,
  evidenceAmong,
  findVariantOf,
  isBeyondDoubt,
} from '../products/matching.ts';
import type { Context } from '../runtime/context.ts';
import { areVariantsDoubtful } from '../sources/variants.ts';
import { type ShopMatch, ShopMissError } from './results.ts';
import { chooseLikely, type ShopQuery, queriesFor, shortenName } from './queries.ts';
import { type SearchableShop, visitShopPage } from './shop.ts';

export type PageMatch = Omit<ShopMatch, 'productId' | 'vendor' | 'sourceId'>;

interface ReadPage {
  answer: Answer<Uint8Array>;
  reading: Reading;
}

function matchOf(own: ProductDetails[], url: string, reading: Reading): PageMatch | undefined {
  const offer = offerOf(reading);
  if (!offer?.name) return undefined;
  const { name, amount, currency, availability } = offer;
  const evidence = evidenceAmong(own, { ...offer, name });
  if (!evidence) return undefined;
  const state = conditionOf({ ...offer, name });
  const isSure = isBeyondDoubt(own, { ...offer, name }, evidence) && state === 'new';
  const condition = state === 'new' ? offer.condition : state;
  const isPriceSure = (reading.confidence ?? 1) >= UNSURE;
  return { url, name, amount, currency, availability, condition, evidence, isSure, isPriceSure };
}

/** If the user follows no particular size or colour, a page matches when all its variants cost the same. */
function isAnyVariantRight(own: ProductDetails[], variants: Variant[], shown: Offer): boolean {
  const mayBe = ({ options, gtin }: Variant): boolean =>
    own.every(
      (offer) =>
        !offer.variant && !(gtin && offer.gtin) && !variantsDiffer(offer, { name: options.join(' ') }),
    );
  return !shown.variant && variants.every(({ amount }) => amount === shown.amount) && variants.some(mayBe);
}

/** What a page has of the product. With several variants, the one that it shows first counts for nothing. */
async function examine(
  { pool }: Context,
  own: ProductDetails[],
  { answer, reading }: ReadPage,
): Promise<PageMatch | ShopMissError | undefined> {
  const { url } = answer;
  const { variants = [] } = reading;
  if (reading.kind !== 'price' || variants.length < 2 || areVariantsDoubtful(reading))
    return matchOf(own, url, reading);
  const variant = findVariantOf(own, variants)?.id;
  if (variant === undefined) {
    if (isAnyVariantRight(own, variants, reading.records[0]!)) return matchOf(own, url, reading);
    const isAlike = coverage(shortenName(own[0]!.name), reading.records[0]?.name ?? '') === 1;
    return isAlike || matchOf(own, url, reading) ? new ShopMissError('variant', { url }) : undefined;
  }
  const match = matchOf(own, url, await pool.run('learn', answer, 'price', { variant }));
  return match && { ...match, variant };
}

/** The product pages that one search leads to. Each is fetched only when it is asked for. */
async function* openResults(
  context: Context,
  shop: SearchableShop,
  own: ProductDetails[],
  query: ShopQuery,
  opened: Set<string>,
): AsyncGenerator<ReadPage | ShopMissError> {
  const { pool } = context;
  const { url, body } = fillSearch(shop.search, query.terms);
  const request = { url, suppliedBy: shop.network, body: body ? formBody(body) : undefined };
  const page = await visitShopPage(context, shop, request, (answer) =>
    pool.run('readResults', answer, url, query.terms),
  );
  if (!page) return;
  const isOwn = (address: string): boolean =>
    [url, shop.source.url].some((home) => isSameSite(address, home));
  if (page.isProduct && isOwn(page.answer.url)) yield page;
  const results = page.results.filter((result) => isOwn(result.url));
  for (const link of chooseLikely(own, query, results)) {
    if (opened.has(link)) continue;
    opened.add(link);
    const product = await visitShopPage(
      context,
      shop,
      { url: link, suppliedBy: page.answer.network },
      async (answer) => ({
        reading: await pool.run('learn', answer),
      }),
    ).catch((error: unknown) => {
      // One result that is broken or out of bounds says nothing of the next.
      if (error instanceof ShopMissError && error.miss.cause !== 'blocked') return error;
      throw error;
    });
    if (product instanceof ShopMissError || (product && isOwn(product.answer.url))) yield product;
  }
}

/** Where a person can make the search themselves. A link cannot send a POST. */
export function searchAddressOf({ search }: SearchableShop, own: ProductDetails[]): string {
  return search.body ? new URL(search.url).origin : fillSearch(search, shortenName(own[0]!.name)).url;
}

/** Searches one shop for one product, until a page is surely of it. Throws if the shop cannot be searched. */
export async function lookUp(
  context: Context,
  shop: SearchableShop,
  own: ProductDetails[],
): Promise<PageMatch | ShopMissError> {
  const opened = new Set<string>();
  const queries = queriesFor(own);
  let match: PageMatch | undefined;
  let miss: ShopMissError | undefined;
  for (const query of queries) {
    for await (const page of openResults(context, shop, own, query, opened)) {
      const found = page instanceof ShopMissError ? page : await examine(context, own, page);
      if (found instanceof ShopMissError) miss ??= found;
      // With only a name to go by, no further page can be surer.
      else if (found?.isSure || (found && queries.length === 1 && query.by === 'name')) return found;
      else match ??= found;
    }
    if (match) return match;
  }
  return miss ?? new ShopMissError('no_match', { url: searchAddressOf(shop, own) });
}
