import { coverage } from '../../text/similarity.ts';
import { isMarkAmbiguous, resolveCurrency } from '../../values/currency.ts';
import type { Offer } from '../kinds.ts';
import { findProductPhoto } from '../page/photos.ts';
import { bestOf } from '../statistics.ts';
import type { DataOffer } from './evidence/data-offers.ts';
import { listProductNames, type Mentions, type PageEvidence } from './evidence/evidence.ts';
import { readTitles, withoutAmounts } from './evidence/names.ts';
import type { ShownAmount } from './evidence/placement.ts';
import { findOwnOffers } from './stock.ts';

/** A former price and a shipping charge stand within this many pieces of text of the price. */
const BESIDE_PRICE = 12;
const NAME_IN_PAGE = 0.6;

function readName(evidence: PageEvidence, stated: string | undefined): string | undefined {
  const [heading, titles] = [evidence.heading?.text ?? '', readTitles(evidence.content)];
  const inPage = listProductNames(evidence).join(' ');
  if (stated && (inPage === '' || stated === heading || coverage(stated, inPage) >= NAME_IN_PAGE))
    return stated;
  // A heading may open with words for screen readers, which the title lacks.
  const title = titles.find((each) => heading.endsWith(each) && 2 * each.length > heading.length);
  return title ?? (withoutAmounts(heading) || titles[0]);
}

/** The price's currency. It is a guess if the page gives nothing to tell which of a mark's currencies is meant. */
export function readCurrency(
  evidence: PageEvidence,
  price: Mentions,
): { code: string | null; isGuess: boolean } {
  const { money } = evidence;
  const stated = findOwnOffers(evidence, price).find(({ offer }) => offer.currency)?.offer.currency;
  const marked = price.shown.find(
    (each, rank) => each.candidate.mark && (rank === 0 || each.isOwn),
  )?.candidate;
  if (!marked?.mark || !marked.currency) {
    const code = stated ?? resolveCurrency(undefined, money);
    return { code, isGuess: !stated && !money.currency && (code === null || code === 'USD') };
  }
  // The mark wins where it cannot mean the stated currency: templates often state a constant.
  const code = resolveCurrency(marked.mark, { ...money, currency: stated ?? marked.currency });
  return { code, isGuess: code !== stated && isMarkAmbiguous(marked.mark, money) };
}

/** The nearest former price, or charge for shipping, beside a place of the price. */
export function findBeside(
  { shown }: PageEvidence,
  own: ShownAmount | undefined,
  what: 'former' | 'shipping',
): ShownAmount | undefined {
  if (!own) return undefined;
  const distance = ({ offset }: ShownAmount): number => Math.abs(offset - own.offset);
  const fits = (other: ShownAmount): boolean => {
    const { isFormer, role, isUnknown } = other.label;
    if (other.candidate.currency !== own.candidate.currency || other.amount === own.amount) return false;
    // A banner above the name advertises the shop's cheapest delivery.
    if (what === 'shipping') return role === 'shipping' && other.offset >= Math.min(0, own.offset);
    // Of a bare pair, the higher is struck through by a style sheet that is not read.
    const isPaired = distance(other) === 1 && !role && !isUnknown && !other.node.control;
    return other.candidate.value > own.candidate.value && (isFormer || isPaired);
  };
  return bestOf(
    shown.filter((other) => distance(other) <= BESIDE_PRICE && fits(other) && other.isOwn),
    (other) => -distance(other),
  );
}

/** The product's offer at a price, or with none. `known` has its stock state, and the numbers that its text gives. */
export function assembleOffer(
  evidence: PageEvidence,
  price: Mentions | undefined,
  known: Pick<Offer, 'availability' | 'gtin' | 'mpn'>,
): Offer {
  const offers = findOwnOffers(evidence, price);
  const stated = <Field extends keyof Offer>(field: Field): DataOffer['offer'][Field] =>
    offers.find(({ offer }) => offer[field] !== undefined)?.offer[field];
  const listPrice =
    findBeside(evidence, price?.shown[0], 'former')?.amount ??
    price?.stated.find(({ offer }) => offer.listPrice)?.offer.listPrice;
  const name = readName(evidence, stated('name'));
  const details = {
    listPrice: Number(listPrice) > Number(price?.amount) ? listPrice : undefined,
    shipping: stated('shipping') ?? findBeside(evidence, price?.shown[0], 'shipping')?.amount,
    condition: stated('condition'),
    seller: stated('seller'),
    image: findProductPhoto(evidence.content, name, stated('image')),
    brand: stated('brand'),
    gtin: stated('gtin') ?? known.gtin,
    mpn: stated('mpn') ?? known.mpn,
  };
  return {
    name: name ?? null,
    amount: price?.amount ?? null,
    currency: price ? readCurrency(evidence, price).code : null,
    availability: known.availability,
    ...Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined)),
  };
}
