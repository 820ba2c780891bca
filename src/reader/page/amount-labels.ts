import { AMOUNT_WORDS } from '../lexicon/amounts.ts';
import type { ConceptOf } from '../lexicon/lexicon.ts';
import type { AmountCandidate } from './amounts.ts';

export type AmountConcept = ConceptOf<typeof AMOUNT_WORDS>;

/** The words around an amount, up to the amounts beside it. */
export interface AmountLabels {
  /** On its own line. */
  before: string;
  after: string;
  /** The line above, if that is short and nothing stands before the amount on its own. */
  above: string;
}

/** Labels under which an amount may still be a price, but cannot be compared with a price that lacks them. */
export const OTHER_TERMS: ReadonlySet<string | undefined> = new Set<AmountConcept>([
  'beforeTax',
  'conditional',
  'instalment',
  'measure',
  'secondHand',
]);

const REACH = { before: 40, after: 28 };
const LONGEST_LINE_ABOVE = 40;
/** A word further from an amount than this is about something else. */
const NEAR_WORDS = { before: 2, after: 2 };

/** The text of a line up to an offset in one of its pieces, and the position at which that line starts. */
function readBack({ pieces, previous }: AmountCandidate, from: number, offset?: number): [string, number] {
  let text = '';
  for (let at = from; at >= 0; at--) {
    const piece = pieces[at]!;
    const end = at === from && offset !== undefined ? offset : piece.text.length;
    const start = Math.max(at === previous?.last ? previous.end : 0, end - REACH.before - 1);
    text = `${piece.text.slice(start, end)} ${text}`;
    if (at === previous?.last || text.length > REACH.before) break;
    if (piece.gap === 'line') return [text.trim(), at];
  }
  return [text.trim(), 0];
}

function readOn({ pieces, last, end, next }: AmountCandidate): string {
  let text = '';
  for (let at = last; at < pieces.length && text.length < REACH.after; at++) {
    if (at > last && pieces[at]!.gap === 'line') break;
    const start = at === last ? end : 0;
    text += ` ${pieces[at]!.text.slice(start, Math.min(at === next?.first ? next.start : Infinity, start + REACH.after))}`;
    if (at === next?.first) break;
  }
  return text.trim();
}

export function readAmountLabels(amount: AmountCandidate): AmountLabels {
  const [before, opening] = readBack(amount, amount.first, amount.start);
  const looksAbove = opening > 0 && opening - 1 !== amount.previous?.last && !/\p{L}/u.test(before);
  const [above] = looksAbove && !amount.node.tree.isData ? readBack(amount, opening - 1) : [''];
  return { before, after: readOn(amount), above: above.length > LONGEST_LINE_ABOVE ? '' : above };
}

function conceptsAtEnd(text: string): AmountConcept[] {
  const matches = AMOUNT_WORDS.find(text);
  const last = matches.findLast(({ concepts }) => !concepts.includes('price'));
  const near = matches.filter(
    (match) => match.rest <= NEAR_WORDS.before || (match === last && match.rest < 6),
  );
  return near.flatMap(({ concepts }) => concepts);
}

function conceptsAtStart(text: string): AmountConcept[] {
  // In "$10 Shipping: $5" the word is the label of the next amount.
  if (/^[^:\d]{1,20}:$/.test(text)) return [];
  const near = AMOUNT_WORDS.find(text).filter(({ from }) => from <= NEAR_WORDS.after);
  return near.flatMap(({ concepts }) => concepts);
}

/** What the words nearest to an amount say that it is. */
export function readLabelConcepts(
  amount: AmountCandidate,
  { before, after, above }: AmountLabels = readAmountLabels(amount),
): Record<keyof AmountLabels, AmountConcept[]> {
  const { tree } = amount.node;
  return {
    before: before ? tree.cached(conceptsAtEnd, before) : [],
    after: after ? tree.cached(conceptsAtStart, after) : [],
    above: above ? tree.cached(conceptsAtEnd, above) : [],
  };
}
