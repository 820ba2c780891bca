import { TidemarkError } from '../../error.ts';
import type { Content } from '../page/content.ts';
import type { DataTree } from '../page/data-tree.ts';
import { openContent } from '../page/open.ts';
import type { Page } from '../page/page.ts';
import { overlaps, type Span } from '../page/tree.ts';
import { byExample } from '../hints/by-example.ts';
import { hintFor } from '../hints/hint-for.ts';
import type { FieldHint } from '../hints/hints.ts';
import { isLeaf, matchesOfValues } from '../hints/in-data.ts';
import { matchInLine, shownLines, type TextLine } from '../hints/lines.ts';
import { type HintMatch, matchOfElement, sharePlace } from '../hints/match.ts';
import { bestOf } from '../statistics.ts';
import { valuesIn } from './outline.ts';

const LONGEST_LINE = 2000;
const LONGEST_EXAMPLE = 200;

/** Pointing at a key means its value. */
function inData(content: Content, point: Span): FieldHint | undefined {
  const values = matchesOfValues(content, (content.tree as DataTree).nodes.filter(isLeaf));
  const next = bestOf(values, ({ span }) => (span && span.end > point.start ? -span.end : -Infinity));
  const isOwn = next && !/[\n,{}[\]]/.test(content.text.slice(point.start, next.span!.start));
  return isOwn ? hintFor(content, next) : undefined;
}

/** The amount, time or figure at the point; or else the words there, up to the next such value or element. */
function findInLine(line: TextLine, piece: number, point: Span): HintMatch {
  const range = { start: line.ends[piece - 1] ?? 0, end: line.ends[piece]! };
  for (const value of valuesIn(line.text.slice(0, LONGEST_LINE)).filter((each) => overlaps(each, range))) {
    const match = matchInLine(line, value.start, value.end);
    if (overlaps(match.span!, point)) return match;
    if (match.span!.end <= point.start) range.start = Math.max(range.start, value.end);
    else range.end = Math.min(range.end, value.start);
  }
  return matchInLine(line, range.start, range.end);
}

function inHtml(content: Content, point: Span): FieldHint | undefined {
  const { tree, document } = content;
  const { index } = document.nodeAtOffset(point.start);
  for (const line of shownLines(tree)) {
    const piece = line.pieces.findIndex(
      (each) => each.index === index && tree.spansOf([each])[0]!.end > point.start,
    );
    if (piece < 0) continue;
    const match = findInLine(line, piece, point);
    const { text, element } = match;
    const isExample =
      text !== '' && text.length <= LONGEST_EXAMPLE && matchOfElement(content, element!).text !== text;
    const [first] = isExample ? byExample(content, text) : [];
    return first && sharePlace(first, match) ? { by: 'example', value: text } : hintFor(content, match);
  }
  return undefined;
}

/** The hint that leads to what a person pointed at: pass the `start` of a run of the page's outline. */
export function hintAt(page: Page, offset: number): FieldHint {
  return hintIn(openContent(page), offset);
}

export function hintIn(content: Content, offset: number): FieldHint {
  const find = content.tree.isData ? inData : inHtml;
  const isInPage = Number.isInteger(offset) && offset >= 0 && offset < content.text.length;
  const hint = isInPage ? find(content, { start: offset, end: offset + 1 }) : undefined;
  if (hint) return hint;
  throw new TidemarkError('invalid', 'There is no value at that place; point at text that the page shows.');
}
