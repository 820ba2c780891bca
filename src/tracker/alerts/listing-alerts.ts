import Big from 'big.js';
import { type ConditionOf, priceText } from '../../alerts/condition.ts';
import { EPISODE_MS } from '../../alerts/price-events.ts';
import type { Check } from '../../store/checks.ts';
import type { RecentOffer } from '../../store/news.ts';
import type { Rule } from '../../store/rules.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { inPortions, type Steps } from '../runtime/steps.ts';
import { Histories } from '../products/histories.ts';
import { shortName } from './wording.ts';

/** The listings that first came in the last week, and are on sale. What the list began with is not new. */
function newListings(store: Store, { sourceId, at }: Check): RecentOffer[] {
  const since = Math.max(at - EPISODE_MS, store.news.firstWholeReadingAt(sourceId) ?? at);
  const recent = store.news
    .offersSince(sourceId, since)
    .filter(({ firstSeenAt, availability }) => firstSeenAt > since && availability !== 'out_of_stock');
  // A listing that came just as its namesake left is the same one, under a new address.
  const signature = ({ name, seller }: Pick<RecentOffer, 'name' | 'seller'>): string =>
    JSON.stringify([name, seller]);
  return [...Map.groupBy(recent, ({ firstSeenAt }) => firstSeenAt)].flatMap(([time, offers]) => {
    if (store.news.readFurtherAt(sourceId, time)) return [];
    const departures = new Set(store.news.offersGoneAt(sourceId, time).map(signature));
    return offers.filter((offer) => !departures.has(signature(offer)));
  });
}

function isInRange(
  histories: Histories,
  offer: RecentOffer,
  { min, max, currency }: ConditionOf<'new_listing'>,
): boolean {
  if (min === undefined && max === undefined) return true;
  const amount =
    offer.amount &&
    histories.rates.convert(new Big(offer.amount), offer.currency, currency ?? offer.currency, histories.now);
  return !!amount && amount.gte(min ?? 0) && amount.lte(max ?? amount);
}

function alertOnListing(store: Store, source: Source, at: number, offer: RecentOffer): void {
  const { id, productId, name, seller, amount, currency, url } = offer;
  const price = amount === null ? '' : `, for ${priceText(amount, currency)}`;
  const message = `${shortName(name)} is new at ${shortName(seller ?? source.site)}${price}.`;
  const event = `listing ${source.id} ${id}`;
  store.alerts.raise({ sourceId: source.id, productId, at, type: 'new_listing', event, message, url });
}

export function* alertOnListings(store: Store, source: Source, check: Check, rules: Rule[]): Steps {
  const histories = new Histories(store, check.at);
  let listings: RecentOffer[] | undefined;
  for (const { condition, createdAt } of rules) {
    if (condition.type !== 'new_listing') continue;
    listings ??= newListings(store, check);
    const inRange = listings.filter(
      (offer) => offer.firstSeenAt > createdAt && isInRange(histories, offer, condition),
    );
    yield* inPortions(source.id, inRange, (portion) => {
      for (const offer of store.news.matching(portion, condition.words ?? ''))
        alertOnListing(store, source, check.at, offer);
    });
  }
}
