import { quoted } from '../../text/phrases.ts';
import { coverage } from '../../text/similarity.ts';
import { byExample } from '../hints/by-example.ts';
import { hintFor } from '../hints/hint-for.ts';
import { shownLines } from '../hints/lines.ts';
import { sharePlace } from '../hints/match.ts';
import { type HintMatch, resolveHint, whyNoMatch } from '../hints/resolve.ts';
import type { Content } from '../page/content.ts';
import { isRewording } from '../table/headers.ts';
import { isRecaptioned } from '../table/occurrence.ts';
import { parseQuantity } from '../table/quantity.ts';
import { findValueFault, isNeighbour } from './changes.ts';
import { followPath, type FoundValue } from './findings.ts';
import { findLabelledValues } from './learn.ts';
import { areSameNaming, captionOf, findNaming, findValuesNamed } from './naming.ts';
import type { ValueNaming, ValueRecipe } from './recipe.ts';
import { chooseTwin } from './twins.ts';

/** Where a recipe's locators lead. */
interface LocatedValue extends FoundValue {
  /** They did not all lead to it. */
  hasMoved?: true;
  /** Why it may be another value. */
  doubt?: string | undefined;
}

type MatchIfAny = HintMatch | undefined;

/** An unchanged value proves something only if it is unlikely to be a neighbour's as well. */
const SHORTEST_TELLING_VALUE = 3;

function agree(one: MatchIfAny, other: HintMatch): boolean {
  return one !== undefined && (one.text === other.text || sharePlace(one, other));
}

function describeConflict({ name }: ValueRecipe, one: HintMatch, other: HintMatch): string {
  return `${quoted(name)} could now be ${quoted(one.text)} or ${quoted(other.text)}.`;
}

/** A label that has moved is believed, unless another locator leads to a value that could be this one. */
function findLabelDoubt(
  content: Content,
  recipe: ValueRecipe,
  match: HintMatch,
  rival: MatchIfAny,
): string | undefined {
  const { hint, name, naming, profile } = recipe;
  const caption = captionOf(match);
  const isHeaded = !match.path && !naming!.byRecord;
  if (isHeaded && match.text !== profile.last && isRecaptioned(naming!.occurrence.caption, caption))
    return `${quoted(name)} now stands under ${quoted(caption)}.`;
  if (!rival || agree(rival, match) || findValueFault(rival.text, recipe)) return undefined;
  // Coordinates may mean "whichever row comes first", so only the user can say.
  const other = hint?.by === 'cell' ? undefined : findNaming(content, rival)?.naming;
  return other && !areSameNaming(other, naming!) ? undefined : describeConflict(recipe, match, rival);
}

function rewords(now: ValueNaming, { naming, profile }: ValueRecipe): boolean {
  const [unit, { label, column = '' }] = [parseQuantity(profile.last)?.unit, naming!];
  // The labels of a row are names, of which "Ash" is no short form of "Ashford".
  const keepsLabel = column ? now.label === label : isRewording(label, now.label, unit);
  return keepsLabel && isRewording(column, now.column ?? '', unit);
}

/** Whether a value under another label, or none, is still the same thing. */
function isRenamed(recipe: ValueRecipe, { match, naming: now }: FoundValue, placed: MatchIfAny): boolean {
  const { label, column, occurrence } = recipe.naming!;
  if (now && rewords(now, recipe)) return occurrence.count === 1 || match === placed;
  if (now && isNeighbour(now.label, recipe)) return false;
  const isNamedInMarkup = agree(placed, match) && coverage(label, recipe.path!.slice(-2).join(' ')) === 1;
  const isUnchanged = match.text === recipe.profile.last && match.text.length >= SHORTEST_TELLING_VALUE;
  return isNamedInMarkup || (isUnchanged && !column);
}

