import { TidemarkError } from '../../error.ts';
import type { Content } from '../page/content.ts';
import type { FieldHint } from './hints.ts';
import { counted, quoted } from '../../text/phrases.ts';
import { nameKey, tidy } from '../../text/tidy.ts';
import { findGrids, matchesAt } from '../table/grids.ts';
import { findRows } from '../table/row-labels.ts';
import { byExample } from './by-example.ts';
import { byJsonPath } from './by-jsonpath.ts';
import { byLabel } from './by-label.ts';
import { byPattern } from './by-pattern.ts';
import { checkHint } from './check.ts';
import { type HintMatch, matchOfElement, MOST_MATCHES } from './match.ts';

export type { HintMatch } from './match.ts';

function byCss(content: Content, { selector, attribute }: Extract<FieldHint, { by: 'css' }>): HintMatch[] {
  return content.document
    .select(selector)
    .slice(0, MOST_MATCHES)
    .flatMap((element) => {
      if (!attribute) return matchOfElement(content, element);
      const value = element.attribute(attribute);
      return value === undefined ? [] : matchOfElement(content, element, tidy(value));
    });
}

function byCell(content: Content, hint: Extract<FieldHint, { by: 'cell' }>): HintMatch[] {
  const grid = findGrids(content)[hint.table];
  if (!grid) return [];
  const column =
    typeof hint.column === 'number' ? hint.column : grid.headers.map(nameKey).indexOf(nameKey(hint.column));
  if (column < 0 || column >= grid.headers.length) return [];
  const rows = typeof hint.row === 'number' ? [hint.row] : findRows(grid, hint.row);
  const cells = rows.filter((row) => row < grid.rowCount).map((row) => ({ column, row }));
  return matchesAt(content, grid, cells);
}

/** Everything that a hint leads to, in page order; for an example, the likeliest first. Throws only if the hint is malformed. */
export function resolveHint(content: Content, hint: FieldHint): HintMatch[] {
  checkHint(hint);
  switch (hint.by) {
    case 'css':
      return byCss(content, hint);
    case 'label':
      return byLabel(content, hint.label);
    case 'cell':
      return byCell(content, hint);
    case 'pattern':
      return byPattern(content, hint.pattern);
    case 'jsonpath':
      return byJsonPath(content, hint.path);
    case 'example':
      return byExample(content, hint.value);
  }
}

function coordinate(value: number | string): string {
  return typeof value === 'number' ? String(value) : quoted(value);
}

/** Why a hint leads nowhere, as a clause in lower case. */
export function whyNoMatch(content: Content, hint: FieldHint): string {
  switch (hint.by) {
    case 'css':
      if (content.format === 'json') return 'the page is JSON, which takes a JSONPath and no CSS selector';
      if (hint.attribute)
        return `nothing that ${quoted(hint.selector)} selects has the attribute ${quoted(hint.attribute)}`;
      return `the selector ${quoted(hint.selector)} matches no text`;
    case 'label':
      return `no value is labelled ${quoted(hint.label)}`;
    case 'cell': {
      const { length } = findGrids(content);
      if (hint.table >= length)
        return `there is no table ${hint.table}, as the page has ${counted(length, 'table')}, counted from 0`;
      return `table ${hint.table} has nothing in column ${coordinate(hint.column)} and row ${coordinate(hint.row)}`;
    }
    case 'pattern':
      return `the pattern ${quoted(hint.pattern)} matches nothing`;
    case 'jsonpath':
      return `the JSONPath ${quoted(hint.path)} leads to no text or number`;
    case 'example':
      return `the page does not show ${quoted(hint.value)}`;
  }
}

/** The first value that a hint leads to. Throws, saying why, if there is none. */
export function requireHint(content: Content, field: string, hint: FieldHint): HintMatch {
  const match = resolveHint(content, hint).find(({ text }) => text !== '');
  if (match) return match;
  throw new TidemarkError('invalid', `The ${field} was not found: ${whyNoMatch(content, hint)}.`);
}
