import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { RowChange } from '../../src/store/rows.ts';
import { api, unwrap, withId } from '../api/client.ts';
import type { SourceDetails } from '../api/queries.ts';
import { useNow } from '../api/status.ts';
import { HistoryPanel } from '../chart/history-panel.tsx';
import { seriesColour } from '../chart/spans.ts';
import { type Column, DataTable } from '../components/data-table.tsx';
import { ComboBox, Select } from '../components/fields.tsx';
import { Figure, Figures } from '../components/figures.tsx';
import { Loaded } from '../components/loaded.tsx';
import { columnsOf, formatCell, LEAST_CELL_WIDTH } from '../components/row-columns.tsx';
import { Panel } from '../components/screen.tsx';
import { formatCount, formatNumber } from '../../src/text/format-number.ts';
import { formatDateTime } from '../../src/text/format-time.ts';
import { columnSpans } from './row-series.ts';

const routes = api.sources[':id'];

interface RowProps {
  source: SourceDetails;
  row: RowChange;
}

function ChangeTable({ changes }: { changes: RowChange[] }): ReactNode {
  const columns: Column<RowChange>[] = [
    { header: 'Since', width: 190, cell: ({ at }) => formatDateTime(at) },
    {
      header: 'Value',
      cell: ({ cells }) => (cells ? Object.values(cells).map(formatCell).join(' · ') : 'Not listed'),
    },
  ];
  return (
    <Panel title="History" flush>
      <DataTable label="Changes" columns={columns} rows={changes.toReversed()} rowKey={({ at }) => at} />
    </Panel>
  );
}

/** A chart where the row holds numbers, and otherwise its changes in words. */
function RowHistory({ source, row, rowChoice }: RowProps & { rowChoice?: ReactNode }): ReactNode {
  const now = useNow();
  const [chosen, setChosen] = useState<string>();
  const { data: changes = [] } = useQuery({
    queryKey: ['row history', source.id, row.key],
    queryFn: () => unwrap(routes['row-history'].$get({ ...withId(source.id), query: { key: row.key } })),
    placeholderData: keepPreviousData,
  });
  const numeric = Object.keys(row.cells ?? {}).filter((header) => typeof row.cells?.[header] === 'number');
  const column = numeric.find((header) => header === chosen) ?? numeric[0];
  const options = numeric.map((header) => ({ id: header, label: header }));
  return (
    <>
      {rowChoice && (
        <div className="row fields">
          {rowChoice}
          {column && numeric.length > 1 && (
            <Select label="Column" options={options} value={column} onChange={setChosen} />
          )}
        </div>
      )}
      {column === undefined ? (
        <ChangeTable changes={changes} />
      ) : (
        <HistoryPanel
          label="History"
          series={[
            {
              id: column,
              label: column,
              colour: seriesColour(0),
              spans: columnSpans(changes, column, source.gaps, now),
            },
          ]}
          formatTick={formatNumber}
        />
      )}
    </>
  );
}

function TrackedValue({ source, row }: RowProps): ReactNode {
  return (
    <>
      <Figures>
        {Object.entries(row.cells ?? {}).map(([label, value]) => (
          <Figure key={label} label={label} note={`since ${formatDateTime(row.at)}`}>
            {formatCell(value)}
          </Figure>
        ))}
      </Figures>
      <RowHistory source={source} row={row} />
    </>
  );
}

function TrackedTable({ source, row: first, rows }: RowProps & { rows: RowChange[] }): ReactNode {
  const [key, setKey] = useState(first.key);
  const row = rows.find((candidate) => candidate.key === key) ?? first;
  const records = rows.map(({ cells }) => cells ?? {});
  const options = rows.map((candidate) => ({ id: candidate.key, label: candidate.key }));
  return (
    <>
      <RowHistory
        source={source}
        row={row}
        rowChoice={<ComboBox label="Row" options={options} value={row.key} onChange={setKey} />}
      />
      <Panel title={formatCount(rows.length, 'row')} flush>
        <DataTable
          label="Rows"
          columns={columnsOf(records)}
          leastColumnWidth={LEAST_CELL_WIDTH}
          rows={records}
          rowKey={(_, index) => index}
        />
      </Panel>
    </>
  );
}

/** What a source of the kind "table" or "value" holds now, and what it held before. */
export function TrackedRows({ source }: { source: SourceDetails }): ReactNode {
  const query = useQuery({
    queryKey: ['rows', source.id],
    queryFn: () => unwrap(routes.rows.$get(withId(source.id))),
  });
  return (
    <Loaded query={query}>
      {(rows) =>
        rows[0] &&
        (source.kind === 'value' ? (
          <TrackedValue source={source} row={rows[0]} />
        ) : (
          <TrackedTable source={source} row={rows[0]} rows={rows} />
        ))
      }
    </Loaded>
  );
}
