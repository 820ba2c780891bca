import { readFileSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { databaseFile } from '../../src/store/store.ts';

/** Runs a statement behind Tidemark's back, and gives the first column of its rows. */
export function inFile(file: string, sql: string) {
  const connection = new Sqlite(file);
  try {
    const statement = connection.prepare(sql);
    return statement.reader ? statement.pluck().all() : [statement.run().changes];
  } finally {
    connection.close();
  }
}

export function inDatabase(folder: string, sql: string) {
  return inFile(databaseFile(folder), sql);
}

/** Overwrites the first page of a table, in a file that nobody has open. */
export function damageTable(file: string, table: string) {
  const [page] = inFile(file, `SELECT rootpage FROM sqlite_schema WHERE name = '${table}'`) as number[];
  writeFileSync(file, readFileSync(file).fill(0xff, (page! - 1) * 4096, page! * 4096));
}
