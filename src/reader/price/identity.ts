import { quoted } from '../../text/phrases.ts';
import { coverage, numbersConflict, similarity } from '../../text/similarity.ts';
import { garble, words } from '../../text/tidy.ts';
import type { Offer } from '../kinds.ts';
import type { Content } from '../page/content.ts';
import { metaContent } from '../page/meta.ts';
import { isSisterModel } from '../sister-models.ts';
import type { Mentions, PageEvidence } from './evidence/evidence.ts';
import { readTitles } from './evidence/names.ts';
import type { PriceRecipe, ProductIdentity } from './recipe.ts';
import { findOwnOffers } from './stock.ts';

type IdentifiedPage = Pick<PriceRecipe, 'product' | 'heading' | 'variants'>;

/** At an unchanged canonical address, a name may be reworded down to this likeness. */
const REWORDED = 0.5;

/** The path and query of the address that a page gives as its own. */
function readCanonicalAddress({ document, page }: Content): string | undefined {
  const link = document.byTag('link').find((each) => each.attribute('rel')?.toLowerCase() === 'canonical');
  const written = link?.attribute('href') ?? metaContent(document, 'og:url');
  const url = written ? URL.parse(written, page.url) : null;
  // A template that gives every page the home page's address tells nothing.
  return url && url.pathname + url.search !== '/' ? url.pathname + url.search : undefined;
}

export function identify(
  evidence: PageEvidence,
  price: Mentions | undefined,
  { name, gtin, mpn }: Offer,
): ProductIdentity {
  const { content } = evidence;
  const sku = findOwnOffers(evidence, price).find((each) => each.sku)?.sku;
  const [title, address] = [readTitles(content).at(-1), readCanonicalAddress(content)];
  return { name: name ?? undefined, title, address, sku, gtin, mpn };
}

/** Where an address ends in the product's number, the words before that follow its name. */
function shortenAddress(address: string | undefined): string | undefined {
  return /\/(?=[A-Z]{0,9}\d)[A-Z\d]{8,20}$/.exec(address ?? '')?.[0] ?? address;
}

/** Undefined unless both are known. */
function agree(one: string | undefined, other: string | undefined): boolean | undefined {
  return one === undefined || other === undefined ? undefined : one === other;
}

function haveSameWords(one: string | undefined, other: string | undefined): boolean {
  if (one === undefined || other === undefined) return false;
  return one === other || words(one).sort().join() === words(other).sort().join();
}

/** A sister model is another product. */
function isSameProduct(
  { product: known, heading: knownHeading, variants }: IdentifiedPage,
  { product: found, heading }: IdentifiedPage,
): boolean {
  const sameAddress = agree(shortenAddress(known.address), shortenAddress(found.address));
  const sameNumber =
    agree(known.gtin?.padStart(14, '0'), found.gtin?.padStart(14, '0')) ?? agree(known.sku, found.sku);
  if (known.name === undefined) return sameNumber ?? sameAddress ?? found.name === undefined;

  const isTitledAlike = haveSameWords(known.title, found.title);
  const isNamedAlike =
    [found.name, heading?.text, found.title].some((name) => haveSameWords(known.name, name)) ||
    haveSameWords(knownHeading?.text, found.name) ||
    known.name === garble(found.name ?? '');
  if (isNamedAlike) {
    // Shops give a page the number of whichever variant it shows first.
    if (sameNumber === false) return sameAddress === true;
    if (sameNumber || sameAddress || isTitledAlike || !known.title || !found.title) return true;
    // Sizes and colours of one model often share a heading.
    return sameAddress !== false && !numbersConflict(known.title, found.title);
  }

  const name = found.name ?? '';
  // The data of a page with variants names whichever stands first, under a heading that stays.
  const isReordered = variants && isTitledAlike && haveSameWords(knownHeading?.text, heading?.text);
  if (!isReordered && isSisterModel({ ...known, name: known.name }, { ...found, name })) return false;
  const isReworded = similarity(known.name, name) >= REWORDED && !numbersConflict(known.name, name);
  if (sameNumber !== undefined) return sameNumber && (isReworded || isTitledAlike || sameAddress === true);
  // A heading may lose its words for screen readers, and so become the title.
  if (isTitledAlike && sameAddress && coverage(name, known.name) === 1) return true;
  const isTitleTelling = isTitledAlike && similarity(known.name, known.title ?? '') >= REWORDED;
  if (isTitleTelling && sameAddress !== false)
    return isReworded || !heading || haveSameWords(knownHeading?.text, heading.text);
  return sameAddress === true && isReworded;
}

/** Says which product the page is about now, unless it is the one that was learned. */
export function describeOtherProduct(
  known: IdentifiedPage,
  found: IdentifiedPage,
  hasPrice: boolean,
): string | undefined {
  if (isSameProduct(known, found)) return undefined;
  const was = known.product.name ? quoted(known.product.name) : 'the product';
  const { name } = found.product;
  if (!name) return `The address no longer shows ${was}.`;
  if (name === known.product.name) return `The address now shows another product that is also called ${was}.`;
  return `The address now shows ${hasPrice ? '' : 'the page '}${quoted(name)} instead of ${was}.`;
}
