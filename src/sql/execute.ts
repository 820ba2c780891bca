import type Sqlite from 'better-sqlite3';
import { TidemarkError } from '../error.ts';
import { connect } from '../store/connect.ts';
import { numberRepeats } from '../table/unique-names.ts';
import type { QueryReply, QueryRequest, QueryResult, SqlValue } from './messages.ts';
import { openMarkup } from './open-markup.ts';
import { PageDatabase } from './page-database.ts';

const MAX_RESULT_CHARACTERS = 64 * 1024 * 1024;
/** What any value counts for, however short. */
const VALUE_OVERHEAD = 8;

export function answer(request: QueryRequest): QueryReply {
  try {
    return execute(request);
  } catch (error) {
    if (error instanceof TidemarkError) return { code: error.code, message: error.message };
    return { code: 'invalid', message: `The query failed: ${(error as Error).message}.` };
  }
}

function execute({ sql, source, maxRows }: QueryRequest): QueryResult {
  const database =
    'file' in source ? openReadOnly(source.file) : new PageDatabase(openMarkup(source.page, source.xml));
  const statement = database.prepare(sql);
  // ATTACH and BEGIN count as read-only, but return no rows; INSERT … RETURNING does the reverse.
  if (!statement.reader || !statement.readonly) {
    throw new TidemarkError('invalid', 'Only a query that reads, such as SELECT, can be run.');
  }
  return collect(statement, maxRows);
}

function openReadOnly(file: string): Sqlite.Database {
  try {
    return connect(file, { readonly: true }).connection;
  } catch (cause) {
    throw new TidemarkError('failed', `${file} cannot be opened: ${(cause as Error).message}.`, { cause });
  }
}

function collect(statement: Sqlite.Statement, maxRows: number): QueryResult {
  const columns = numberRepeats(statement.columns().map(({ name }) => name));
  const rows: SqlValue[][] = [];
  let size = 0;
  for (const stored of statement.raw().safeIntegers().iterate() as Iterable<unknown[]>) {
    const row = stored.map(toValue);
    for (const value of row) size += VALUE_OVERHEAD + (typeof value === 'string' ? value.length : 0);
    if (rows.length === maxRows || size > MAX_RESULT_CHARACTERS) return { columns, rows, truncated: true };
    rows.push(row);
  }
  return { columns, rows, truncated: false };
}

function toValue(stored: unknown): SqlValue {
  if (typeof stored === 'bigint')
    return Number.isSafeInteger(Number(stored)) ? Number(stored) : String(stored);
  if (typeof stored === 'number' && !Number.isFinite(stored)) return String(stored);
  return Buffer.isBuffer(stored) ? stored.toString('hex') : (stored as SqlValue);
}
