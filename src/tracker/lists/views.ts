import Big from 'big.js';
import { TidemarkError } from '../../error.ts';
import { ITEM_STATUSES, type ItemQuery, type ItemStatus } from '../../store/item-query.ts';
import type { FoundItem, ListFilter } from '../../store/lists.ts';
import type { UntaggedListing } from '../../store/products.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { DAY } from '../../time-units.ts';
import { relativeChange } from '../../trend/series.ts';
import type { SpanState } from '../../trend/spans.ts';
import { Histories } from '../products/histories.ts';
import { unitPriceOf } from '../products/listing.ts';
import { askingPriceOf } from './indexing.ts';
import { type TypicalPrice, typicalPrice } from './typical-price.ts';

const NEW_FOR = DAY;

/** A list has the id of its source. */
export interface ListSummary extends Pick<Source, 'id' | 'title' | 'site' | 'url'> {
  /** The items that are listed now, and neither dismissed nor left out. */
  count: number;
  /** Those of them that came in the last day. What the list began with is not new. */
  newCount: number;
  /** One for each currency that has enough prices, the commonest first. */
  typical: TypicalPrice[];
}

export interface ListView extends ListSummary {
  filter: ListFilter;
  counts: Record<ItemStatus, number>;
}

export interface ListItem extends Pick<UntaggedListing, 'change' | 'unitPrice'> {
  offerId: number;
  productId: number;
  name: string;
  seller: string | null;
  url: string;
  state: SpanState;
  /** What it asks or, if it has left or is out of sight, what it asked when it was last seen. */
  amount: string | null;
  currency: string | null;
  /** From the typical price in its currency: -0.25 is a quarter under it. */
  distance: number | null;
  firstSeenAt: number;
  isNew: boolean;
  tags: string[];
}

export function listSource({ sources }: Store, id: number): Source {
  const source = sources.get(id);
  if (source.kind !== 'list') throw new TidemarkError('invalid', `Source ${id} is not a list.`);
  return source;
}

function newAfter({ news }: Store, sourceId: number, now: number): number {
  return Math.max(now - NEW_FOR, news.firstWholeReadingAt(sourceId) ?? now);
}

function summaryOf(store: Store, { id, title, site, url }: Source, now: number): ListSummary {
  return {
    id,
    title,
    site,
    url,
    count: store.listItems.count(id, 'listed'),
    newCount: store.listItems.count(id, 'listed', newAfter(store, id, now)),
    typical: store.listItems
      .currenciesOf(id)
      .flatMap((currency) => typicalPrice(store, id, currency, now) ?? []),
  };
}

export function listSummaries(store: Store, now: number): ListSummary[] {
  return store.consistently(() =>
    store.listItems.listIds().map((id) => summaryOf(store, store.sources.get(id), now)),
  );
}

export function listView(store: Store, id: number, now: number): ListView {
  return store.consistently(() => {
    const summary = summaryOf(store, listSource(store, id), now);
    const counts = ITEM_STATUSES.map((status) => [status, store.listItems.count(id, status)]);
    return {
      ...summary,
      filter: store.listItems.filterOf(id)!,
      counts: Object.fromEntries(counts) as ListView['counts'],
    };
  });
}

export function listItems(
  store: Store,
  id: number,
  query: ItemQuery,
  now: number,
): { total: number; items: ListItem[] } {
  const histories = new Histories(store, now);
  return store.consistently(() => {
    const { total, items } = store.listItems.search(listSource(store, id).id, query);
    const since = newAfter(store, id, now);
    const productIds = new Set(items.map(({ productId }) => productId));
    const offers = new Map(
      productIds
        .values()
        .flatMap((each) => histories.offersOf(each))
        .map((offer) => [offer.id, offer]),
    );
    const typicals = new Map<string | null, TypicalPrice | undefined>();
    const itemOf = ({ offerId, productId, firstSeenAt }: FoundItem): ListItem | [] => {
      // A replay in steps may have taken back its prices, and not yet brought the index up to date.
      const offer = offers.get(offerId);
      if (!offer) return [];
      const { amount, currency } = askingPriceOf(offer);
      const { summary } = histories.summarise([offer], { currency, basis: 'item' });
      if (!typicals.has(currency)) typicals.set(currency, typicalPrice(store, id, currency, now));
      const typical = typicals.get(currency);
      return {
        offerId,
        productId,
        name: offer.name,
        seller: offer.seller ?? null,
        url: offer.url,
        state: offer.spans.at(-1)!.state,
        amount,
        currency,
        distance:
          amount !== null && typical ? relativeChange(new Big(amount), new Big(typical.amount)) : null,
        change: summary.change,
        unitPrice: unitPriceOf(offer.name, summary),
        firstSeenAt,
        isNew: firstSeenAt > since,
        tags: store.tags.of(productId),
      };
    };
    return { total, items: items.flatMap(itemOf) };
  });
}
