import Big from 'big.js';
import type { NewAlert } from '../../alerts/alert.ts';
import type { ConditionOf } from '../../alerts/condition.ts';
import { alertPrice, EPISODE_MS } from '../../alerts/price-events.ts';
import type { Check } from '../../store/checks.ts';
import type { RecentOffer } from '../../store/news.ts';
import type { Rule } from '../../store/rules.ts';
import { matchesText, parseQuery } from '../../store/search/query.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { formatMoney } from '../../text/format-number.ts';
import { shortName } from '../../text/phrases.ts';
import type { Rates } from '../../trend/rates.ts';
import type { PriceChange } from '../../trend/spans.ts';
import { ratesOf } from '../rates/rates.ts';
import { inPortions, type Steps } from '../runtime/steps.ts';

type ItemPrice = Pick<PriceChange, 'amount' | 'currency'>;
type NamedItem = Pick<RecentOffer, 'name' | 'seller' | 'amount'>;
/** `since` is when the item came or its price fell. One such event is one alert, however many rules it meets. */
type ItemEvent = Pick<NewAlert, 'type' | 'message'> & { since: number };

/** One check of a list, as its rules see it. */
class CheckedList {
  readonly store: Store;
  readonly source: Source;
  readonly at: number;
  /** The items on sale that came or changed in the last week, and are neither dismissed nor left out. */
  readonly recent: RecentOffer[];
  readonly #rates: Rates;
  readonly #firstReadAt: number;
  readonly #arrivals = new Map<number, { hasReadFurther: boolean; gone: Map<string, NamedItem[]> }>();

  constructor(store: Store, source: Source, at: number, since: number) {
    this.store = store;
    this.source = source;
    this.at = at;
    this.#rates = ratesOf(store);
    this.#firstReadAt = store.news.firstWholeReadingAt(source.id) ?? at;
    this.recent = store.news
      .offersSince(source.id, Math.max(at - EPISODE_MS, since))
      .filter(({ id, availability }) => availability !== 'out_of_stock' && !store.listItems.isSetAside(id));
  }

  convert({ amount, currency }: ItemPrice, to: string | null): Big | undefined {
    return amount === null ? undefined : this.#rates.convert(new Big(amount), currency, to, this.at);
  }

  /** The items with the same name and seller that left as this one came. If there are any, it was only listed again. */
  namesakesOf({ name, seller, firstSeenAt }: RecentOffer): NamedItem[] {
    return (this.#arrival(firstSeenAt).gone.get(name) ?? []).filter((other) => other.seller === seller);
  }

  /** What the list began with is not new, nor is what a higher limit on its pages brought to light. */
  isNew(offer: RecentOffer): boolean {
    return (
      offer.firstSeenAt > Math.max(this.at - EPISODE_MS, this.#firstReadAt) &&
      !this.#arrival(offer.firstSeenAt).hasReadFurther &&
      this.namesakesOf(offer).length === 0
    );
  }

  #arrival(at: number): { hasReadFurther: boolean; gone: Map<string, NamedItem[]> } {
    const { news } = this.store;
    const arrival = this.#arrivals.get(at) ?? {
      hasReadFurther: news.readFurtherAt(this.source.id, at),
      gone: Map.groupBy(news.offersGoneAt(this.source.id, at), ({ name }) => name),
    };
    this.#arrivals.set(at, arrival);
    return arrival;
  }
}

function findNewListing(
  list: CheckedList,
  offer: RecentOffer,
  { min, max, currency }: ConditionOf<'new_listing'>,
): ItemEvent | undefined {
  const amount = list.convert(offer, currency ?? offer.currency);
  const isInRange = (min ?? max) === undefined || (amount?.gte(min ?? 0) && amount.lte(max ?? amount));
  if (!isInRange || !list.isNew(offer)) return undefined;
  const price = offer.amount === null ? '' : `, for ${formatMoney(offer.amount, offer.currency)}`;
  const message = `${shortName(offer.name)} is new at ${shortName(offer.seller ?? list.source.site)}${price}.`;
  return { type: 'new_listing', message, since: offer.firstSeenAt };
}

function findCheapItem(
  list: CheckedList,
  offer: RecentOffer,
  target: ConditionOf<'item_below'>,
): ItemEvent | undefined {
  const currency = target.currency ?? null;
  const isWithin = (price: ItemPrice): boolean => list.convert(price, currency)?.lte(target.amount) === true;
  if (!isWithin(offer)) return undefined;
  // A spell off the list or out of stock does not end a run of low prices, so it repeats no alert.
  const changes = list.store.offers.changesOf(offer.id);
  const priced = changes.filter(
    ({ amount, availability }) => amount !== null && availability !== 'out_of_stock',
  );
  const dearer = priced.findLastIndex((change) => !isWithin(change));
  const start = priced[dearer + 1];
  if (!start || changes.at(-1)!.excluded) return undefined;
  const isFirst = start.at === offer.firstSeenAt;
  if (isFirst && list.namesakesOf(offer).some(({ amount }) => isWithin({ ...offer, amount })))
    return undefined;
  const from = priced[dearer];
  const clauses = [
    isFirst && list.isNew(offer) && 'newly listed',
    from && `down from ${formatMoney(from.amount!, from.currency)}`,
    `within your target of ${formatMoney(target.amount, currency)}`,
  ];
  const shop = shortName(offer.seller ?? list.source.site);
  const price = formatMoney(offer.amount!, offer.currency);
  const message = `${shortName(offer.name)} is ${price} at ${shop}: ${clauses.filter(Boolean).join('; ')}.`;
  return { type: 'item_below', message, since: start.at };
}

function tell({ store, source, at }: CheckedList, offer: RecentOffer, { since, ...alert }: ItemEvent): void {
  const { id, productId, url, firstSeenAt } = offer;
  const event = `listing ${source.id} ${id}${since === firstSeenAt ? '' : ` ${since}`}`;
  const price = alertPrice(store.offers.changesOf(id), offer.seller ?? source.site);
  store.alerts.raise({ ...alert, sourceId: source.id, productId, at, event, url, price });
}

export function* alertOnListItems(store: Store, source: Source, check: Check, all: Rule[]): Steps {
  // An item that meets both kinds of rule gets one alert. Price rules go first, as their message says more.
  const rules = (['item_below', 'new_listing'] as const).flatMap((type) =>
    all.flatMap(({ condition, createdAt }) => (condition.type === type ? { condition, createdAt } : [])),
  );
  if (rules.length === 0) return;
  const list = new CheckedList(store, source, check.at, Math.min(...rules.map(({ createdAt }) => createdAt)));
  for (const { condition, createdAt } of rules) {
    const query = parseQuery(condition.words ?? '');
    // A price that was set while the list was empty is in the currency that most of its items came in.
    const currency =
      condition.currency ??
      (condition.type === 'item_below'
        ? (store.listItems.currenciesOf(source.id)[0] ?? undefined)
        : undefined);
    yield* inPortions(source.id, list.recent, (portion) => {
      for (const offer of portion.filter(({ name }) => matchesText(query, name))) {
        const finding =
          condition.type === 'item_below'
            ? findCheapItem(list, offer, { ...condition, currency })
            : findNewListing(list, offer, condition);
        if (finding && finding.since > createdAt) tell(list, offer, finding);
      }
    });
  }
}
