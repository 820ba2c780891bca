export type { Cell } from './cell.ts';
export { findTable, tableOf, type TableQuery, tables } from './choose.ts';
export type { RecordOptions, TableRecord } from './records.ts';
export type { Table, TableOptions } from './table.ts';
