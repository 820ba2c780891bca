import type { Content } from '../../reader/page/content.ts';
import { UNSURE } from '../../extract/scale.ts';
import { type Appraisal, appraise, withPrice } from '../../extract/price/appraise.ts';
import { withUserFields } from '../../extract/price/by-hand.ts';
import { findingsOf, type PriceFindings } from '../../extract/price/findings.ts';
import { identityOf } from '../../extract/price/identity.ts';
import type { PriceRecipe } from '../../extract/price/recipe.ts';
import { whereaboutsOf } from '../../extract/price/shown-way.ts';
import { surveyKnownPlaces, surveyPage } from '../../extract/price/survey.ts';
import { judgeByHand } from './by-hand.ts';
import { otherProduct, PRICE_GONE } from './explain.ts';
import { isSameProduct } from './same-product.ts';
import { isSoldOut } from './sold-out.ts';
import { isLeftOver, trustIn } from './trust.ts';
import type { PriceVerdict } from './verdict.ts';

/** A best guess is offered for review with no more confidence than this. */
const PROPOSAL_CONFIDENCE = UNSURE - 0.1;

function broken(reason: string, appraisal: Appraisal): PriceVerdict {
  if (!appraisal.price) return { status: 'broken', reason };
  const findings = findingsOf(appraisal);
  return {
    status: 'broken',
    reason,
    proposal: { ...findings, confidence: Math.min(findings.confidence, PROPOSAL_CONFIDENCE) },
  };
}

function judgeByOwnWays(appraisal: Appraisal, recipe: PriceRecipe): PriceVerdict {
  const price =
    appraisal.price && !isLeftOver(appraisal, appraisal.price, recipe) ? appraisal.price : undefined;
  const trust = price
    ? trustIn(appraisal, price, recipe)
    : ({ status: 'broken', reason: PRICE_GONE } as const);
  if (trust.status !== 'broken') return { ...trust, ...findingsOf(appraisal, recipe) };

  const priceless = withPrice(appraisal, undefined);
  const isStated = price !== undefined && price.statements.length > 0;
  if (!isStated && isSoldOut(priceless, recipe)) return { status: 'ok', ...findingsOf(priceless, recipe) };
  return broken(trust.reason, appraisal);
}

/** The reading from the known places alone, if every way still leads to one price there. */
function steadyReading(appraisal: Appraisal, recipe: PriceRecipe): PriceFindings | undefined {
  const { price, availability } = appraisal;
  const way = recipe.shown;
  if (!price || isLeftOver(appraisal, price, recipe)) return undefined;
  if (way && !price.shown.some((each) => whereaboutsOf(each, way) === 'same')) return undefined;
  // A distant button may have moved out of reach.
  if (recipe.buttonOffset !== undefined && availability === null) return undefined;
  if (trustIn(appraisal, price, recipe).status !== 'ok') return undefined;
  const findings = findingsOf(appraisal, recipe);
  return isSameProduct(recipe.product, findings.recipe.product) ? findings : undefined;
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
