import { quoted } from '../../text/phrases.ts';
import { pathSimilarity } from '../recipe/element-path.ts';
import type { DataSource } from './evidence/data-offers.ts';
import { isInSameBox, SAME_PATH } from './memory.ts';
import type { PriceRecipe } from './recipe.ts';

const DATA_NAMES: Record<DataSource, string> = {
  'json-ld': 'JSON-LD',
  microdata: 'microdata',
  rdfa: 'RDFa',
  'open-graph': 'OpenGraph tags',
  state: 'JSON',
  script: 'scripts',
  attribute: 'attributes',
};

/** "page’s data (JSON-LD, microdata)". */
export function nameData(sources: DataSource[]): string {
  return `page’s data (${sources.map((source) => DATA_NAMES[source]).join(', ')})`;
}

function hasMoved(
  { shown: was, profile: before }: PriceRecipe,
  { shown: now, profile: after }: PriceRecipe,
): boolean {
  if (!was || !now || pathSimilarity(was.path, now.path) >= SAME_PATH) return false;
  const hasSaleTurned = (before.listPrice === undefined) !== (after.listPrice === undefined);
  return !(hasSaleTurned && isInSameBox(was.path, now.path));
}

/** How the locators changed, for a person. A sale that begins or ends is no change of layout. */
export function describeChange(before: PriceRecipe, after: PriceRecipe): string | undefined {
  if (after.variant) {
    const isAsBefore = before.variants?.source === after.variants?.source;
    return isAsBefore
      ? undefined
      : 'The page lists its variants in another way now, and the chosen one was found among them.';
  }
  const sources = after.data.map(({ source }) => source);
  const dropped = before.data.map(({ source }) => source).filter((source) => !sources.includes(source));
  const stale = dropped.filter((source) => after.otherData.includes(source));
  const lost = dropped.filter((source) => !stale.includes(source));
  const changes = [
    before.fields?.amount && !after.fields?.amount && 'Your way to the price no longer works.',
    hasMoved(before, after) && 'The layout around the price changed.',
    before.shown && !before.shown.isAside && !after.shown && 'The price is no longer in its place.',
    lost.length > 0 && `The ${nameData(lost)} no longer has the price.`,
    stale.length > 0 && !after.profile.listPrice && `The ${nameData(stale)} still gives the earlier price.`,
  ].filter(Boolean);
  if (changes.length === 0) return undefined;
  const where = after.shown?.label ? `after ${quoted(after.shown.label)}` : 'near the product’s name';
  return `${changes.join(' ')} ${after.shown ? `The price was found in the text, ${where}.` : `It is now read from the ${nameData(sources)}.`}`;
}
