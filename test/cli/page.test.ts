import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { afterAll, expect, test, vi } from 'vitest';
import { addPageCommands } from '../../src/cli/page/commands.ts';

const HTML = `<title>Teas</title><a href="/green">Green \x1b[31mtea</a></b>
<table id=prices><tr><th>Tea<th>Price<tr><td>=cmd()<td>-1,200.5</table>
<table class=facts><tr><th>Weight<td>2 kg</table>`;
const folder = mkdtempSync(join(tmpdir(), 'tidemark-page-'));
const save = (name, content) => {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
};
const file = save('teas.html', HTML);
afterAll(() => rmSync(folder, { recursive: true }));

async function run(...words) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const program = new Command().option('--json').exitOverride();
  addPageCommands(program);
  try {
    await program.parseAsync(words, { from: 'user' });
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
}
const json = async (...words) => JSON.parse(await run(...words, '--json'));

test('tree, text and lint', async () => {
  expect(await run('tree', file, '--depth', '2')).toBe('<html>\n  <head>\n  <body>');
  expect((await json('tree', file))[0].children[1].children[0].attributes).toEqual({ href: '/green' });
  expect(await run('text', file)).toMatch(/^Green tea\nTea\tPrice\n/);
  expect(await run('lint', file)).toBe('1:55  stray  </b> has no open element to close.');
});

test('links of an address, and of a saved page', async () => {
  const server = createServer((_, response) => response.end(HTML)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const links = await json('links', `${origin}/teas`).finally(() => server.close());
  expect(links[0].url).toBe(`${origin}/green`);
  expect(await run('links', file, '--url', 'https://example.com/')).toBe(
    'https://example.com/green  Green tea',
  );
});

test('select and find', async () => {
  expect(await run('select', file, 'th')).toBe('Tea\nPrice\nWeight');
  expect(await run('select', file, 'table', '--attribute', 'id')).toBe('prices');
  expect(await json('select', file, 'h1')).toEqual([]);
  expect(await json('find', file, '^wei', '--regex', '--next', 'td')).toMatchObject([
    { text: '2 kg', line: 3 },
  ]);
  expect(await run('find', file, '--value', 'facts')).toContain('<table class="facts">');
  await expect(run('find', file)).rejects.toMatchObject({ code: 'invalid' });
});

test('table lists, chooses and prints', async () => {
  expect((await run('table', file)).split('\n')).toHaveLength(3);
  expect(await run('table', file, '--attribute', 'class=facts')).toBe('   0       1\n0  Weight  2 kg');
  expect(await json('table', file)).toEqual({
    rows: [
      ['Tea', 'Price'],
      ['=cmd()', '-1,200.5'],
    ],
  });
  expect(await json('table', file, '--text', 'price', '--records')).toEqual([
    { Tea: '=cmd()', Price: -1200.5 },
  ]);
  expect(await run('table', file, '--id', 'prices', '--csv')).toBe(`Tea,Price\n"'=cmd()","-1,200.5"`);
  await expect(run('table', file, '--index', '2')).rejects.toThrow('tables 0 to 1');
});

test('XML is recognised, and other formats are named', async () => {
  const feed = save('feed.xml', '<?xml version="1.0"?><rss><Item>a</Item></rss>');
  expect(await run('select', feed, 'rss', '--markup')).toBe('<rss><Item>a</Item></rss>');
  expect(await run('select', feed, 'rss', '--markup', '--html')).toBe('<rss><item>a</item></rss>');
  await expect(run('text', save('list.pdf', '%PDF-1.7'))).rejects.toThrow('is a PDF');
});

test("sql reads a page from standard input, and the user's data without one", () => {
  const main = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url));
  const sql = (...words) =>
    spawnSync(process.execPath, [main, '--json', 'sql', ...words], { input: HTML, encoding: 'utf8' }).stdout;
  expect(JSON.parse(sql('SELECT Price FROM table_0', '--page', '-'))).toEqual([{ Price: -1200.5 }]);
  expect(JSON.parse(sql('SELECT count(*) AS n FROM sources', '--data', folder))).toEqual([{ n: 0 }]);
});
