import type { ErrorCode } from '../error.ts';
import type { Page } from '../reader/page/page.ts';

/** The path of a database file, which is opened read-only, or a page to see as tables. */
export type QuerySource = { file: string } | { page: Page; xml?: boolean | undefined };

export interface QueryRequest {
  sql: string;
  source: QuerySource;
  maxRows: number;
}

/** A blob is given in hexadecimal, and an integer that a double cannot hold as its digits. */
export type SqlValue = string | number | null;

export interface QueryResult {
  /** All different: a repeated name is numbered. */
  columns: string[];
  rows: SqlValue[][];
  /** Whether rows were left out at the limit on their number or their size. */
  truncated: boolean;
}

export type QueryReply = QueryResult | { code: ErrorCode; message: string };
