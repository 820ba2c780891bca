import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterAll, describe, expect, test } from 'vitest';
import { answer } from '../../src/sql/execute.ts';
import { rowObjects, runQuery } from '../../src/sql/query.ts';

const folder = mkdtempSync(join(tmpdir(), 'tidemark-sql-'));
const file = join(folder, 'data.sqlite');
const other = join(folder, 'other.sqlite');
new Sqlite(file).exec("CREATE TABLE teas (name); INSERT INTO teas VALUES ('Green'), ('Black')").close();
afterAll(() => rmSync(folder, { recursive: true }));

const HTML = `<table><tr><th>Tea "name"<th>Price<th>Code<tr><td>Green<td>3<td>007<tr><td>Black<td>12.5<td>9</table>
<p><a href="/x">More <b>teas</b></a></i>
<table><tr><td colspan=1000 rowspan=0>too large${'<tr>'.repeat(6000)}</table>`;
const page = { body: Buffer.from(HTML), url: 'https://example.com/' };
const ask = (sql, source = { page }) => answer({ sql, source, maxRows: 100 });

describe('a page', () => {
  test('tables have their headers as columns, and only those in the query are filled', () => {
    expect(ask('SELECT "Tea ""name""", Price / 2.0, Code FROM TABLE_0 ORDER BY Price DESC').rows).toEqual([
      ['Black', 6.25, '9'],
      ['Green', 1.5, '007'],
    ]);
    expect(ask('SELECT * FROM table_1').code).toBe('limit');
    expect(ask('SELECT * FROM table_2').message).toContain('table_0 to table_1');
  });

  test('nodes, attributes and warnings', () => {
    const sql = `SELECT n.text, n.inner_html, n.line, n.depth, n.end_offset - n.start_offset, n.last_id - n.id, p.tag, a.value
      FROM nodes n JOIN nodes p ON p.id = n.parent JOIN attributes a ON a.node = n.id WHERE a.name = 'href'`;
    expect(ask(sql).rows).toEqual([['More teas', 'More <b>teas</b>', 2, 4, 33, 3, 'p', '/x']]);
    expect(ask('SELECT line, column, type FROM warnings').rows).toEqual([[2, 37, 'stray']]);
  });

  test('the schema lists every table', () => {
    const small = { page: { ...page, body: Buffer.from('<table></table>') } };
    expect(ask('SELECT name FROM sqlite_schema', small).rows.flat()).toEqual([
      'nodes',
      'attributes',
      'warnings',
      'table_0',
    ]);
  });

  test('more rows than one insert holds', () => {
    const long = {
      page: { ...page, body: Buffer.from(`<table><tr><th>A<th>B${'<tr><td>1<td>2'.repeat(777)}`) },
    };
    expect(ask('SELECT sum(A), sum(B) FROM table_0', long).rows).toEqual([[777, 1554]]);
  });
});

describe('a database', () => {
  test.each([
    'DELETE FROM teas',
    'DELETE FROM teas RETURNING name',
    'SELECT 1; DELETE FROM teas',
    'PRAGMA user_version = 9',
    'PRAGMA journal_mode = wal',
    `ATTACH '${other}' AS other`,
    `VACUUM INTO '${other}'`,
    `SELECT load_extension('${other}')`,
    `SELECT readfile('${file}')`,
    '',
  ])('refuses statement %#', (sql) => {
    expect(ask(sql, { file }).code).toBe('invalid');
    expect(ask('SELECT count(*) FROM teas', { file }).rows).toEqual([[2]]);
    expect(existsSync(other)).toBe(false);
  });

  test('every value survives JSON, under a name of its own', () => {
    const result = ask("SELECT 9007199254740993 AS a, x'00ff' AS a, 1e999 AS __proto__", { file });
    expect(JSON.stringify(rowObjects(result))).toBe(
      '[{"a":"9007199254740993","a 2":"00ff","__proto__":"Infinity"}]',
    );
  });
});

describe('the process', () => {
  const ENDLESS = 'WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)';

  test('stops at the limit on rows', async () => {
    const result = await runQuery(`${ENDLESS} SELECT i FROM n`, { file }, { rows: 2, milliseconds: 30_000 });
    expect(result).toEqual({ columns: ['i'], rows: [[1], [2]], truncated: true });
  });

  test('is killed at the deadline', async () => {
    const endless = runQuery(`${ENDLESS} SELECT count(*) FROM n`, { file }, { rows: 2, milliseconds: 800 });
    await expect(endless).rejects.toMatchObject({ code: 'limit', message: expect.stringContaining('0.8 s') });
  });

  test('passes on why its source could not be loaded', async () => {
    await expect(runQuery('SELECT 1', Promise.reject(new Error('gone')))).rejects.toThrow('gone');
  });
});
