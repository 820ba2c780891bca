import type { MoneyContext } from '../../../values/currency.ts';
import { type AmountCandidate, pageAmounts } from '../../page/amounts.ts';
import type { Content } from '../../page/content.ts';
import { regionsAround } from '../../page/regions.ts';
import { isShown } from '../../page/text.ts';
import { type PageNode, type Piece, positionOf } from '../../page/tree.ts';
import { SYNTAXES } from '../schema-org/stated-offer.ts';
import { type Surroundings, surroundingsFinder } from './cards.ts';
import { type Cue, findCues } from './cues.ts';
import { type DataOffer, type DataSource, isStandard, readDataOffers } from './data-offers.ts';
import { findHeading, type Heading } from './heading.ts';
import { readLabelling } from './labels.ts';
import { readTitles } from './names.ts';

/** Where something stands, as seen from the product's name. */
export interface Placement extends Surroundings {
  node: PageNode;
  /** How many pieces of text after the name; negative before it. */
  offset: number;
  isHidden: boolean;
}

export interface ShownAmount extends Placement {
  amount: string;
  candidate: AmountCandidate;
}

/** The text that is read, which is all of a page or the part around its heading. */
export interface Passage {
  content: Content;
  money: MoneyContext;
  titles: string[];
  heading: Heading | undefined;
  pieces: Piece[];
}

/** All that a page's text and data say about its product. */
export interface PageEvidence extends Passage {
  /** The position of the heading's first piece, or of where it would stand. */
  origin: number;
  place: (node: PageNode, position?: number) => Placement;
  /** The nearest to the name first. */
  shown: ShownAmount[];
  stated: DataOffer[];
  cues: (Cue & Placement)[];
}

/** What stands before the name counts as this much further away than what follows it. */
const BACKWARD_COST = 3;
const MOST_SHOWN = 100;
/** In pieces of text: what is said about a product stands so near its name, or so near its price. */
const CUE_REACH = { name: 150, amount: 15 };
/** A name that cannot be found is taken to stand this many pieces before the first button for buying. */
const NAME_TO_BUTTON = 15;
export const BESIDE = 30;

export function distanceOf({ offset }: { offset: number }): number {
  return offset < 0 ? -BACKWARD_COST * offset : offset;
}

/** Whether a shopper sees it, and would take it to be about this product. */
export function isOwn({ isHidden, isAnothers }: Placement): boolean {
  return !isHidden && !isAnothers;
}

/** The names by which the page's product may go. */
export function namesOf({ heading, titles }: Passage): string[] {
  return heading ? [heading.text, ...titles] : titles;
}

export function placeShown({ place }: Pick<PageEvidence, 'place'>, candidate: AmountCandidate): ShownAmount {
  return Object.assign(place(candidate.digits, candidate.first), { amount: candidate.amount, candidate });
}

/** The evidence in a passage, whose amounts have been found, and in some kinds of the page's data. */
export function gatherEvidence(
  passage: Passage,
  amounts: AmountCandidate[],
  sources: readonly DataSource[],
): PageEvidence {
  const { content, heading, pieces } = passage;
  const findButton = (): number =>
    findCues(pieces, () => false).find(({ says }) => says === 'buy')?.position ?? 0;
  const origin = heading
    ? positionOf(pieces, heading.node.index)
    : Math.max(0, findButton() - NAME_TO_BUTTON);
  const findSurroundings = surroundingsFinder(content.page.url, heading?.node, amounts);
  const place = (node: PageNode, position = positionOf(pieces, node.index)): Placement => {
    const { card, isRepeated, isLinked, isAnothers } = findSurroundings(node);
    // If even the name is hidden, a script shows the whole product later.
    return {
      node,
      offset: position - origin,
      isHidden: !isShown(node, heading?.node),
      card,
      isRepeated,
      isLinked,
      isAnothers,
    };
  };
  const shown = amounts
    .map((candidate) => ({ candidate, offset: candidate.first - origin }))
    .sort((one, other) => distanceOf(one) - distanceOf(other))
    .slice(0, MOST_SHOWN)
    .map(({ candidate }) => placeShown({ place }, candidate));

  const wanted = new Uint8Array(pieces.length);
  wanted.fill(1, Math.max(0, origin - BESIDE), origin + CUE_REACH.name);
  for (const {
    candidate: { first },
  } of shown.filter(isOwn).slice(0, BESIDE))
    wanted.fill(1, Math.max(0, first - 3), first + CUE_REACH.amount);
  const cues = findCues(pieces, (position) => wanted[position] === 1)
    .map((cue) => Object.assign(place(cue.node, cue.position), cue))
    .filter(({ node }) => !regionsAround(node).includes('footer'));
  const stated = readDataOffers(
    content,
    sources,
    namesOf(passage),
    new Set(shown.map(({ amount }) => amount)),
  );
  return { ...passage, origin, place, shown, stated, cues };
}

/** Surveys all of a page. An app's state is slow to read, so it is asked only when the rest has little to say. */
export function surveyPage(
  content: Content,
  known: { heading?: Heading; sources?: DataSource[] } = {},
): PageEvidence {
  const isMarkup = content.format === 'html';
  const titles = isMarkup ? readTitles(content) : [];
  const heading = known.heading ?? findHeading(content, titles);
  const passage = {
    content,
    money: content.money,
    titles,
    heading,
    pieces: isMarkup ? content.tree.pieces : [],
  };
  const evidence = gatherEvidence(passage, isMarkup ? pageAmounts(content) : [], [
    ...SYNTAXES,
    'script',
    'attribute',
  ]);
  return known.sources?.includes('state') || needsState(evidence) ? withState(evidence) : evidence;
}

function needsState({ shown, stated }: PageEvidence): boolean {
  const isStated = stated.some((each) => each.isOwn && each.offer.amount && isStandard(each));
  const isPlain = (each: ShownAmount): boolean =>
    isOwn(each) && !each.card && !readLabelling(each.candidate).role && !each.node.region;
  return !isStated && !shown.some((each) => each.offset >= 0 && each.offset < BESIDE && isPlain(each));
}

function withState(evidence: PageEvidence): PageEvidence {
  const shown = new Set(evidence.shown.map(({ amount }) => amount));
  const state = readDataOffers(evidence.content, ['state'], namesOf(evidence), shown);
  // The state has the scripts' numbers too, and knows whose they are and in what unit.
  const others = evidence.stated.filter(
    ({ source }) => source !== 'script' || !state.some((each) => each.isOwn),
  );
  return { ...evidence, stated: [...others, ...state] };
}
