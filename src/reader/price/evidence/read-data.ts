import { amountOfNumber, fromMinorUnits } from '../../../values/money-digits.ts';
import type { Content } from '../../page/content.ts';
import { readStatedOffers } from '../schema-org/read.ts';
import { readAppState } from './app-state.ts';
import { type DataOffer, type DataSource, isStandard } from './data-offers.ts';
import { likenessTo } from './names.ts';
import { scanScripts } from './scripts.ts';

const MOST_OFFERS = 300;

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
