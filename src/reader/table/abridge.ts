import type { Content } from '../page/content.ts';
import { openContent } from '../page/open.ts';
import { matchesAt } from './grids.ts';
import { findMainTable } from './main-table.ts';

const KEPT_ROWS = 1000;

/** A page without most rows of its main table, if that is very long. It is of the same kind, and quicker to try as each. */
export function abridge(content: Content): Content | undefined {
  const grid = findMainTable(content);
  if (!grid || grid.dataRows.length < 2 * KEPT_ROWS) return undefined;
  // Two cells of one column stand at like places in the syntax of any format, so what lies between them can go.
  const cells = [KEPT_ROWS, -1].map((at) => ({
    column: grid.headers.length - 1,
    row: grid.dataRows.at(at)!,
  }));
  const [from, to] = matchesAt(content, grid, cells).map(({ span }) => span);
  if (!from || !to || from.start > to.start) return undefined;
  // The byte order mark outranks the encoding that the page declares.
  const body = Buffer.from(`\ufeff${content.text.slice(0, from.start)}${content.text.slice(to.start)}`);
  const abridged = openContent({ ...content.page, body });
  return findMainTable(abridged)?.headers.join() === grid.headers.join() ? abridged : undefined;
}
