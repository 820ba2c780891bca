import type { Content } from '../page/content.ts';
import type { FieldHint } from './hints.ts';
import { gridsOf } from '../table/grids.ts';
import { type Grid, matchesAt } from '../table/grid.ts';
import { nameKey } from '../../text/tidy.ts';
import type { HintMatch } from './match.ts';

function rowsLabelled(grid: Grid, label: string): number[] {
  const wanted = nameKey(label);
  for (const column of grid.headers.keys()) {
    const rows = grid.dataRows.filter((row) => nameKey(grid.text(column, row)) === wanted);
    if (rows.length > 0) return rows;
  }
  return [];
}

export function byCell(content: Content, hint: Extract<FieldHint, { by: 'cell' }>): HintMatch[] {
  const grid = gridsOf(content)[hint.table];
  if (!grid) return [];
  const column =
    typeof hint.column === 'number' ? hint.column : grid.headers.map(nameKey).indexOf(nameKey(hint.column));
  const rows = typeof hint.row === 'number' ? [hint.row] : rowsLabelled(grid, hint.row);
  if (column < 0 || column >= grid.headers.length) return [];

  const cells = rows.filter((row) => row < grid.rowCount).map((row) => ({ column, row }));
  return matchesAt(content, grid, cells);
}
