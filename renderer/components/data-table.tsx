import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp } from 'lucide-react';
import {
  type KeyboardEvent,
  memo,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import './data-table.css';

export interface Column<Row, SortKey extends string = never> {
  header: string;
  hideHeader?: boolean;
  /** Drawn in place of the header's text. */
  headerContent?: ReactNode;
  cell: (row: Row) => ReactNode;
  /** In pixels. Columns without one share the rest. */
  width?: number;
  align?: 'end';
  /** The narrowest table that still has room for it. */
  from?: 'medium' | 'wide';
  sortKey?: SortKey;
}

export interface Sort<SortKey extends string> {
  key: SortKey;
  descending: boolean;
}

interface Sorting<SortKey extends string> {
  sort?: Sort<SortKey>;
  onSort?: (sort: Sort<SortKey>) => void;
}

interface DataTableProps<Row, SortKey extends string> extends Sorting<SortKey> {
  label: string;
  columns: Column<Row, SortKey>[];
  rows: readonly Row[];
  rowKey: (row: Row, index: number) => string | number;
  /** For columns that a page decides: below this many pixels each, the table scrolls sideways. */
  leastColumnWidth?: number;
  /** For rows of several lines: their usual height in pixels. Few of those are drawn at a time. */
  rowHeight?: number;
  /** Called when the last row comes near, to load more. */
  onEndReached?: () => void;
}

const USUAL_ROW_HEIGHT = 44;
const HEIGHT_BEYOND_VIEW = 880;
/** A table that is complete and no longer than this is drawn whole, so it also works inside a dialog. */
const MOST_ROWS_WHOLE = 200;

function HeaderCell<Row, SortKey extends string>({
  column,
  sort,
  onSort,
}: Sorting<SortKey> & { column: Column<Row, SortKey> }): ReactNode {
  const { sortKey } = column;
  const current = sort?.key === sortKey ? sort : undefined;
  const Arrow = current?.descending ? ArrowDown : ArrowUp;
  return (
    <th
      scope="col"
      style={{ width: column.width }}
      data-align={column.align}
      data-from={column.from}
      aria-sort={current && (current.descending ? 'descending' : 'ascending')}
    >
      {sortKey && onSort ? (
        <button
          type="button"
          onClick={() => onSort({ key: sortKey, descending: current?.descending === false })}
        >
          {column.header}
          {current && <Arrow />}
        </button>
      ) : (
        <span className={column.hideHeader ? 'visually-hidden' : undefined}>
          {column.headerContent ?? column.header}
        </span>
      )}
    </th>
  );
}

/** The up and down keys move from one row's link to the next row's. */
function moveBetweenRows(event: KeyboardEvent): void {
  if (!(event.target instanceof HTMLAnchorElement)) return;
  const row = event.target.closest('tr');
  const neighbours = new Map([
    ['ArrowDown', row?.nextElementSibling],
    ['ArrowUp', row?.previousElementSibling],
  ]);
  const link = neighbours.get(event.key)?.querySelector('a');
  if (!link) return;
  event.preventDefault();
  link.focus();
}

function RowCells<Row>({ columns, row }: { columns: Column<Row, string>[]; row: Row }): ReactNode {
  return columns.map((column) => (
    <td key={column.header} data-align={column.align} data-from={column.from}>
      {column.cell(row)}
    </td>
  ));
}

/** Scrolling draws only the rows that come into view. */
const Cells = memo(RowCells) as typeof RowCells;

function Spacer({ height }: { height: number }): ReactNode {
  return height > 0 && <tr aria-hidden style={{ height }} />;
}

/** A table of any length: only the rows near the window's view are in the document. */
export function DataTable<Row, SortKey extends string = never>(
  props: DataTableProps<Row, SortKey>,
): ReactNode {
  const { label, columns, rows, rowKey, sort, onSort, leastColumnWidth, rowHeight, onEndReached } = props;
  const isWhole = !onEndReached && !rowHeight && rows.length <= MOST_ROWS_WHOLE;
  const usualHeight = rowHeight ?? USUAL_ROW_HEIGHT;
  const body = useRef<HTMLTableSectionElement>(null);
  const [top, setTop] = useState(0);
  // oxlint-disable-next-line react/incompatible-library -- the build does not use the React Compiler
  const virtualizer = useWindowVirtualizer({
    count: rows.length,
    estimateSize: () => usualHeight,
    overscan: isWhole ? MOST_ROWS_WHOLE : Math.ceil(HEIGHT_BEYOND_VIEW / usualHeight),
    scrollMargin: top,
  });
  const items = virtualizer.getVirtualItems();
  const [first, last] = [items[0], items.at(-1)];

  useLayoutEffect(() => {
    setTop(Math.round((body.current?.getBoundingClientRect().top ?? 0) + window.scrollY));
  }, [first?.index, rows]);

  useEffect(() => {
    if (last?.index === rows.length - 1) onEndReached?.();
  }, [last?.index, rows.length, onEndReached]);

  return (
    <div
      className="data-table"
      data-scrolls-sideways={leastColumnWidth}
      tabIndex={leastColumnWidth ? 0 : undefined}
    >
      <table
        style={{ minWidth: leastColumnWidth && leastColumnWidth * columns.length }}
        aria-label={label}
        aria-rowcount={rows.length + 1}
        onKeyDown={moveBetweenRows}
      >
        <thead>
          <tr aria-rowindex={1}>
            {columns.map((column) => (
              <HeaderCell key={column.header} column={column} sort={sort} onSort={onSort} />
            ))}
          </tr>
        </thead>
        <tbody ref={body}>
          <Spacer height={first ? first.start - top : 0} />
          {items.map(({ index }) => {
            const row = rows[index] as Row;
            return (
              <tr
                key={rowKey(row, index)}
                ref={virtualizer.measureElement}
                data-index={index}
                aria-rowindex={index + 2}
              >
                <Cells columns={columns} row={row} />
              </tr>
            );
          })}
          <Spacer height={last ? virtualizer.getTotalSize() - (last.end - top) : 0} />
        </tbody>
      </table>
    </div>
  );
}
