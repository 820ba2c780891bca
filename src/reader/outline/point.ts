import { TidemarkError } from '../../error.ts';
import { type Content, openContent } from '../page/content.ts';
import type { DataNode } from '../page/data-tree.ts';
import { jsonTokens } from '../page/data/json-tokens.ts';
import type { Page } from '../page/page.ts';
import type { Span } from '../page/tree.ts';
import { byExample } from '../hints/by-example.ts';
import { hintFor } from '../hints/hint-for.ts';
import type { FieldHint } from '../hints/hints.ts';
import { followPaths, isPlain } from '../hints/in-data.ts';
import { type Line, matchInLine, shownLines } from '../hints/lines.ts';
import { type HintMatch, matchesOfValues, matchOfElement, overlaps, sharePlace } from '../hints/match.ts';
import { attributeRuns } from './blocks.ts';
import { valuesIn } from './outline.ts';

const LONGEST_LINE = 2000;
const LONGEST_EXAMPLE = 200;

/** Pointing at a key means its value. */
function findInJson({ text, tree }: Content, point: Span): DataNode | undefined {
  const token = jsonTokens(text).find(({ end }) => end > point.start);
  const isMember = token && overlaps(token, point) && (token.role === 'key' || token.role === 'value');
  return isMember ? followPaths(tree.root as DataNode, [token.path]).find(isPlain) : undefined;
}

function inData(content: Content, point: Span): FieldHint | undefined {
  const { tree } = content;
  const node =
    content.format === 'json'
      ? findInJson(content, point)
      : tree.pieces[tree.spansOf(tree.pieces).findIndex((span) => span && overlaps(span, point))]?.node;
  return node && hintFor(content, matchesOfValues(content, [node as DataNode])[0]!);
}

function inXml(content: Content, point: Span): FieldHint | undefined {
  const node = content.document.nodeAtOffset(point.start);
  const element = node.type === 'element' ? node : node.parentElement;
  const hint = element && hintFor(content, matchOfElement(content, element));
  const attribute = element && attributeRuns(element).find(({ run }) => overlaps(run, point))?.name;
  return hint?.by === 'css' && attribute ? { ...hint, attribute } : hint;
}

/** The amount, time or figure at the point; or else the words there, up to the next such value or element. */
function findInLine(line: Line, piece: number, point: Span): HintMatch {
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
  const content = openContent(page);
  const find = content.format === 'html' ? inHtml : content.format === 'xml' ? inXml : inData;
  const isInPage = Number.isInteger(offset) && offset >= 0 && offset < content.text.length;
  const hint = isInPage ? find(content, { start: offset, end: offset + 1 }) : undefined;
  if (hint) return hint;
  throw new TidemarkError('invalid', 'There is no value at that place; point at text that the page shows.');
}
