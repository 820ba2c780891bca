import { TidemarkError } from '../error.ts';
import type { QueryReply, QueryRequest, QueryResult, QuerySource, SqlValue } from './messages.ts';
import { startQueryProcess } from './query-process.ts';

export type { QueryResult, QuerySource, SqlValue } from './messages.ts';

export interface QueryLimits {
  milliseconds: number;
  rows: number;
}

const QUERY_LIMITS: QueryLimits = { milliseconds: 5000, rows: 100_000 };

/**
 * Runs one statement that only reads. A source that is still loading may be given as a promise: the process
 * starts up meanwhile, and the time limit counts from when it has the source.
 */
export async function runQuery(
  sql: string,
  source: QuerySource | Promise<QuerySource>,
  limits: QueryLimits = QUERY_LIMITS,
): Promise<QueryResult> {
  const { child, reply } = startQueryProcess();
  const stop = (): void => void child.kill();
  let deadline: NodeJS.Timeout | undefined;
  process.once('exit', stop);
  try {
    child.send({ sql, source: await source, maxRows: limits.rows } satisfies QueryRequest);
    const timeUp = new Promise<QueryReply>((resolve) => {
      const message = `The query was stopped at the limit of ${limits.milliseconds / 1000} s.`;
      deadline = setTimeout(() => resolve({ code: 'limit', message }), limits.milliseconds);
    });
    const outcome = await Promise.race([reply, timeUp]);
    if ('message' in outcome) throw new TidemarkError(outcome.code, outcome.message);
    return outcome;
  } finally {
    clearTimeout(deadline);
    process.off('exit', stop);
    stop();
  }
}

/** Each row as an object, keyed by column name. */
export function rowObjects({ columns, rows }: QueryResult): Record<string, SqlValue>[] {
  return rows.map((row) =>
    Object.fromEntries(columns.map((name, position) => [name, row[position] ?? null])),
  );
}
