import { amountOfNumber, fromMinorUnits } from '../../../values/money-digits.ts';
import type { Content } from '../../page/content.ts';
import { readStatedOffers } from '../schema-org/read.ts';
import { type StatedOffer, SYNTAXES } from '../schema-org/stated-offer.ts';
import { readAppState } from './app-state.ts';
import { likenessTo } from './names.ts';
import { scanScripts } from './scripts.ts';

/** `state` is an app's own JSON, or a page that is data. `script` and `attribute` are any number under a key for a price. */
export const DATA_SOURCES = [...SYNTAXES, 'state', 'script', 'attribute'] as const;
export type DataSource = (typeof DATA_SOURCES)[number];

/** What one kind of data says about one offer of the page's product, as far as names tell whose it is. */
export interface DataOffer extends Pick<StatedOffer, 'offer' | 'node' | 'span' | 'bound' | 'isOutOfDate'> {
  source: DataSource;
  /** What tells it from the other offers of its source: a number or a seller, or the words of its key. */
  key: string;
  sku?: string;
  /** How like the page's names its product's name is, from 0 to 1; undefined if it has none. */
  likeness?: number;
}

const MOST_OFFERS = 300;

export function isStandard({ source }: { source: DataSource }): boolean {
  return SYNTAXES.some((syntax) => syntax === source);
}

/** Whether data is a witness of its own, and does not only mark up the text or repeat it in a script. */
export function isIndependent(offer: DataOffer): boolean {
  return isStandard(offer) && (!offer.node || offer.node.attribute('content') !== undefined);
}

function readSource(content: Content, source: DataSource, names: string[]): DataOffer[] {
  if (source === 'state') return readAppState(content, names);
  if (source === 'script' || source === 'attribute')
    return scanScripts(content, names[0]).filter((offer) => offer.source === source);
  const measure = likenessTo(names);
  const offers = readStatedOffers(content, names, [source]).slice(0, MOST_OFFERS);
  return offers.map(({ offer, node, span, bound, isOutOfDate, own, product: { name, sku } }) => {
    const key = own.get('sku') ?? own.get('url') ?? offer.seller ?? '';
    const likeness = name && names.length > 0 ? measure(name) : undefined;
    return { source, key, sku, likeness, offer, node, span, bound, isOutOfDate };
  });
}

/** The offers in some kinds of a page's data. Data may be unrounded or in cents; the amounts that are shown tell. */
export function readDataOffers(
  content: Content,
  sources: DataSource[],
  names: string[],
  shown: { amount: string }[],
): DataOffer[] {
  const known = new Set(shown.map(({ amount }) => amount));
  return sources
    .flatMap((source) => readSource(content, source, names))
    .map((each) => {
      const { amount } = each.offer;
      if (!amount || known.has(amount)) return each;
      const meant = amount.endsWith('.00')
        ? fromMinorUnits(amount, 2)
        : amountOfNumber(Number(Number(amount).toFixed(2)));
      if (meant && known.has(meant)) return { ...each, offer: { ...each.offer, amount: meant } };
      if (isStandard(each)) known.add(amount);
      return each;
    });
}