function followLostLabel(
  content: Content,
  recipe: ValueRecipe,
  hinted: MatchIfAny,
  placed: MatchIfAny,
  isAmbiguous: boolean,
): LocatedValue | string {
  const name = quoted(recipe.name);
  const doubt = isAmbiguous
    ? `${name} cannot be told from others like it any more.`
    : `The page no longer has the label ${name}.`;
  const [reworded, rival] = findLabelledValues(content).filter(({ label }) => rewords({ label }, recipe));
  const matches = isAmbiguous ? [placed] : [hinted, placed, rival ? undefined : reworded?.match];
  const options = matches
    .filter((match) => match !== undefined)
    .map((match): LocatedValue => {
      const naming = findNaming(content, match)?.naming;
      const hint =
        match === hinted ? recipe.hint : naming && !match.path ? undefined : hintFor(content, match);
      return { match, naming, hint, hasMoved: true };
    });
  return (
    options.find((located) => isRenamed(recipe, located, placed)) ??
    (options[0] ? { ...options[0], doubt } : doubt)
  );
}

function wordingOf(text: string): string {
  return text.replace(/\d[\d.,]*/g, '0');
}

/** Whether the words around a figure now stand elsewhere. A link may be a headline, which is meant to be pushed down. */
function isPushedAside(content: Content, { text, element }: HintMatch, last: string): boolean {
  const wording = wordingOf(last);
  if (!/\d/.test(last) || !/\p{L}/u.test(last) || wordingOf(text) === wording) return false;
  if (element?.closest('a') ?? element?.selectFirst('a')) return false;
  return shownLines(content.tree).some((line) => wordingOf(line.text) === wording);
}

function followUnlabelled(
  content: Content,
  recipe: ValueRecipe,
  hinted: MatchIfAny,
  placed: MatchIfAny,
): LocatedValue | string {
  const { hint, path, profile } = recipe;
  const name = quoted(recipe.name);
  if (hinted && placed && !agree(hinted, placed))
    return { match: hinted, hint, doubt: describeConflict(recipe, hinted, placed) };
  if (hinted) {
    const isPositional = hint?.by === 'css' && hint.selector.includes(':');
    const isReplaced =
      isPositional &&
      hinted.text !== profile.last &&
      ((path && !placed) || isPushedAside(content, hinted, profile.last));
    return {
      match: hinted,
      hint,
      doubt: isReplaced ? `Something else now stands where ${name} was.` : undefined,
    };
  }
  const reason = `${name} was not found${hint ? `: ${whyNoMatch(content, hint)}` : ''}.`;
  // Its last value may live on as a former price or yesterday's reading, so that is only a guess.
  const match = placed ?? byExample(content, profile.last)[0];
  return match
    ? { match, hint: hintFor(content, match), hasMoved: true, doubt: placed ? undefined : reason }
    : reason;
}

/** Follows a value's label, hint and path. If none leads anywhere, says why. */
export function followValue(content: Content, recipe: ValueRecipe): LocatedValue | string {
  const { hint, naming, path } = recipe;
  const alike = naming ? findValuesNamed(content, naming) : [];
  const named = naming && chooseTwin(alike, recipe);
  const all = hint ? resolveHint(content, hint).filter(({ text }) => text !== '') : [];
  // A row's label may fit several rows, of which the other labels choose one.
  const hinted = (hint?.by === 'cell' && named && all.find((each) => sharePlace(each, named))) || all[0];
  const placed = path && followPath(content, path);

  // These name what they find, so nothing can outvote them.
  if (hinted && (hint?.by === 'pattern' || hint?.by === 'jsonpath')) return { match: hinted, hint, naming };
  if (!naming) return followUnlabelled(content, recipe, hinted, placed);
  if (!named) return followLostLabel(content, recipe, hinted, placed, alike.length > 0);
  if (!(hint ?? path) || agree(hint ? hinted : placed, named)) return { match: named, hint, naming };
  const doubt = findLabelDoubt(content, recipe, named, hinted ?? placed);
  return { match: named, hint: named.path && hintFor(content, named), naming, hasMoved: true, doubt };
}
