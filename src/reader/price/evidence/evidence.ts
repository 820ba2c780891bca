import type { MoneyContext } from '../../../values/currency.ts';
import { type AmountCandidate, pageAmounts } from '../../page/amounts.ts';
import type { Content } from '../../page/content.ts';
import { type Piece, positionOf } from '../../page/tree.ts';
import { SYNTAXES } from '../schema-org/stated-offer.ts';
import { CardFinder } from './cards.ts';
import { type Cue, findCues } from './cues.ts';
import { type DataOffer, type DataSource, isStandard } from './data-offers.ts';
import { findHeading, type ProductHeading } from './heading.ts';
import { readTitles } from './names.ts';
import { Placement, ShownAmount } from './placement.ts';
import { readDataOffers } from './read-data.ts';

/** The text that is read, which is all of a page or the part around its heading. */
interface PageText {
  content: Content;
  money: MoneyContext;
  heading: ProductHeading | undefined;
  pieces: Piece[];
}

/** All that a page's text and data say about its product. */
export interface PageEvidence extends PageText {
  /** The position of the heading's first piece, or of where it would stand. */
  origin: number;
  cards: CardFinder;
  /** The nearest to the name first. */
  shown: ShownAmount[];
  stated: DataOffer[];
  cues: (Cue & { place: Placement })[];
}

/** One amount, and the places at which the text and the data give it. */
export interface Mentions {
  amount: string;
  shown: ShownAmount[];
  stated: DataOffer[];
}

const MOST_SHOWN = 100;
/** In pieces of text: what is said about a product stands so near its name, or so near its price. */
const CUE_REACH = { name: 150, amount: 15 };
/** A name that cannot be found is taken to stand this many pieces before the first button for buying. */
const NAME_TO_BUTTON = 15;
export const BESIDE = 30;

/** The names by which the page's product may go. */
export function listProductNames({ heading, content }: PageText): string[] {
  return heading ? [heading.text, ...readTitles(content)] : readTitles(content);
}

/** With `first`, that place leads, and is followed only by the product's own. */
export function findMentions({ shown, stated }: PageEvidence, amount: string, first?: ShownAmount): Mentions {
  const places = shown.filter((each) => each.amount === amount);
  return {
    amount,
    shown: first ? [first, ...places.filter((each) => each !== first && each.isOwn)] : places,
    stated: stated.filter(({ offer }) => offer.amount === amount),
  };
}

/** The evidence in a passage, whose amounts have been found, and in some kinds of the page's data. */
export function gatherEvidence(
  part: PageText,
  amounts: AmountCandidate[],
  sources: DataSource[],
): PageEvidence {
  const { content, heading, pieces } = part;
  const button = heading ? undefined : findCues(pieces, []).find(({ says }) => says === 'buy');
  const origin = heading
    ? positionOf(pieces, heading.node.index)
    : Math.max(0, (button?.position ?? 0) - NAME_TO_BUTTON);
  const cards = new CardFinder(content.page.url, heading?.node, amounts);
  const shown = amounts
    .map((candidate) => new ShownAmount(cards, candidate, origin))
    .sort((one, other) => one.distance - other.distance)
    .slice(0, MOST_SHOWN);

  const wanted = new Uint8Array(pieces.length).fill(1, Math.max(0, origin - BESIDE), origin + CUE_REACH.name);
  for (const { offset } of shown
    .filter((each) => !wanted[origin + each.offset] && each.isOwn)
    .slice(0, BESIDE))
    wanted.fill(1, Math.max(0, origin + offset - 3), origin + offset + CUE_REACH.amount);
  const cues = findCues(pieces, wanted)
    .filter(({ node }) => node.region?.kind !== 'footer')
    .map((cue) => ({ ...cue, place: new Placement(cards, cue.node, cue.position - origin) }));
  const stated = readDataOffers(content, sources, listProductNames(part), shown);
  return { ...part, origin, cards, shown, stated, cues };
}

/** The evidence in all of a page. App state is slow to parse, so it is read only if the rest has no clear price. */
export function gatherPageEvidence(
  content: Content,
  known?: ProductHeading,
  sources: DataSource[] = [],
): PageEvidence {
  const isMarkup = content.format === 'html';
  const heading = known ?? findHeading(content);
  const part = { content, money: content.money, heading, pieces: isMarkup ? content.tree.pieces : [] };
  const amounts = isMarkup ? pageAmounts(content) : [];
  const evidence = gatherEvidence(part, amounts, [...SYNTAXES, 'script', 'attribute']);
  const { shown, stated } = evidence;
  const isPlain = (each: ShownAmount): boolean =>
    each.offset >= 0 &&
    each.offset < BESIDE &&
    each.isOwn &&
    !each.card &&
    !each.label.role &&
    !each.node.region;
  const isPriced = stated.some((each) => each.offer.amount && isStandard(each)) || shown.some(isPlain);
  if (isPriced && !sources.includes('state')) return evidence;

  const state = readDataOffers(content, ['state'], listProductNames(evidence), shown);
  // The state has the scripts' numbers too, and knows whose they are and in what unit.
  const others = stated.filter(({ source }) => source !== 'script' || state.length === 0);
  return { ...evidence, stated: [...others, ...state] };
}
