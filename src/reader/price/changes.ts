import { quoted } from '../../text/phrases.ts';
import { pathSimilarity } from '../recipe/element-path.ts';
import { isInSameBox, SAME_PATH } from './memory.ts';
import { nameData, type PriceRecipe } from './recipe.ts';

function hasMoved(
  { shown: was, profile: before }: PriceRecipe,
  { shown: now, profile: after }: PriceRecipe,
): boolean {
  if (!was || !now || pathSimilarity(was.path, now.path) >= SAME_PATH) return false;
  const hasSaleTurned = (before.listPrice === undefined) !== (after.listPrice === undefined);
  return !(hasSaleTurned && isInSameBox(was.path, now.path));
}

/** How the locators changed, for a person. A sale that begins or ends is no change of layout. */
export function describePriceChange(before: PriceRecipe, after: PriceRecipe): string | undefined {
  if (after.variant) {
    const isAsBefore = before.variants?.source === after.variants?.source;
    return isAsBefore
      ? undefined
      : 'The page lists its variants in another way now, and the chosen one was found among them.';
  }
  const dropped = before.data.filter(({ source }) => !after.data.some((each) => each.source === source));
  const stale = dropped.filter(({ source }) => after.otherData.includes(source));
  const lost = dropped.filter((each) => !stale.includes(each));
  const changes = [
    before.fields?.amount && !after.fields?.amount && 'Your way to the price no longer works.',
    hasMoved(before, after) && 'The layout around the price changed.',
    before.shown && !before.shown.isAside && !after.shown && 'The price is no longer in its place.',
    lost.length > 0 && `The ${nameData(lost)} no longer has the price.`,
    stale.length > 0 && !after.profile.listPrice && `The ${nameData(stale)} still gives the earlier price.`,
  ].filter(Boolean);
  if (changes.length === 0) return undefined;
  const where = after.shown?.label ? `after ${quoted(after.shown.label)}` : 'near the product’s name';
  return `${changes.join(' ')} ${after.shown ? `The price was found in the text, ${where}.` : `It is now read from the ${nameData(after.data)}.`}`;
}
