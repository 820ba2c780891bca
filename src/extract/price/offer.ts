import { resolveCurrency } from '../../values/currency.ts';
import type { Offer } from '../../reader/kinds.ts';
import { coverage } from '../../text/similarity.ts';
import type { Appraisal } from './appraise.ts';
import { statementsAbout } from './candidates.ts';
import { withoutAmounts } from './names.ts';
import type { Role } from './role-words.ts';
import { couldReplace } from './shown/pairs.ts';
import { isForeign, type Shown } from './shown/weigh.ts';
import { metaContent } from './stated/meta.ts';
import type { Statement } from './stated/statement.ts';

/** A former price and a shipping charge stand within this many pieces of text of the price. */
const BESIDE_PRICE = 12;
const NAME_IN_PAGE = 0.6;

export function nameOf(appraisal: Appraisal): string | undefined {
  const { heading, titles } = appraisal;
  const stated = statementsAbout(appraisal.price, appraisal.statements).find(({ offer }) => offer.name)?.offer
    .name;
  const inPage = [heading?.text ?? '', ...titles].join(' ').trim();
  if (stated && (inPage === '' || stated === heading?.text || coverage(stated, inPage) >= NAME_IN_PAGE))
    return stated;
  // A heading may open with words for screen readers, which the title lacks.
  const title = titles.find((each) => heading?.text.endsWith(each) && 2 * each.length > heading.text.length);
  return title ?? ((heading && withoutAmounts(heading.text)) || titles[0]);
}

/** The nearest amount with a role beside the price. */
export function besidePrice({ price, shown }: Appraisal, role: Role): Shown | undefined {
  const [own] = price?.shown ?? [];
  if (!own) return undefined;
  const distanceOf = ({ position }: Shown): number => Math.abs(position - own.position);
  return shown
    .filter((each) => each.role === role && each.amount !== own.amount && each.currency === own.currency)
    .filter((each) => !isForeign(each) && !each.isHidden && distanceOf(each) <= BESIDE_PRICE)
    .sort((one, other) => distanceOf(one) - distanceOf(other))[0];
}

/** A lower amount beside the price that could be the price itself, were its label understood. */
export function rivalOf(appraisal: Appraisal): Shown | undefined {
  const rival = besidePrice(appraisal, 'unexplained');
  return rival && appraisal.price && couldReplace(rival, appraisal.price) ? rival : undefined;
}

function currencyOf({ price, context }: Appraisal): string | null {
  if (!price) return null;
  const stated = price.statements.find(({ offer }) => offer.currency)?.offer.currency;
  const marked = price.shown.find((each) => each.mark && !isForeign(each));
  if (!marked?.currency) return stated ?? resolveCurrency(undefined, context);
  // The mark wins where it cannot mean the stated currency: templates often state a constant.
  return resolveCurrency(marked.mark, { ...context, currency: stated ?? marked.currency });
}

function absolute(link: string | undefined, base: string): string | undefined {
  const url = link ? URL.parse(link, base) : null;
  return url?.protocol.startsWith('http') ? url.href : undefined;
}

export function offerOf(appraisal: Appraisal): Offer {
  const { price, availability, content } = appraisal;
  const statements = statementsAbout(appraisal.price, appraisal.statements);
  const stated = <Field extends keyof Offer>(field: Field): Statement['offer'][Field] =>
    statements.find(({ offer }) => offer[field] !== undefined)?.offer[field];
  const listPrice =
    besidePrice(appraisal, 'former')?.amount ??
    price?.statements.find(({ offer }) => offer.listPrice)?.offer.listPrice;
  const details = {
    listPrice: price && Number(listPrice) > Number(price.amount) ? listPrice : undefined,
    shipping: stated('shipping') ?? besidePrice(appraisal, 'shipping')?.amount,
    condition: stated('condition'),
    seller: stated('seller'),
    image: absolute(stated('image') ?? metaContent(content.document, 'og:image'), content.page.url),
    brand: stated('brand'),
    gtin: stated('gtin'),
    mpn: stated('mpn'),
  };
  return {
    name: nameOf(appraisal) ?? null,
    amount: price?.amount ?? null,
    currency: currencyOf(appraisal),
    availability,
    ...Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined)),
  };
}
