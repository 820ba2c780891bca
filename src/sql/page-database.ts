import Sqlite from 'better-sqlite3';
import { TidemarkError } from '../error.ts';
import type { Document } from '../markup/index.ts';
import { type Table, tables } from '../table/index.ts';
import type { SqlValue } from './messages.ts';

const MISSING_TABLE = /^no such table: (?:main\.)?(.+)$/;
const ASKS_FOR_SCHEMA = /\b(?:sqlite_(?:master|schema)|pragma)/i;
/** Binding many rows to one statement is several times quicker than running it for each. */
const VALUES_PER_INSERT = 500;

type NodeColumn = [name: string, type: string, valueAt: (document: Document, id: number) => SqlValue];

const NODE_COLUMNS: NodeColumn[] = [
  ['parent', 'INTEGER', (document, id) => (id > 0 ? document.parentAt(id) : null)],
  ['depth', 'INTEGER', (document, id) => document.nodeAt(id).depth],
  ['type', 'TEXT', (document, id) => document.typeAt(id)],
  ['tag', 'TEXT', (document, id) => document.tagAt(id) || null],
  ['text', 'TEXT', (document, id) => document.nodeAt(id).toText()],
  ['inner_html', 'TEXT', (document, id) => document.nodeAt(id).innerHtml],
  ['start_offset', 'INTEGER', (document, id) => document.nodeAt(id).startOffset],
  ['end_offset', 'INTEGER', (document, id) => document.nodeAt(id).endOffset],
  ['line', 'INTEGER', (document, id) => document.nodeAt(id).line],
  ['last_id', 'INTEGER', (document, id) => document.endAt(id) - 1],
];

function quote(name: string): string {
  return `"${name.replaceAll('"', '""').replaceAll('\0', '')}"`;
}

/** A page as SQL tables. Each is made when a statement turns out to need it. */
export class PageDatabase {
  readonly #database = new Sqlite(':memory:');
  readonly #document: Document;
  #tables: Table[] | undefined;

  constructor(document: Document) {
    this.#document = document;
  }

  prepare(sql: string): Sqlite.Statement {
    const made = new Set(ASKS_FOR_SCHEMA.test(sql) ? this.#allNames() : []);
    for (const name of made) this.#make(name);
    for (;;) {
      try {
        return this.#database.prepare(sql);
      } catch (error) {
        const name = MISSING_TABLE.exec((error as Error).message)?.[1]?.toLowerCase();
        if (name === undefined || made.has(name)) throw error;
        this.#make(name);
        made.add(name);
      }
    }
  }

  get #pageTables(): Table[] {
    return (this.#tables ??= tables(this.#document));
  }

  #allNames(): string[] {
    return ['nodes', 'attributes', 'warnings', ...this.#pageTables.map((_, index) => `table_${index}`)];
  }

  #make(name: string): void {
    if (name === 'nodes') return this.#makeNodes();
    if (name === 'attributes') return this.#makeAttributes();
    if (name === 'warnings') return this.#makeWarnings();
    const table = this.#pageTables[Number(/^table_(0|[1-9]\d*)$/.exec(name)?.[1])];
    if (table) return this.#makeTable(name, table);
    const last = this.#pageTables.length - 1;
    const others = last < 0 ? 'no HTML tables' : `table_0${last > 0 ? ` to table_${last}` : ''}`;
    throw new TidemarkError(
      'not_found',
      `There is no table "${name}": the page has nodes, attributes, warnings and ${others}.`,
    );
  }

  /** Only the ids are stored. Each other column is worked out for the rows that a query reads it in. */
  #makeNodes(): void {
    const database = this.#database;
    const document = this.#document;
    database.exec(`
      CREATE TABLE nodes (id INTEGER PRIMARY KEY);
      WITH RECURSIVE ids (id) AS (SELECT 0 UNION ALL SELECT id + 1 FROM ids LIMIT ${document.nodeCount})
      INSERT INTO nodes SELECT id FROM ids`);
    for (const [name, type, valueAt] of NODE_COLUMNS) {
      database.function(`node_${name}`, { deterministic: true }, (id: number) => valueAt(document, id));
      database.exec(`ALTER TABLE nodes ADD COLUMN ${name} ${type} AS (node_${name}(id))`);
    }
  }

  #makeAttributes(): void {
    const elements = this.#document.findAll({ type: 'element' });
    const rows = elements.flatMap(({ index, attributes }) =>
      attributes.map(({ name, value }) => [index, name, value]),
    );
    this.#store('attributes', ['node INTEGER', 'name TEXT', 'value TEXT'], rows);
  }

  #makeWarnings(): void {
    const rows = this.#document.warnings.map(({ line, column, offset, type, message }) => [
      line,
      column,
      offset,
      type,
      message,
    ]);
    this.#store(
      'warnings',
      ['line INTEGER', '"column" INTEGER', '"offset" INTEGER', 'type TEXT', 'message TEXT'],
      rows,
    );
  }

  #makeTable(name: string, table: Table): void {
    const { headers } = table;
    const rows = table.records().map((record) => headers.map((header) => record[header] ?? null));
    const definitions = headers.map((header, column) => {
      // A declared type converts values, so a column of both numbers and text gets none.
      const holdsText = rows.some((row) => typeof row[column] === 'string');
      return `${quote(header)} ${holdsText ? '' : 'NUMERIC'}`;
    });
    this.#store(name, definitions.length > 0 ? definitions : ['"Column 1"'], rows);
  }

  #store(name: string, definitions: string[], rows: SqlValue[][]): void {
    const database = this.#database;
    const batchSize = Math.ceil(VALUES_PER_INSERT / definitions.length);
    const placeholders = `(${definitions.map(() => '?').join()})`;
    const prepareInsert = (count: number): Sqlite.Statement =>
      database.prepare(
        `INSERT INTO ${name} VALUES ${Array.from({ length: count }, () => placeholders).join()}`,
      );
    database.exec(`CREATE TABLE ${name} (${definitions.join()})`);
    const insertBatch = prepareInsert(batchSize);
    for (let start = 0; start < rows.length; start += batchSize) {
      const batch = rows.slice(start, start + batchSize);
      (batch.length === batchSize ? insertBatch : prepareInsert(batch.length)).run(...batch);
    }
  }
}
