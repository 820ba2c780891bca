import { coverage } from '../../text/similarity.ts';
import type { Offer } from '../kinds.ts';
import { metaContent } from '../page/meta.ts';
import { bestOf } from '../statistics.ts';
import { readCurrency } from './confidence.ts';
import type { DataOffer } from './evidence/data-offers.ts';
import { isOwn, type PageEvidence, type ShownAmount } from './evidence/evidence.ts';
import { readLabelling } from './evidence/labels.ts';
import { withoutAmounts } from './evidence/names.ts';
import type { Mentions } from './features/amount.ts';
import { findOwnOffers, readAvailability } from './stock.ts';

/** A former price and a shipping charge stand within this many pieces of text of the price. */
const BESIDE_PRICE = 12;
const NAME_IN_PAGE = 0.6;

function readName({ heading, titles }: PageEvidence, stated: string | undefined): string | undefined {
  const inPage = [heading?.text ?? '', ...titles].join(' ').trim();
  if (stated && (inPage === '' || stated === heading?.text || coverage(stated, inPage) >= NAME_IN_PAGE))
    return stated;
  // A heading may open with words for screen readers, which the title lacks.
  const title = titles.find((each) => heading?.text.endsWith(each) && 2 * each.length > heading.text.length);
  return title ?? ((heading && withoutAmounts(heading.text)) || titles[0]);
}

/** The nearest former price, or charge for shipping, beside the price. */
export function findBeside(
  { shown }: PageEvidence,
  price: Mentions | undefined,
  what: 'former' | 'shipping',
): ShownAmount | undefined {
  const own = price?.shown[0];
  if (!own) return undefined;
  const fits = (other: ShownAmount): boolean => {
    const { value, currency, previous, next, first } = other.candidate;
    const { isFormer, role, isUnknown } = readLabelling(other.candidate);
    if (currency !== own.candidate.currency || other.amount === own.amount) return false;
    if (what === 'shipping') return role === 'shipping';
    // Of a bare pair, the higher is struck through by a style sheet that is not read.
    const isPaired =
      (next === own.candidate || previous === own.candidate) && Math.abs(first - own.candidate.first) === 1;
    const isBare = !role && !isUnknown && !other.node.control;
    return value > own.candidate.value && (isFormer || (isPaired && isBare));
  };
  const near = shown.filter(
    (other) => isOwn(other) && Math.abs(other.offset - own.offset) <= BESIDE_PRICE && fits(other),
  );
  return bestOf(near, ({ offset }) => -Math.abs(offset - own.offset));
}

function toAbsolute(link: string | undefined, base: string): string | undefined {
  const url = link ? URL.parse(link, base) : null;
  return url?.protocol.startsWith('http') ? url.href : undefined;
}

/** The product's offer at a price, or with none. `numbers` are those that its text gives. */
export function assembleOffer(
  evidence: PageEvidence,
  price: Mentions | undefined,
  numbers: Pick<Offer, 'gtin' | 'mpn'>,
): Offer {
  const { document, page } = evidence.content;
  const offers = findOwnOffers(evidence, price);
  const stated = <Field extends keyof Offer>(field: Field): DataOffer['offer'][Field] =>
    offers.find(({ offer }) => offer[field] !== undefined)?.offer[field];
  const listPrice =
    findBeside(evidence, price, 'former')?.amount ??
    price?.stated.find(({ offer }) => offer.listPrice)?.offer.listPrice;
  const details = {
    listPrice: Number(listPrice) > Number(price?.amount) ? listPrice : undefined,
    shipping: stated('shipping') ?? findBeside(evidence, price, 'shipping')?.amount,
    condition: stated('condition'),
    seller: stated('seller'),
    image: toAbsolute(stated('image') ?? metaContent(document, 'og:image'), page.url),
    brand: stated('brand'),
    gtin: stated('gtin') ?? numbers.gtin,
    mpn: stated('mpn') ?? numbers.mpn,
  };
  return {
    name: readName(evidence, stated('name')) ?? null,
    amount: price?.amount ?? null,
    currency: price ? readCurrency(evidence, price).code : null,
    availability: readAvailability(evidence, price),
    ...Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined)),
  };
}
