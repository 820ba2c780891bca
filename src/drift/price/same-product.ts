import type { Identity } from '../../extract/price/recipe.ts';
import { coverage, numbersConflict, similarity } from '../../text/similarity.ts';
import { words } from '../../text/tidy.ts';

/** At an unchanged canonical address, a name may be reworded down to this likeness. */
const REWORDED = 0.5;

/** Undefined unless both are known. */
function agree(one: string | undefined, other: string | undefined): boolean | undefined {
  return one === undefined || other === undefined ? undefined : one === other;
}

function sameWords(one: string | undefined, other: string | undefined): boolean {
  return (
    one !== undefined &&
    other !== undefined &&
    (one === other || words(one).sort().join() === words(other).sort().join())
  );
}

/** Whether a page is still about the product that was learnt. A sister model is another product. */
export function isSameProduct(known: Identity, found: Identity): boolean {
  const sameAddress = agree(known.address, found.address);
  const sameNumber =
    agree(known.gtin?.padStart(14, '0'), found.gtin?.padStart(14, '0')) ?? agree(known.sku, found.sku);
  if (known.name === undefined) return sameNumber ?? sameAddress ?? found.name === undefined;

  const isNamedAlike =
    [found.name, found.heading?.text, found.title].some((name) => sameWords(known.name, name)) ||
    sameWords(known.heading?.text, found.name);
  const isTitledAlike = sameWords(known.title, found.title);
  if (isNamedAlike) {
    // Shops give a page the number of whichever variant it shows first.
    if (sameNumber === false) return sameAddress === true;
    if (sameNumber || sameAddress || isTitledAlike) return true;
    // Sizes and colours of one model often share a heading.
    const hasOtherTitle = known.title !== undefined && found.title !== undefined;
    return (
      !hasOtherTitle || (sameAddress !== false && !numbersConflict(known.title ?? '', found.title ?? ''))
    );
  }

  const name = found.name ?? '';
  const isReworded = similarity(known.name, name) >= REWORDED && !numbersConflict(known.name, name);
  if (sameNumber !== undefined) return sameNumber && (isReworded || isTitledAlike || sameAddress === true);
  // A heading may lose its words for screen readers, and so become the title.
  const isShortened = sameWords(found.heading?.text, known.title) && coverage(name, known.name) === 1;
  if (isShortened && isTitledAlike && sameAddress === true) return true;
  const isTitleTelling = isTitledAlike && similarity(known.name, known.title ?? '') >= REWORDED;
  if (isTitleTelling && sameAddress !== false)
    return isReworded || sameWords(known.heading?.text, found.heading?.text) || !found.heading;
  return sameAddress === true && isReworded;
}
