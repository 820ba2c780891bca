import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Table2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TableHeading } from '../../src/tracker/workbench/tables.ts';
import { api, unwrap } from '../api/client.ts';
import { EmptyState } from '../components/empty-state.tsx';
import { Select } from '../components/fields.tsx';
import { Loaded } from '../components/loaded.tsx';
import { formatCount } from '../../src/text/format-number.ts';
import { ASK_ONCE, type ViewProps } from './queries.ts';
import { SheetGrid } from './sheet-grid.tsx';
import { TrackButton } from './track-button.tsx';

function OneTable({
  page: { id },
  spot,
  onPick,
  table,
  rowCount,
}: ViewProps & { table: number; rowCount: number }): ReactNode {
  const [firstRow, setFirstRow] = useState(0);
  const query = useQuery({
    queryKey: ['workbench', id, 'sheet', table, firstRow],
    queryFn: () => unwrap(api.workbench.sheet.$post({ json: { id, table, firstRow } })),
    placeholderData: keepPreviousData,
    ...ASK_ONCE,
  });
  const at = spot && 'table' in spot && spot.table === table ? spot : undefined;
  return (
    <Loaded query={query}>
      {(sheet) => (
        <SheetGrid
          label={`Table ${table}`}
          sheet={sheet}
          rowCount={rowCount}
          onTurn={setFirstRow}
          picking={{ at, onPick: (position) => onPick({ ...position, table }) }}
          note={at && ` · column ${at.column}, row ${at.row}`}
        />
      )}
    </Loaded>
  );
}

function Tables({ tables, ...props }: ViewProps & { tables: TableHeading[] }): ReactNode {
  const [chosen, setChosen] = useState<number>();
  const [followed, setFollowed] = useState<number>();
  // A pick in another table turns to that one.
  if (props.picked?.table !== followed) {
    setFollowed(props.picked?.table);
    setChosen(props.picked?.table ?? chosen);
  }
  const heaviest = tables.reduce(
    (best, { weight }, index) => (weight > tables[best]!.weight ? index : best),
    0,
  );
  const table = chosen ?? heaviest;
  const options = tables.map(({ caption, rowCount, columnCount }, index) => ({
    id: String(index),
    label: `${index}: ${caption || 'Untitled'} (${formatCount(columnCount, 'column')}, ${formatCount(rowCount, 'row')})`,
  }));
  return (
    <>
      <div className="table-choice">
        <Select
          label="Table"
          hideLabel
          options={options}
          value={String(table)}
          onChange={(id) => setChosen(Number(id))}
        />
        <TrackButton key={table} page={props.page} choices={{ kind: 'table', hints: { table } }}>
          Track this table
        </TrackButton>
      </div>
      <OneTable key={table} {...props} table={table} rowCount={tables[table]!.rowCount} />
    </>
  );
}

export function TablesView(props: ViewProps): ReactNode {
  const { id } = props.page;
  const query = useQuery({
    queryKey: ['workbench', id, 'tables'],
    queryFn: () => unwrap(api.workbench.tables.$post({ json: { id } })),
    ...ASK_ONCE,
  });
  return (
    <Loaded query={query}>
      {(tables) =>
        tables.length > 0 ? (
          <Tables {...props} tables={tables} />
        ) : (
          <EmptyState icon={Table2} title="No tables">
            For a list of products, pick the price of any one of them and track it as a list.
          </EmptyState>
        )
      }
    </Loaded>
  );
}
