import { quoted } from '../../text/phrases.ts';
import { coverage } from '../../text/similarity.ts';
import { byExample } from '../hints/by-example.ts';
import { hintFor } from '../hints/hint-for.ts';
import { sharePlace } from '../hints/match.ts';
import { type HintMatch, resolveHint, whyNoMatch } from '../hints/resolve.ts';
import type { Row } from '../kinds.ts';
import type { Content } from '../page/content.ts';
import type { Applied, Relearned } from '../recipe/judge.ts';
import { findOccurrence, isRecaptioned } from '../table/occurrence.ts';
import { quantityOf } from '../table/quantity.ts';
import { isRewording } from '../table/rewording.ts';
import { findLabelledValues } from './candidates.ts';
import { findFault, isNeighbour } from './changes.ts';
import { buildFindings, followPath, type FoundValue } from './findings.ts';
import { areSameNaming, captionOf, findNamed, findNaming } from './naming.ts';
import type { Naming, ValueRecipe } from './recipe.ts';

/** What each of a recipe's locators leads to. */
interface Leads {
  hinted: HintMatch | undefined;
  named: HintMatch | undefined;
  placed: HintMatch | undefined;
  /** The label is there, but it cannot be told from others like it. */
  isAmbiguous: boolean;
}

type Guess = FoundValue & { doubt?: string | undefined };

/** An unchanged value proves something only if it is unlikely to be a neighbour's as well. */
const SHORTEST_TELLING_VALUE = 3;

function followLocators(content: Content, { hint, naming, path }: ValueRecipe): Leads {
  const alike = naming ? findNamed(content, naming) : [];
  const named = naming && alike[findOccurrence(alike.map(captionOf), naming.occurrence)];
  const all = hint ? resolveHint(content, hint).filter(({ text }) => text !== '') : [];
  // A row's label may fit several rows, of which the other labels choose one.
  const hinted = (hint?.by === 'cell' && named && all.find((each) => sharePlace(each, named))) || all[0];
  return {
    hinted,
    named,
    placed: path && followPath(content, path),
    isAmbiguous: !named && alike.length > 0,
  };
}

function agree(one: HintMatch | undefined, other: HintMatch): boolean {
  return one !== undefined && (one.text === other.text || sharePlace(one, other));
}

function describeConflict({ name }: ValueRecipe, one: HintMatch, other: HintMatch): string {
  return `${quoted(name)} could now be ${quoted(one.text)} or ${quoted(other.text)}.`;
}

/** The value, if the locators bear each other out; otherwise why they do not. */
function settle(
  content: Content,
  recipe: ValueRecipe,
  { hinted, named, placed, isAmbiguous }: Leads,
): HintMatch | string {
  const { hint, naming, path, profile } = recipe;
  const name = quoted(recipe.name);
  // These name what they find, so nothing can outvote them.
  if (hinted && (hint?.by === 'pattern' || hint?.by === 'jsonpath')) return hinted;
  if (naming) {
    if (isAmbiguous) return `${name} cannot be told from others like it any more.`;
    if (!named) return `The page no longer has the label ${name}.`;
    return !(hint ?? path) || agree(hint ? hinted : placed, named) ? named : `${name} has moved.`;
  }
  if (!hinted) return `${name} was not found${hint ? `: ${whyNoMatch(content, hint)}` : ''}.`;
  if (placed) return agree(hinted, placed) ? hinted : describeConflict(recipe, hinted, placed);
  const isPositional = hint?.by === 'css' && hint.selector.includes(':');
  return path && isPositional && hinted.text !== profile.last
    ? `Something else now stands where ${name} was.`
    : hinted;
}

export function applyValue(content: Content, recipe: ValueRecipe): Applied<Row, ValueRecipe> {
  const match = settle(content, recipe, followLocators(content, recipe));
  if (typeof match === 'string') return { status: 'lost', reason: match };
  let { hint, naming }: Omit<FoundValue, 'match'> = recipe;
  // A recipe with no version held a row by one label and its position, and a cell of a CSV file by no label.
  const full =
    recipe.isUpgraded && (naming || content.format === 'csv') && findNaming(content, match)?.naming;
  if (full && (full.column ?? full.row)) naming = full;
  if (full && content.format === 'csv' && hint?.by === 'cell') hint = hintFor(content, match);
  return { status: 'read', ...buildFindings(content, recipe.name, { match, hint, naming }, 1, recipe) };
}

