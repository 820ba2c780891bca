// Why an amount in a changed page may be something else than the price that was followed.
import { quoted } from '../../text/phrases.ts';
import { OTHER_TERMS } from '../page/amount-labels.ts';
import { describeJump } from '../recipe/jump.ts';
import { isIndependent } from './evidence/data-offers.ts';
import { BESIDE, type Mentions, type PageEvidence } from './evidence/evidence.ts';
import type { ShownAmount } from './evidence/placement.ts';
import { NEIGHBOURING } from './features/shown.ts';
import { labelKeyOf } from './locators.ts';
import { measureMove } from './memory.ts';
import { nameData, type PriceRecipe } from './recipe.ts';

/** The amounts near the price's place that were not there before, and that no label explains. */
export function findNewAmounts({ shown }: PageEvidence, recipe: PriceRecipe): ShownAmount[] {
  const isNear = ({ offset }: ShownAmount): boolean =>
    Math.abs(offset - (recipe.shown?.offset ?? 0)) < BESIDE;
  return shown
    .filter((each) => isNear(each) && each.isOwn && !each.card && !each.node.isStruck && !each.label.role)
    .filter(({ amount }) => amount !== recipe.profile.amount);
}

/** An unchanged price beside a new, lower amount may be one that only a style sheet strikes through. */
export function findNewLowerAmount(
  price: ShownAmount,
  newAmounts: ShownAmount[],
  { profile }: PriceRecipe,
): ShownAmount | undefined {
  return newAmounts.find(({ offset, candidate }) => {
    const ratio = candidate.value / price.candidate.value;
    return (
      price.amount === profile.amount &&
      Math.abs(offset - price.offset) <= NEIGHBOURING &&
      ratio < 1 &&
      ratio >= 0.5
    );
  });
}

export function describeNewLowerAmount({ amount, label: { before } }: ShownAmount): string {
  return `The page now also shows ${amount}${before && `, after ${quoted(before)}`}.`;
}

/** For an amount that only the data gives. If it has changed, the shop keeps it up to date; if not, it may be stale. */
export function findStatedDoubt(
  { amount, stated }: Mentions,
  newAmounts: ShownAmount[],
  recipe: PriceRecipe,
  isSoldOut: boolean,
): string | undefined {
  const rival = newAmounts.find((each) => each.amount !== amount && !each.label.isUnknown);
  if (rival && !recipe.isChosen)
    return `The page shows ${rival.amount}, but the ${nameData(stated)} says ${amount}.`;
  const mayBeStale = recipe.shown && !recipe.shown.isAside && amount === recipe.profile.amount && !isSoldOut;
  return mayBeStale
    ? `The price is gone from the page, and only the ${nameData(stated)} still has it.`
    : undefined;
}

/** For a new amount that is not at the price's path. */
export function findMovedDoubt(
  { amount, shown: [shown], stated }: Mentions,
  newAmounts: ShownAmount[],
  recipe: PriceRecipe,
): string | undefined {
  if (recipe.profile.amount === null || amount === recipe.profile.amount) return undefined;
  const likelier = newAmounts.filter(
    (other) => measureMove(other.amount, recipe) < measureMove(amount, recipe),
  );
  if (
    shown &&
    stated.some((each) => isIndependent(each) || recipe.data.some(({ source }) => source === each.source))
  ) {
    // Data may give an offer with strings attached, while the price stands unmarked beside it.
    const rival = likelier.find(({ offset }) => Math.abs(offset - shown.offset) <= 1);
    return rival && `The layout changed, and the page shows both ${amount} and ${rival.amount}.`;
  }
  const jump = describeJump(recipe.profile, { amount, currency: shown?.candidate.currency ?? null });
  if (jump) return `The price ${jump}, and nothing else on the page confirms it.`;
  const isLabelledAnew =
    shown && (shown.label.isUnknown || shown.label.role) && labelKeyOf(shown) !== recipe.shown?.label;
  const isDoubtful =
    !shown || (shown.card && !recipe.shown?.isAside) || isLabelledAnew || likelier.length > 0;
  return isDoubtful
    ? `The price is no longer in its place. The page shows ${amount}, but that may be another amount.`
    : undefined;
}

/** For an amount that changed together with the terms on its line, as when a shop starts to leave out tax. */
export function findTermsDoubt({ amount, shown }: Mentions, recipe: PriceRecipe): string | undefined {
  const { shown: known, profile, isUpgraded } = recipe;
  if (!known || !shown[0] || isUpgraded || profile.amount === null || amount === profile.amount)
    return undefined;
  const { role, before, after } = shown[0].label;
  const hasNewTerms = OTHER_TERMS.has(role) ? before || after : known.role === 'beforeTax';
  return hasNewTerms && role !== known.role
    ? `The page now shows ${quoted(`${before} ${shown[0].candidate.written} ${after}`.trim())}, on other terms than the last price.`
    : undefined;
}
