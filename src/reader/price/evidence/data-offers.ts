import { amountOfNumber, fromMinorUnits } from '../../../values/money-digits.ts';
import type { Content } from '../../page/content.ts';
import { readAllOffers, readStatedOffers } from '../schema-org/read.ts';
import { type StatedOffer, SYNTAXES } from '../schema-org/stated-offer.ts';
import { readAppState } from './app-state.ts';
import { likenessTo } from './names.ts';
import { scanScripts } from './scripts.ts';

/** `state` is an app's own JSON, or a JSON page. `script` and `attribute` are any number under a key for a price. */
export const DATA_SOURCES = [...SYNTAXES, 'state', 'script', 'attribute'] as const;
export type DataSource = (typeof DATA_SOURCES)[number];

/** What one kind of data says about one offer. */
export interface DataOffer extends Omit<StatedOffer, 'syntax' | 'own' | 'position'> {
  source: DataSource;
  /** What tells it from the other offers of its source: a number or a seller, or the words of its key. */
  key: string;
  /** How like the page's names its product's name is, from 0 to 1; undefined if it has none. */
  likeness?: number;
  /** It is about the page's product, as far as names tell. */
  isOwn: boolean;
}

const MOST_OFFERS = 300;

export function isStandard({ source }: { source: string }): boolean {
  return SYNTAXES.some((syntax) => syntax === source);
}

function readSource(content: Content, source: DataSource, names: string[]): DataOffer[] {
  if (source === 'state') return readAppState(content, names);
  if (source === 'script' || source === 'attribute')
    return scanScripts(content, names[0]).filter((offer) => offer.source === source);
  const ofProduct = readStatedOffers(content, names, [source]);
  const products = new Set(ofProduct.map(({ product }) => product));
  const others = readAllOffers(content, source).filter(({ product }) => !products.has(product));
  return [...ofProduct, ...others].slice(0, MOST_OFFERS).map((stated) => {
    const { syntax: _syntax, own, ...rest } = stated;
    return {
      ...rest,
      source,
      key: own.get('sku') ?? own.get('url') ?? rest.offer.seller ?? '',
      isOwn: products.has(stated.product),
    };
  });
}

/** Data may be unrounded or in cents; what the page shows tells. */
function asShown(amount: string, shown: Set<string>): string {
  if (shown.has(amount)) return amount;
  const meant = amount.endsWith('.00')
    ? fromMinorUnits(amount, 2)
    : amountOfNumber(Number(Number(amount).toFixed(2)));
  return meant && shown.has(meant) ? meant : amount;
}

/** The offers in some kinds of a page's data. `shown` are the amounts in its text. */
export function readDataOffers(
  content: Content,
  sources: readonly DataSource[],
  names: string[],
  shown: Set<string>,
): DataOffer[] {
  const likeness = likenessTo(names);
  const known = new Set(shown);
  return sources.flatMap((source) => {
    const offers = readSource(content, source, names);
    for (const each of offers) {
      const amount = each.offer.amount && asShown(each.offer.amount, known);
      if (amount !== each.offer.amount) each.offer = { ...each.offer, amount };
      if (amount && isStandard(each)) known.add(amount);
      if (each.product.name && names.length > 0) each.likeness = likeness(each.product.name);
    }
    return offers;
  });
}