/** The label is still there, and is believed unless another locator leads to a value that could be this one. */
function guessByLabel(
  content: Content,
  recipe: ValueRecipe,
  { hinted, placed }: Leads,
  match: HintMatch,
): Guess {
  const { hint, name, profile } = recipe;
  const naming = recipe.naming!;
  const found = { match, naming, hint: match.path && hintFor(content, match) };
  const caption = captionOf(match);
  if (!match.path && match.text !== profile.last && isRecaptioned(naming.occurrence.caption, caption))
    return { ...found, doubt: `${quoted(name)} now stands under ${quoted(caption)}.` };
  const rival = hinted ?? placed;
  if (!rival || agree(rival, match) || findFault(rival.text, recipe)) return found;
  // Coordinates may mean "whichever row comes first", so only the user can say.
  const other = hinted && hint?.by === 'cell' ? undefined : findNaming(content, rival)?.naming;
  return other && !areSameNaming(other, naming)
    ? found
    : { ...found, doubt: describeConflict(recipe, match, rival) };
}

function rewords(now: Naming, { naming, profile }: ValueRecipe): boolean {
  const unit = quantityOf(profile.last)?.unit;
  const { label, column = '', row = label } = naming!;
  // The labels of a row are names, of which "Ash" is no short form of "Ashford", and their order counts.
  const keepsLabel =
    column || naming!.row ? (now.row ?? now.label) === row : isRewording(label, now.label, unit);
  return keepsLabel && isRewording(column, now.column ?? '', unit);
}

/** Whether a value under another label, or none, is still the same thing. */
function isRenamed(recipe: ValueRecipe, { placed }: Leads, { match, naming: now }: FoundValue): boolean {
  const { label, column, row, occurrence } = recipe.naming!;
  if (now && rewords(now, recipe)) return occurrence.count === 1 || match === placed;
  if (now && isNeighbour(now.label, recipe)) return false;
  const isNamedInMarkup = agree(placed, match) && coverage(label, recipe.path!.slice(-2).join(' ')) === 1;
  const isUnchanged = match.text === recipe.profile.last && match.text.length >= SHORTEST_TELLING_VALUE;
  return isNamedInMarkup || (isUnchanged && !column && !row);
}

function guessWithoutLabel(
  content: Content,
  recipe: ValueRecipe,
  leads: Leads,
  doubt: string,
): Guess | undefined {
  const { hinted, placed, isAmbiguous } = leads;
  const reworded = findLabelledValues(content).filter(({ label }) => rewords({ label }, recipe));
  const matches = isAmbiguous
    ? [placed]
    : [hinted, placed, reworded.length === 1 ? reworded[0]!.match : undefined];
  const guesses = matches.flatMap((match) => {
    if (!match) return [];
    const naming = findNaming(content, match)?.naming;
    const hint = match === hinted ? recipe.hint : naming && !match.path ? undefined : hintFor(content, match);
    return { match, naming, hint };
  });
  return guesses.find((guess) => isRenamed(recipe, leads, guess)) ?? (guesses[0] && { ...guesses[0], doubt });
}

function guess(content: Content, recipe: ValueRecipe): Guess | undefined {
  const leads = followLocators(content, recipe);
  const { hinted, named, placed } = leads;
  const settled = settle(content, recipe, leads);
  if (typeof settled !== 'string') return { match: settled, hint: recipe.hint, naming: recipe.naming };
  if (named) return guessByLabel(content, recipe, leads, named);
  if (recipe.naming) return guessWithoutLabel(content, recipe, leads, settled);
  if (hinted) return { match: hinted, hint: recipe.hint, doubt: settled };
  // Its last value may live on as a former price or yesterday's reading, so that is only a guess.
  const match = placed ?? byExample(content, recipe.profile.last)[0];
  return match && { match, hint: hintFor(content, match), doubt: placed ? undefined : settled };
}

export function relearnValue(content: Content, recipe: ValueRecipe): Relearned<Row, ValueRecipe> {
  const found = guess(content, recipe);
  if (!found) return { status: 'lost' };
  const { doubt, match } = found;
  if (match.text === '') return { status: 'lost', reason: doubt ?? findFault('', recipe) };
  const findings = buildFindings(content, recipe.name, found, recipe.confidence, recipe);
  return { status: 'found', ...findings, isRecognised: findings.confidence === recipe.confidence, doubt };
}
