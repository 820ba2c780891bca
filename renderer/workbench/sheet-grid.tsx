import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useId } from 'react';
import type { CellPosition } from '../../src/reader/table/grid.ts';
import type { TableSlice, SheetCell } from '../../src/tracker/workbench/tables.ts';
import { Button } from '../components/button.tsx';
import { formatCount, formatNumber } from '../../src/text/format-number.ts';

const STEPS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

interface SheetGridProps {
  label: string;
  sheet: TableSlice;
  rowCount: number;
  onTurn: (firstRow: number) => void;
  /** A page's table has numbered columns, and its cells can be picked. */
  picking?: { at: CellPosition | undefined; onPick: (position: CellPosition) => void };
  note?: string;
}

function covers({ column, columnSpan = 1, rowSpan = 1 }: SheetCell, row: number, at: CellPosition): boolean {
  return at.column >= column && at.column < column + columnSpan && at.row >= row && at.row < row + rowSpan;
}

function CellText({ text, columnSpan = 1, rowSpan = 1 }: SheetCell): ReactNode {
  return (
    <>
      <bdi>{text}</bdi>
      {columnSpan * rowSpan > 1 && <small title="Columns × rows">{` ${columnSpan}×${rowSpan}`}</small>}
    </>
  );
}

function Pager({ sheet: { firstRow, size, rows }, rowCount, onTurn, note }: SheetGridProps): ReactNode {
  const end = firstRow + rows.length;
  return (
    <div className="pane-footer row muted small">
      <span role="status">
        {formatCount(rowCount, 'row')}
        {note}
      </span>
      {rowCount > size && (
        <span className="push row numeric">
          {formatNumber(firstRow)}–{formatNumber(end - 1)}
          <Button
            variant="quiet"
            icon={ChevronLeft}
            aria-label="Earlier rows"
            isDisabled={firstRow === 0}
            onPress={() => onTurn(firstRow - size)}
          />
          <Button
            variant="quiet"
            icon={ChevronRight}
            aria-label="Later rows"
            isDisabled={end === rowCount}
            onPress={() => onTurn(end)}
          />
        </span>
      )}
    </div>
  );
}

/** One sheet of a table, with its coordinates, which count from 0 as hints do. */
export function SheetGrid(props: SheetGridProps): ReactNode {
  const { label, sheet, picking } = props;
  const { firstRow, headers, rows } = sheet;
  const currentId = useId();
  const at =
    picking?.at && picking.at.row >= firstRow && picking.at.row < firstRow + rows.length
      ? picking.at
      : undefined;
  useEffect(() => {
    document.getElementById(currentId)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [currentId, at]);

  const move = (event: KeyboardEvent): void => {
    const [across, down] = STEPS.get(event.key) ?? [];
    if (!picking || across === undefined || down === undefined) return;
    event.preventDefault();
    const next = at ? { column: at.column + across, row: at.row + down } : { column: 0, row: firstRow };
    if (next.column in headers && next.row - firstRow in rows) picking.onPick(next);
  };
  const cellOf = (cell: SheetCell, row: number): ReactNode => {
    const isCurrent = at && covers(cell, row, at);
    return (
      <td
        key={cell.column}
        id={isCurrent ? currentId : undefined}
        aria-selected={isCurrent}
        data-header={cell.isHeader || undefined}
        colSpan={cell.columnSpan}
        rowSpan={cell.rowSpan}
        onClick={() => picking?.onPick({ column: cell.column, row })}
      >
        <CellText {...cell} />
      </td>
    );
  };

  return (
    <div className="pane">
      <div key={firstRow} className="sheet" tabIndex={picking ? undefined : 0}>
        <table
          aria-label={label}
          {...(picking && { role: 'grid', tabIndex: 0 })}
          aria-activedescendant={at && currentId}
          onKeyDown={move}
        >
          <thead>
            <tr>
              <td />
              {headers.map((header, column) => (
                <th key={column} scope="col" title={header}>
                  {picking ? column : header}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, offset) => (
              <tr key={offset}>
                <th scope="row">{firstRow + offset}</th>
                {cells.map((cell) => cellOf(cell, firstRow + offset))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Pager {...props} />
    </div>
  );
}
