import { TidemarkError } from '../../error.ts';
import { type Content, openContent } from '../page/content.ts';
import { parseStrictly } from '../page/data/json.ts';
import type { FieldHint } from '../hints/hints.ts';
import { matchOf } from '../hints/by-css.ts';
import { byExample } from '../hints/by-example.ts';
import { isScalar } from '../hints/data-matches.ts';
import { hintFor } from '../hints/hint-for.ts';
import { jsonTokens } from '../page/data/json-tokens.ts';
import type { HintMatch } from '../hints/match.ts';
import type { Page } from '../page/page.ts';
import { cellsWhere, matchesAt } from '../table/grid.ts';
import { gridsOf } from '../table/grids.ts';
import {
  type Line,
  linesOf,
  locate,
  overlaps,
  type Run,
  type Span,
  spanOf,
} from '../../extract/text/lines.ts';
import { attributeRuns } from './markup-blocks.ts';
import { valuesIn } from './outline.ts';

const LONGEST_LINE = 2000;
const LONGEST_EXAMPLE = 200;

/** Pointing at a key means its value. */
function inJson(content: Content, point: Span): FieldHint | undefined {
  let isKeyOfNext = false;
  for (const token of jsonTokens(content.text)) {
    if (token.role === 'value' && (isKeyOfNext || overlaps(token, point))) {
      const value = parseStrictly(content.text.slice(token.start, token.end));
      return isScalar(value) ? hintFor(content, { text: String(value), path: [...token.path] }) : undefined;
    }
    if (token.start >= point.end) break;
    isKeyOfNext = token.role === 'key' && overlaps(token, point);
  }
  return undefined;
}

function inCsv(content: Content, point: Span): FieldHint | undefined {
  const [grid] = gridsOf(content);
  if (!grid) return undefined;
  const cells = cellsWhere(grid, ({ column, row }) =>
    overlaps(grid.place(column, row).span ?? { start: 0, end: 0 }, point),
  );
  const [match] = matchesAt(content, grid, cells);
  return match && hintFor(content, match);
}

/** The amount, time or figure at the point; or else the words there, up to the next such value or element. */
function matchInLine(line: Line, run: Run, point: Span): HintMatch {
  const matchOfRange = ({ start, end }: Span): HintMatch => ({
    text: line.text.slice(start, end).trim(),
    ...locate(line, start, end),
  });
  const range = { start: run.from, end: run.from + run.text.length };
  for (const value of valuesIn(line.text.slice(0, LONGEST_LINE))) {
    if (!overlaps(value, range)) continue;
    const { span } = locate(line, value.start, value.end);
    if (overlaps(span, point)) return matchOfRange(value);
    if (span.end <= point.start) range.start = value.end;
    else range.end = value.start;
  }
  return matchOfRange(range);
}

function hintForText(content: Content, match: HintMatch): FieldHint | undefined {
  const fillsElement = match.element !== undefined && matchOf(match.element).text === match.text;
  const isExample = !fillsElement && match.text !== '' && match.text.length <= LONGEST_EXAMPLE;
  const [first] = isExample ? byExample(content, match.text) : [];
  const isFirst = first?.span !== undefined && match.span !== undefined && overlaps(first.span, match.span);
  return isFirst ? { by: 'example', value: match.text } : hintFor(content, match);
}

function inMarkup(content: Content, point: Span): FieldHint | undefined {
  const node = content.document.nodeAtOffset(point.start);
  if (node.type === 'element' && content.format === 'xml') {
    const attribute = attributeRuns(node).find(({ run }) => overlaps(run, point))?.name;
    const hint = hintFor(content, matchOf(node));
    return hint?.by === 'css' && attribute ? { ...hint, attribute } : hint;
  }
  for (const line of linesOf(content.document)) {
    const run = line.runs.find(({ node: text }) => overlaps(spanOf(text), point));
    if (run) return hintForText(content, matchInLine(line, run, point));
  }
  return undefined;
}

/** The hint that leads to what a person pointed at: pass the `start` of a run of the page's outline. */
export function hintAt(page: Page, offset: number): FieldHint {
  const content = openContent(page);
  const find = content.format === 'json' ? inJson : content.format === 'csv' ? inCsv : inMarkup;
  const isInPage = Number.isInteger(offset) && offset >= 0 && offset < content.text.length;
  const hint = isInPage ? find(content, { start: offset, end: offset + 1 }) : undefined;
  if (hint) return hint;
  throw new TidemarkError('invalid', 'There is no value at that place; point at text that the page shows.');
}
