import { useMutation } from '@tanstack/react-query';
import { Database, Play } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { QueryResult } from '../../src/sql/query.ts';
import { api, unwrap } from '../api/client.ts';
import { Button } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { Segmented, TextField } from '../components/fields.tsx';
import { Notice } from '../components/notice.tsx';
import { SheetGrid } from './sheet-grid.tsx';

const SHEET_ROWS = 100;
const CELL_LENGTH = 500;

const SUBJECTS = [
  { id: 'page', label: 'This page' },
  { id: 'data', label: 'My data' },
] as const;
const FIRST_QUERIES = {
  page: 'SELECT tag, count(*) AS elements FROM nodes\nWHERE tag IS NOT NULL GROUP BY tag ORDER BY elements DESC',
  data: "SELECT name, type, sql FROM sqlite_schema\nWHERE type IN ('table', 'view') ORDER BY name",
};
const ADVICE = {
  page: 'The page is in nodes, attributes and warnings, and its tables are table_0, table_1 and so on.',
  data: 'Your data is in sources, checks, products, offers, prices and guide. Queries only read.',
};

function Result({ result: { columns, rows, truncated } }: { result: QueryResult }): ReactNode {
  const [firstRow, setFirstRow] = useState(0);
  const cells = rows.slice(firstRow, firstRow + SHEET_ROWS).map((row) =>
    row.map((value, column) => {
      const text = String(value ?? 'NULL');
      return { column, text: text.length > CELL_LENGTH ? `${text.slice(0, CELL_LENGTH)}…` : text };
    }),
  );
  return (
    <SheetGrid
      label="Result"
      sheet={{ firstRow, size: SHEET_ROWS, headers: columns, rows: cells }}
      rowCount={rows.length}
      onTurn={setFirstRow}
      note={truncated ? '; the rest are left out' : undefined}
    />
  );
}

/** Queries the user's data, or the page if its `id` is given. */
export function SqlView({ id }: { id?: string }): ReactNode {
  const [subject, setSubject] = useState<'page' | 'data'>(id ? 'page' : 'data');
  const [queries, setQueries] = useState(FIRST_QUERIES);
  const sql = queries[subject];
  const run = useMutation({
    mutationFn: () =>
      unwrap(api.workbench.sql.$post({ json: { sql, id: subject === 'page' ? id : undefined } })),
  });
  const runOnEnter = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) run.mutate();
  };
  const choose = (chosen: typeof subject): void => {
    setSubject(chosen);
    run.reset();
  };
  return (
    <>
      <div className="sql-editor">
        <TextField
          label="Query"
          hideLabel
          rows={4}
          spellCheck="false"
          value={sql}
          onChange={(typed) => setQueries({ ...queries, [subject]: typed })}
          onKeyDown={runOnEnter}
        />
      </div>
      <div className="row">
        {id && <Segmented label="What to query" options={SUBJECTS} value={subject} onChange={choose} />}
        <Button variant="primary" icon={Play} isPending={run.isPending} onPress={() => run.mutate()}>
          Run
        </Button>
        <span className="muted small">Ctrl+Enter</span>
      </div>
      {run.error && <Notice tone="danger">{run.error.message}</Notice>}
      {run.data ? (
        <Result key={run.submittedAt} result={run.data} />
      ) : (
        <EmptyState icon={Database} title="Run a query">
          {ADVICE[subject]}
        </EmptyState>
      )}
    </>
  );
}
