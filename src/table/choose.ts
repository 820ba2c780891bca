import { TidemarkError } from '../error.ts';
import { collapseWhitespace } from '../text/whitespace.ts';
import { type Document, type Element, parse, type Pattern } from '../markup/index.ts';
import { keepShapes } from '../markup/keep-shapes.ts';
import { compilePattern } from '../markup/search.ts';
import { isTable } from './rows.ts';
import { Table, type TableOptions } from './table.ts';

/** A table must meet every condition that is given. */
export interface TableQuery {
  /** Its `id` or `name`. */
  id?: string | undefined;
  /** A string must be the whole name or value, in any case. */
  attribute?: Pattern | undefined;
  value?: Pattern | undefined;
  /** Text anywhere in it. Of nested tables that hold the text, the innermost is meant. */
  text?: Pattern | undefined;
  /** Which of the tables that meet the other conditions, from 0. */
  index?: number | undefined;
}

function tableSpecimens(): unknown {
  return tables(parse('<table><td>text'))[0]!.cell(0, 0);
}

/** Every `<table>` and ARIA grid inside, in document order, nested ones included. */
export function tables(root: Document | Element, options?: TableOptions): Table[] {
  keepShapes(tableSpecimens);
  return root
    .select('table, [role]')
    .filter((element) => isTable(element.document, element.index) && !wrapsTable(element))
    .map((element) => new Table(element, options));
}

/** Widgets put `role="grid"` on a box around a real table, which must not count twice. */
function wrapsTable(element: Element): boolean {
  if (element.tag === 'table') return false;
  const first = element.selectFirst('table, [role="row"]');
  return first?.tag === 'table' && element.nthTag('table', 1) === undefined;
}

/** The table that an element is, or else the nearest one around it. */
export function tableOf(element: Element, options?: TableOptions): Table {
  let table: Element | undefined = element;
  while (table && !isTable(table.document, table.index)) table = table.parentElement;
  if (!table) throw new TidemarkError('invalid', `This <${element.tag}> is neither a table nor inside one.`);
  return new Table(table, options);
}

export function findTable(
  root: Document | Element,
  query: TableQuery,
  options?: TableOptions,
): Table | undefined {
  const { id, attribute, value, text, index = 0 } = query;
  let found = tables(root, options);
  if (id !== undefined) {
    found = found.filter(({ element }) => element.attribute('id') === id || element.attribute('name') === id);
  }
  if (attribute !== undefined || value !== undefined) {
    const isName = compilePattern(attribute ?? /^/, 'whole');
    const isValue = compilePattern(value ?? /^/, 'whole');
    found = found.filter(({ element }) =>
      element.attributes.some((own) => isName(own.name) && isValue(own.value)),
    );
  }
  if (text !== undefined) {
    const hasText = compilePattern(text, 'part');
    found = found
      .filter(({ element }) => hasText(collapseWhitespace(element.toText())))
      .filter(
        ({ element }, position, all) => !all[position + 1] || !element.contains(all[position + 1]!.element),
      );
  }
  return found[index];
}
