// Tells apart values that a page calls the same: by their headings, or else by the records that they stand in.
import { type HintMatch, sharePlace } from '../hints/match.ts';
import type { Content } from '../page/content.ts';
import { joinPieces, splitLines } from '../page/text.ts';
import { closest } from '../page/tree.ts';
import { isDated } from '../table/headers.ts';
import { buildOccurrence, findOccurrence } from '../table/occurrence.ts';
import { isNeighbour } from './changes.ts';
import { captionOf, findValuesNamed } from './naming.ts';
import type { ValueNaming, ValueRecipe } from './recipe.ts';

const OPENING_NODES = 40;

/** For each value, the first line before it in the widest node that holds no twin, other than its own label. */
function findOpenings(twins: HintMatch[], { label }: ValueNaming): string[] {
  return twins.map(({ node }, at) => {
    const others = [twins[at - 1]?.node, twins[at + 1]?.node];
    const record =
      node && closest(node, ({ parent }) => others.some((other) => other && parent?.holds(other)));
    const pieces = record?.tree.piecesBetween(
      record.index,
      Math.min(node!.index, record.index + OPENING_NODES),
    );
    const lines = splitLines(pieces ?? []).map(joinPieces);
    return lines.find((line) => !label.includes(line) && !line.startsWith(label)) ?? '';
  });
}

/** A naming, with which of the values so called is meant. Undefined if it does not lead to the match. */
export function addOccurrence(
  content: Content,
  { label, column }: ValueNaming,
  match: HintMatch,
): ValueRecipe['naming'] {
  const naming = { label, ...(column !== undefined && { column }) };
  const twins = findValuesNamed(content, naming);
  const position = twins.findIndex((other) => sharePlace(other, match));
  if (position < 0) return undefined;
  const [byHeading, byRecord] = [twins.map(captionOf), findOpenings(twins, naming)].map((captions) =>
    buildOccurrence(captions, position),
  );
  const isByOrder = byHeading!.isCaptionShared ?? match.path?.some((step) => typeof step === 'number');
  // Among days or hours, the place is what is meant.
  const isTelling =
    byRecord!.caption !== '' &&
    !byRecord!.isCaptionShared &&
    (column !== undefined || !isDated(byRecord!.caption));
  return isByOrder && isTelling
    ? { ...naming, occurrence: byRecord!, byRecord: true }
    : { ...naming, occurrence: byHeading! };
}

/** Of the values with a recipe's label, the one that it follows; undefined when that cannot be known. */
export function chooseTwin(twins: HintMatch[], recipe: ValueRecipe): HintMatch | undefined {
  const naming = recipe.naming!;
  const { caption, position, isCaptionShared } = naming.occurrence;
  const openings = findOpenings(twins, naming);
  const found = findOccurrence(naming.byRecord ? openings : twins.map(captionOf), naming.occurrence);
  // A figure may be the record's own number, or a measure that another record now has by chance.
  const isNumberLost = /^\d+$/.test(caption) && openings[position] !== caption;
  if (naming.byRecord && (isNumberLost || (found !== position && /\d/.test(caption)))) return undefined;
  // A recipe with no version knew only the position, and the labels of the rows around it.
  const isOther =
    recipe.isUpgraded && isCaptionShared && naming.column && isNeighbour(openings[found] ?? '', recipe);
  const isDisplaced =
    isOther &&
    twins[found]?.text !== recipe.profile.last &&
    openings.some((text) => !isNeighbour(text, recipe));
  return isDisplaced ? undefined : twins[found];
}
