import type { Content } from '../../reader/page/content.ts';
import { byExample } from '../../reader/hints/by-example.ts';
import { hintFor } from '../../reader/hints/hint-for.ts';
import { type HintMatch, resolveHint, whyNoMatch } from '../../reader/hints/resolve.ts';
import { quantityOf } from '../../reader/table/quantity.ts';
import { quoted } from '../../text/phrases.ts';
import { coverage } from '../../text/similarity.ts';
import { nameKey } from '../../text/tidy.ts';
import { labelledValues } from '../../reader/value/candidates.ts';
import { findPlaced, type FoundValue } from '../../reader/value/findings.ts';
import { findNamed, namingOf, sharePlace } from '../../reader/value/naming.ts';
import type { Naming, ValueRecipe } from '../../reader/value/recipe.ts';
import { isRewording } from '../rewording.ts';
import { findAgain, isRecaptioned } from '../standing.ts';
import { doubtOfShape } from './shape.ts';

/** Where the value is now. `change` says what was repaired; `doubt`, why it cannot be trusted. */
export interface Search {
  found?: Omit<FoundValue, 'name'>;
  change?: string;
  doubt?: string;
}

/** What each of the recipe's ways leads to. */
interface Witnesses {
  content: Content;
  recipe: ValueRecipe;
  byWay: HintMatch | undefined;
  byPath: HintMatch | undefined;
}

/** An unchanged value proves something only if it is unlikely to be a neighbour's as well. */
const SHORTEST_TELLING_VALUE = 3;

function agree(one: HintMatch, other: HintMatch): boolean {
  return sharePlace(one, other) || one.text === other.text;
}

function keyOf({ label, column = '' }: Naming): string {
  return `${nameKey(label)}|${nameKey(column)}`;
}

function conflict({ name }: ValueRecipe, one: HintMatch, other: HintMatch): string {
  return `${quoted(name)} could now be ${quoted(one.text)} or ${quoted(other.text)}.`;
}

/** The label is still there. What the other ways say decides whether anything changed. */
function withLabel({ content, recipe, byWay, byPath }: Witnesses, naming: Naming, match: HintMatch): Search {
  const { way, name } = recipe;
  const found = { match, naming, way: match.path ? hintFor(content, match) : undefined };
  const moved = `${quoted(name)} moved, and was found again by its label.`;
  if (byWay && agree(byWay, match)) return { found: { ...found, way } };

  const rival = byWay ?? byPath;
  if (!rival) return way || recipe.path ? { found, change: moved } : { found };
  if (agree(rival, match)) return way ? { found, change: moved } : { found };
  // Coordinates may mean "whichever row comes first", so only the user can say.
  const isByCoordinates = byWay !== undefined && way?.by === 'cell';
  const other = namingOf(content, rival)?.naming;
  const isAnother = other !== undefined && keyOf(other) !== keyOf(naming) && !isByCoordinates;
  if (isAnother || doubtOfShape(rival.text, recipe)) return { found, change: moved };
  return { found, doubt: conflict(recipe, match, rival) };
}

function rewords(old: Naming, now: Naming, { last }: ValueRecipe): boolean {
  const unit = quantityOf(last)?.unit;
  const keepsColumn = old.column === now.column || isRewording(old.column ?? '', now.column ?? '', unit);
  return keepsColumn && (old.label === now.label || isRewording(old.label, now.label, unit));
}

/** Whether a value under another label, or none, is still the same thing. */
function isRenamed(
  { recipe, byPath }: Witnesses,
  old: Naming,
  match: HintMatch,
  now: Naming | undefined,
): boolean {
  if (now && rewords(old, now, recipe)) return recipe.naming?.standing.count === 1 || match === byPath;
  if (now && recipe.neighbours.some((label) => nameKey(label) === nameKey(now.label))) return false;
  const isNamedInMarkup =
    byPath !== undefined &&
    agree(byPath, match) &&
    coverage(old.label, recipe.path?.slice(-2).join(' ') ?? '') === 1;
  return (
    isNamedInMarkup ||
    (match.text === recipe.last && match.text.length >= SHORTEST_TELLING_VALUE && !old.column)
  );
}

