import type { Programme } from '../../values/programme.ts';
import type { Findings, Place } from '../outcome.ts';
import { locateInPiece } from '../page/text.ts';
import type { Piece, Span } from '../page/tree.ts';
import { RECIPE_VERSION } from '../recipe/base.ts';
import type { ParsedGuide } from './guide.ts';
import { buildLayout } from './recipe/layout.ts';
import { buildGuideProfile, rememberTexts } from './recipe/profile.ts';
import type { GuideRecipe } from './recipe/recipe.ts';

/** How often a guess is taken to be right. Too few labelled pages have one to measure it. */
const GUESS = 0.7;
const MOST_PLACES = 100;

function locateText({ node, index, text: own }: Piece, text: string): Span | undefined {
  // A title that shares its text with the time is only a part of the page's own piece.
  const whole = node.tree.piecesBetween(index, index + 1).find((each) => each.text.includes(own));
  const from = whole?.text.indexOf(text) ?? -1;
  return whole && locateInPiece(whole, Math.max(0, from), from < 0 ? whole.text.length : from + text.length);
}

function findPlaces({ candidate: { source }, rows }: ParsedGuide): Place[] {
  if (source.origin.source === 'carried') return [];
  const shown = rows
    .slice(0, MOST_PLACES)
    .flatMap(({ start, title }) => [
      { field: 'start', piece: start.pieces[0]!, text: start.written.replace(start.rest ?? '', '').trim() },
      { field: 'title', piece: title.pieces[0]!, text: title.text },
    ])
    .filter(({ piece }) => piece);
  const spans = source.tree.isData
    ? source.tree.spansOf(shown.map(({ piece }) => piece))
    : shown.map(({ piece, text }) => locateText(piece, text));
  return shown.flatMap(({ field }, at) => (spans[at] ? { field, ...spans[at] } : []));
}

/**
 * A guide's programmes with their recipe. `known` is what carries over from the last recipe, or from a person.
 * `probability` is that of the records and slots; guesses and dropped records lower it, unless they are usual.
 */
export function buildGuideFindings(
  guide: ParsedGuide,
  probability: number,
  known: Partial<GuideRecipe>,
): Findings<Programme, GuideRecipe> {
  const { zone, programmes, doubts } = guide;
  const guesses = doubts.filter((doubt) => !known.profile?.doubts.includes(doubt));
  const dropped = Math.max(0, guide.droppedShare - (known.profile?.dropped ?? 0));
  const confidence = probability * GUESS ** guesses.length * (1 - dropped);
  const guessed = zone &&
    zone.from !== 'user' &&
    zone.from !== 'page' &&
    zone.from !== 'xmltv' && { ...zone, from: zone.from };
  const recipe: GuideRecipe = {
    version: RECIPE_VERSION,
    kind: 'guide',
    confidence,
    layout: known.layout ?? buildLayout(guide),
    ...(known.isTaught && { isTaught: true }),
    ...((guessed || known.zone) && { zone: guessed || known.zone }),
    ...rememberTexts(guide),
    profile: buildGuideProfile(guide),
  };
  return {
    records: programmes,
    recipe,
    confidence,
    places: findPlaces(guide),
    ...(zone && { timezone: zone }),
  };
}
