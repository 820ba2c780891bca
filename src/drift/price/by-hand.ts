import { whyNoMatch } from '../../reader/hints/resolve.ts';
import type { FieldHint } from '../../reader/hints/hints.ts';
import { type Appraisal, withPrice } from '../../extract/price/appraise.ts';
import { hintedFindings, type HintedPrice, hintedPrices } from '../../extract/price/by-hand.ts';
import type { PriceRecipe } from '../../extract/price/recipe.ts';
import { labelOf, whereaboutsOf } from '../../extract/price/shown-way.ts';
import { isForeign } from '../../extract/price/shown/weigh.ts';
import { theData } from './explain.ts';
import { dataStateOf, isLeftOver } from './trust.ts';
import type { PriceVerdict } from './verdict.ts';

/** Whether a match is still the kind of amount that the user chose: not struck through, not another product's. */
function isFit(appraisal: Appraisal, { price }: HintedPrice, recipe: PriceRecipe): boolean {
  const [shown] = price.shown;
  const way = recipe.shown;
  if (!shown) return true;
  if (way && whereaboutsOf(shown, way) !== 'elsewhere') return !isLeftOver(appraisal, price, recipe);
  const isAsChosen = recipe.isChosen && (!way || labelOf(shown) === way.label);
  return isAsChosen
    ? !way || !isForeign(shown)
    : !isForeign(shown) && !shown.role && !isLeftOver(appraisal, price, recipe);
}

/** What is wrong with the amount that the user's way gives, going by the recipe's other ways. */
function doubtAbout(appraisal: Appraisal, { price }: HintedPrice, recipe: PriceRecipe): string | undefined {
  const { agreeing, disagreeing } = dataStateOf(withPrice(appraisal, price), price, recipe);
  if (agreeing.length === 0 && disagreeing.length > 0)
    return `the ${theData(disagreeing)} gives another price`;
  const likeliest = appraisal.price?.amount;
  if (recipe.isChosen || likeliest === undefined || likeliest === price.amount) return undefined;
  return `the page’s price now seems to be ${likeliest}`;
}

/**
 * Judges the amount that the user's own way gives. Where that way fails, `byOtherWays` is asked; a price
 * that it finds on strong evidence replaces the user's way.
 */
export function judgeByHand(
  appraisal: Appraisal,
  recipe: PriceRecipe,
  hint: FieldHint,
  byOtherWays: () => PriceVerdict,
): PriceVerdict {
  const matches = hintedPrices(appraisal, hint);
  const fit = matches.find((each) => isFit(appraisal, each, recipe));
  if (fit) {
    const findings = hintedFindings(appraisal, fit, recipe);
    const doubt = doubtAbout(appraisal, fit, recipe);
    if (!doubt) return { status: 'ok', ...findings };
    return {
      status: 'broken',
      reason: `Your way to the price gives ${fit.price.amount}, but ${doubt}.`,
      proposal: findings,
    };
  }

  const verdict = byOtherWays();
  const fault = matches[0]
    ? `it leads to ${matches[0].price.amount}, which is not the price`
    : whyNoMatch(appraisal.content, hint);
  const reason = `Your way to the price no longer works: ${fault}.`;
  if (verdict.status === 'broken') return { ...verdict, reason };
  if (verdict.records[0]?.amount === null) return verdict;
  // During a sale the user's way may lead to the struck price, and afterwards to the real one again.
  if (matches[0]?.price.shown[0]?.role === 'former' && verdict.status === 'ok') return verdict;
  const fields = { ...recipe.fields, amount: undefined };
  return {
    ...verdict,
    status: 'repaired',
    reason: `${reason} The price was found by other ways.`,
    recipe: { ...verdict.recipe, fields },
  };
}
