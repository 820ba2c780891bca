import Sqlite from 'better-sqlite3';
import { TidemarkError } from '../error.ts';
import { createSchemaLike } from './migrate.ts';

interface SchemaObject {
  type: 'table' | 'view' | 'trigger';
  name: string;
  sql: string;
}

function objectsOf(connection: Sqlite.Database): SchemaObject[] {
  const sql = `SELECT type, name, sql FROM sqlite_schema WHERE type != 'index' ORDER BY rowid`;
  return connection.prepare<[], SchemaObject>(sql).all();
}

/** Line ends depend on the system that the migrations were checked out on. */
function definitionOf({ sql }: SchemaObject): string {
  return sql.replaceAll('\r\n', '\n');
}

/**
 * A file's triggers, views and constraints would run inside our statements, and could undo what a restore or an
 * import restricts. So it gets Tidemark's own triggers and views, and must have Tidemark's tables.
 */
export function imposeOwnSchema(connection: Sqlite.Database, name: string): void {
  const model = new Sqlite(':memory:');
  createSchemaLike(model, connection, name);
  const own = new Map(objectsOf(model).map((object) => [object.name, object]));
  model.close();
  const given = objectsOf(connection);
  for (const table of own.values().filter(({ type }) => type === 'table')) {
    if (given.some((other) => other.name === table.name && definitionOf(other) === definitionOf(table)))
      continue;
    const message = `${name} cannot be used, as its table ${table.name} is not as Tidemark makes it.`;
    throw new TidemarkError('failed', message);
  }
  for (const { type, name: other } of given) {
    if (type === 'trigger' || (type === 'view' && own.has(other)))
      connection.exec(`DROP ${type} IF EXISTS "${other.replaceAll('"', '""')}"`);
  }
  for (const { type, sql } of own.values()) if (type !== 'table') connection.exec(sql);
}
