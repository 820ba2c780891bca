import type { Content } from '../../extract/content.ts';
import { UNSURE } from '../../extract/outcome.ts';
import { type Appraisal, appraise, withPrice } from '../../extract/price/appraise.ts';
import { withUserFields } from '../../extract/price/by-hand.ts';
import { findingsOf, type PriceFindings } from '../../extract/price/findings.ts';
import { identityOf } from '../../extract/price/identity.ts';
import type { PriceRecipe } from '../../extract/price/recipe.ts';
import { whereaboutsOf } from '../../extract/price/shown-way.ts';
import { isPlain } from '../../extract/price/shown/weigh.ts';
import { subjectOf, survey } from '../../extract/price/survey.ts';
import { judgeByHand } from './by-hand.ts';
import { otherProduct, PRICE_GONE } from './explain.ts';
import { isSameProduct } from './same-product.ts';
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

function judgeWithoutPrice(appraisal: Appraisal, recipe: PriceRecipe): PriceVerdict {
  const priceless = withPrice(appraisal, undefined);
  const isStillShown = appraisal.shown.some(
    (each) => each.amount === recipe.last.amount && isPlain(each) && each.score > 0,
  );
  if (priceless.availability !== 'out_of_stock' || isStillShown) return broken(PRICE_GONE, appraisal);
  return { status: 'ok', ...findingsOf(priceless, recipe) };
}

function judgeByOwnWays(appraisal: Appraisal, recipe: PriceRecipe): PriceVerdict {
  const { price } = appraisal;
  if (!price || isLeftOver(price, recipe)) return judgeWithoutPrice(appraisal, recipe);
  const trust = trustIn(appraisal, price, recipe);
  return trust.status === 'broken'
    ? broken(trust.reason, appraisal)
    : { ...trust, ...findingsOf(appraisal, recipe) };
}

/** The reading from the text around the name alone, if every way still leads to one price there. */
function steadyReading(appraisal: Appraisal, recipe: PriceRecipe): PriceFindings | undefined {
  const { price } = appraisal;
  const way = recipe.shown;
  const isInPlace = !way || price?.shown.some((each) => whereaboutsOf(each, way) === 'same');
  if (!price || !isInPlace || isLeftOver(price, recipe) || trustIn(appraisal, price, recipe).status !== 'ok')
    return undefined;
  const findings = findingsOf(appraisal, recipe);
  return isSameProduct(recipe.product, findings.recipe.product) ? findings : undefined;
}

function verdictOn(content: Content, recipe: PriceRecipe): PriceVerdict {
  const subject = subjectOf(content, recipe);
  const hint = recipe.fields?.amount;
  const steady = !hint && steadyReading(appraise(survey(subject, recipe.shown?.offset ?? 0), recipe), recipe);
  if (steady) return { status: 'ok', ...steady };

  const appraisal = appraise(survey(subject), recipe);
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
