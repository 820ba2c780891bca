import { findAmounts, type Money } from '../../values/money.ts';
import type { Content } from '../page/content.ts';
import { isShown } from '../page/text.ts';
import type { Span } from '../page/tree.ts';
import { fold, tidy } from '../../text/tidy.ts';
import { textOfValue, valuesWhere } from './in-data.ts';
import { matchInLine, shownLines, type TextLine, toLines } from './lines.ts';
import { type HintMatch, matchOfElement, MOST_MATCHES } from './match.ts';

type SpanFinder = (text: string) => Span[];

const ENDS_IN_WORD = /(?:[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]|\d[.,:])$/u;
const OPENS_WITH_WORD = /^(?:[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]|[.,:]\d)/u;
const BEYOND_A_NUMBER = { before: /\d[.,:]?$/, after: /^[.,:]?\d/ };
/** What counts against a match, in characters of other text beside it. */
const PENALTY = { mostOtherText: 40, inRegion: 50, struck: 100 };

/** Whether the span is no mere part of a longer word or number. A unit may touch a number. */
function standsAlone(text: string, { start, end }: Span): boolean {
  const before = /\d/.test(text.charAt(start)) ? BEYOND_A_NUMBER.before : ENDS_IN_WORD;
  const after = /\d/.test(text.charAt(end - 1)) ? BEYOND_A_NUMBER.after : OPENS_WITH_WORD;
  return !before.test(text.slice(Math.max(0, start - 2), start)) && !after.test(text.slice(end, end + 2));
}

/** Finds the example as it is written, and an amount however it is written: "1299" finds "1.299,00 €". */
function makeSpanFinder(example: string): SpanFinder {
  const literal = new RegExp(RegExp.escape(example), 'gi');
  const folded = fold(example);
  const wanted: Money | undefined = findAmounts(example).find(
    ({ start, end }) => end - start === example.length,
  );
  return (text) => {
    const amounts = wanted && /\p{Nd}/u.test(text) ? findAmounts(text) : [];
    const equal = amounts.filter((money) => money.amount === wanted?.amount && standsAlone(text, money));
    if (equal.length > 0) return equal;
    if (text.length <= 2 * example.length && fold(text) === folded) return [{ start: 0, end: text.length }];
    const spans = [...text.matchAll(literal)].map(({ index }) => ({
      start: index,
      end: index + example.length,
    }));
    return spans.filter((span) => standsAlone(text, span));
  };
}

function penaltyOf(match: HintMatch, line: TextLine): number {
  const node = match.node!;
  const fillsElement = node.end - node.index <= 2 && tidy(match.element!.textContent) === match.text;
  const otherText = fillsElement ? 0 : Math.min(line.text.length - match.text.length, PENALTY.mostOtherText);
  return otherText + (node.region ? PENALTY.inRegion : 0) + (node.isStruck ? PENALTY.struck : 0);
}

function inLines(lines: TextLine[], find: SpanFinder): HintMatch[] {
  const found: { match: HintMatch; penalty: number }[] = [];
  for (const line of lines) {
    for (const { start, end } of find(line.text).slice(0, MOST_MATCHES - found.length)) {
      const match = matchInLine(line, start, end);
      found.push({ match, penalty: penaltyOf(match, line) });
    }
  }
  return found.sort((one, other) => one.penalty - other.penalty).map(({ match }) => match);
}

/** The places that show a value, the likeliest first: on its own, not struck through, not in a sidebar. */
export function byExample(content: Content, value: string): HintMatch[] {
  const { tree, format } = content;
  const find = makeSpanFinder(tidy(value));
  const shown = inLines(shownLines(tree), find);
  if (shown.length > 0) return shown;

  const isWanted = (text: string): boolean =>
    find(text).some(({ start, end }) => 2 * (end - start) >= text.length);
  const inData = valuesWhere(content, (node) => isWanted(textOfValue(node)));
  if (format !== 'html') return inData;
  const attributes = content.document
    .select('[content], input[value]')
    .map((element) => matchOfElement(content, element));
  const unseen = [...attributes.filter(({ text }) => isWanted(text)), ...inData];
  // The user sees it, so a script may have revealed it.
  return unseen.length > 0
    ? unseen
    : inLines(toLines(tree.pieces.filter(({ node }) => !isShown(node))), find);
}