function underRewordedLabel({ content, recipe }: Witnesses, old: Naming): HintMatch | undefined {
  const reworded = labelledValues(content).filter(({ label }) => rewords(old, { label }, recipe));
  return reworded.length === 1 ? reworded[0]?.match : undefined;
}

function withoutLabel(witnesses: Witnesses, old: Naming, isAmbiguous: boolean): Search {
  const { content, recipe, byWay, byPath } = witnesses;
  const doubt = isAmbiguous
    ? `${quoted(recipe.name)} cannot be told from others like it any more.`
    : `The page no longer has the label ${quoted(recipe.name)}.`;
  const candidates = isAmbiguous ? [byPath] : [byWay, byPath, underRewordedLabel(witnesses, old)];
  const searches = candidates.flatMap((match): Search[] => {
    if (!match) return [];
    const naming = namingOf(content, match)?.naming;
    const way = match === byWay ? recipe.way : naming && !match.path ? undefined : hintFor(content, match);
    const found = { match, naming, way };
    if (!isRenamed(witnesses, old, match, naming)) return [{ found, doubt }];
    const isRelabelled = naming && keyOf(naming) !== keyOf(old);
    return [
      {
        found,
        change: `${quoted(recipe.name)} ${isRelabelled ? `is now labelled ${quoted(naming.label)}` : 'was found again by its place'}.`,
      },
    ];
  });
  return searches.find((search) => !search.doubt) ?? searches[0] ?? { doubt };
}

/** The value never had a label, so its way and its path must bear each other out. */
function unlabelled({ content, recipe, byWay, byPath }: Witnesses): Search {
  const { way, name, path } = recipe;
  if (byWay) {
    const found = { match: byWay, way, naming: undefined };
    if (byPath && !agree(byWay, byPath)) return { found, doubt: conflict(recipe, byWay, byPath) };
    const isPositional = way?.by === 'css' && way.selector.includes(':');
    const isStray = path !== undefined && !byPath && isPositional && byWay.text !== recipe.last;
    return isStray ? { found, doubt: `Something else now stands where ${quoted(name)} was.` } : { found };
  }
  if (byPath) {
    const found = { match: byPath, way: hintFor(content, byPath), naming: undefined };
    return { found, change: `${quoted(name)} moved, and was found again by its element's name.` };
  }
  // Its last value may live on as a former price or yesterday's reading, so that is only a guess.
  const [match] = byExample(content, recipe.last);
  const guess = match && { match, way: hintFor(content, match), naming: undefined };
  return {
    found: guess,
    doubt: `${quoted(name)} was not found${way ? `: ${whyNoMatch(content, way)}` : ''}.`,
  };
}

/** Follows each of the recipe's ways, and weighs them against each other. */
export function searchValue(content: Content, recipe: ValueRecipe): Search {
  const { way, path, naming } = recipe;
  const byWay = way && resolveHint(content, way).find(({ text }) => text !== '');
  // These name what they find, so nothing can outvote them.
  if (byWay && (way?.by === 'pattern' || way?.by === 'jsonpath'))
    return { found: { match: byWay, way, naming } };

  const witnesses = { content, recipe, byWay, byPath: path && findPlaced(content, path) };
  if (!naming) return unlabelled(witnesses);
  const alike = findNamed(content, naming);
  const named = findAgain(alike, naming.standing);
  if (!named) return withoutLabel(witnesses, naming, alike.length > 0);

  const search = withLabel(witnesses, naming, named);
  const hasMovedUnder =
    search.change &&
    !named.path &&
    isRecaptioned(naming.standing.caption, named.caption) &&
    named.text !== recipe.last;
  return hasMovedUnder
    ? { found: search.found, doubt: `${quoted(recipe.name)} now stands under ${quoted(named.caption)}.` }
    : search;
}
