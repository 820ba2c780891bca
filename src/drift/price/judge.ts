import type { Content } from '../../extract/content.ts';
import { UNSURE } from '../../extract/outcome.ts';
import { type Appraisal, appraise, withPrice } from '../../extract/price/appraise.ts';
import { withUserFields } from '../../extract/price/by-hand.ts';
import { findingsOf, type PriceFindings } from '../../extract/price/findings.ts';
import { identityOf } from '../../extract/price/identity.ts';
import type { PriceRecipe } from '../../extract/price/recipe.ts';
import { isAtUsualDistance, isCalledPrice, labelOf, whereaboutsOf } from '../../extract/price/shown-way.ts';
import { isPlain, type Shown } from '../../extract/price/shown/weigh.ts';
import { surveyKnownPlaces, surveyPage } from '../../extract/price/survey.ts';
import { pathOf, pathSimilarity } from '../../extract/structure/path.ts';
import { judgeByHand } from './by-hand.ts';
import { otherProduct, PRICE_GONE } from './explain.ts';
import { isSameProduct } from './same-product.ts';
import { isLeftOver, trustIn } from './trust.ts';
import type { PriceVerdict } from './verdict.ts';

/** A best guess is offered for review with no more confidence than this. */
const PROPOSAL_CONFIDENCE = UNSURE - 0.1;

const SAME_LAYOUT = 0.7;

function broken(reason: string, appraisal: Appraisal): PriceVerdict {
  if (!appraisal.price) return { status: 'broken', reason };
  const findings = findingsOf(appraisal);
  return {
    status: 'broken',
    reason,
    proposal: { ...findings, confidence: Math.min(findings.confidence, PROPOSAL_CONFIDENCE) },
  };
}

function judgeWithoutPrice(appraisal: Appraisal, recipe: PriceRecipe): PriceVerdict {
  const priceless = withPrice(appraisal, undefined);
  const { shown: way, last, otherAmounts, product } = recipe;
  const mayBePrice = (each: Shown): boolean => {
    if (!isPlain(each) || otherAmounts[each.amount] !== undefined) return false;
    if (each.amount === last.amount && each.score > 0) return true;
    if (!way) return false;
    const isLabelledAlike = isCalledPrice(each) || labelOf(each) === way.label;
    return (isLabelledAlike && isAtUsualDistance(each, way)) || whereaboutsOf(each, way) === 'same';
  };
  // A redesign can bring to light words that were hidden, so then only the data can say "sold out".
  const path = appraisal.heading ? pathOf(appraisal.heading.element) : [];
  const isLaidOutAlike = !product.heading || pathSimilarity(product.heading.path, path) >= SAME_LAYOUT;
  const isStated = appraisal.statements.some(({ offer }) => offer.availability === 'out_of_stock');
  if (
    priceless.availability !== 'out_of_stock' ||
    !(isLaidOutAlike || isStated) ||
    appraisal.shown.some(mayBePrice)
  )
    return broken(PRICE_GONE, appraisal);
  return { status: 'ok', ...findingsOf(priceless, recipe) };
}

function judgeByOwnWays(appraisal: Appraisal, recipe: PriceRecipe): PriceVerdict {
  const { price } = appraisal;
  if (!price || isLeftOver(appraisal, price, recipe)) return judgeWithoutPrice(appraisal, recipe);
  const trust = trustIn(appraisal, price, recipe);
  if (trust.status !== 'broken') return { ...trust, ...findingsOf(appraisal, recipe) };
  const soldOut = price.statements.length === 0 && judgeWithoutPrice(appraisal, recipe);
  return soldOut && soldOut.status === 'ok' ? soldOut : broken(trust.reason, appraisal);
}

/** The reading from the text around the name alone, if every way still leads to one price there. */
function steadyReading(appraisal: Appraisal, recipe: PriceRecipe): PriceFindings | undefined {
  const { price } = appraisal;
  const way = recipe.shown;
  const isInPlace = !way || price?.shown.some((each) => whereaboutsOf(each, way) === 'same');
  if (
    !price ||
    !isInPlace ||
    isLeftOver(appraisal, price, recipe) ||
    trustIn(appraisal, price, recipe).status !== 'ok'
  )
    return undefined;
  const findings = findingsOf(appraisal, recipe);
  // Words about stock may have moved out of reach, or turned into "sold out".
  const hasLostButton = recipe.buttonOffset !== undefined && appraisal.availability === null;
  return isSameProduct(recipe.product, findings.recipe.product) && !hasLostButton ? findings : undefined;
}

function verdictOn(content: Content, recipe: PriceRecipe): PriceVerdict {
  const hint = recipe.fields?.amount;
  const steady = !hint && steadyReading(appraise(surveyKnownPlaces(content, recipe), recipe), recipe);
  if (steady) return { status: 'ok', ...steady };

  const appraisal = appraise(surveyPage(content, recipe), recipe);
  const found = identityOf(appraisal);
  if (!isSameProduct(recipe.product, found)) {
    return broken(otherProduct(recipe.product, found, appraisal.price !== undefined), appraisal);
  }
  const byOwnWays = (): PriceVerdict => judgeByOwnWays(appraisal, recipe);
  return hint ? judgeByHand(appraisal, recipe, hint, byOwnWays) : byOwnWays();
}

/** Reads a product page again, and tells a new price from a new layout and from another page. */
export function judgePrice(content: Content, recipe: PriceRecipe): PriceVerdict {
  const verdict = verdictOn(content, recipe);
  return verdict.status === 'broken' ? verdict : { ...verdict, ...withUserFields(content, verdict) };
}
