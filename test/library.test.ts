import { execFileSync } from 'node:child_process';
import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { learn, parse, read, tables } from '../src/index.ts';
import { commandLine } from './support/command-line.ts';
import { productPage } from './support/pages.ts';
import { startSite } from './support/world.ts';

const TABLE = `<table><tr><th>Part<th>Part link<th>Price
  <tr><td><a href="bolt?size=8">Bolt</a><td>x<td>2<a href="#note"></a>
  <tr><td>Nut<td>y<td>1</table>`;

test('learn and read take text, whatever encoding it names', () => {
  const html = productPage().replace('<title>', '<meta charset="windows-1251"><title>');
  const learned = learn(html);
  expect(learned.records).toMatchObject([{ amount: '189.99', currency: 'GBP' }]);
  const later = { body: html.replaceAll('189.99', '179.99'), url: 'https://shop.example/' };
  expect(read(later, learned.recipe!).records).toMatchObject([{ amount: '179.99', currency: 'GBP' }]);
  expect(
    learn('[{"name":"Bolt","price":2},{"name":"Nut","price":1},{"name":"Pin","price":3}]').records,
  ).toHaveLength(3);
  expect(() => learn('https://shop.example/drive')).toThrow('fetches nothing');
});

test('records keep their links, in columns of their own', () => {
  const [table] = tables(parse(TABLE, { url: 'https://shop.example/parts/' }));
  expect(table!.records({ links: true })).toEqual([
    { Part: 'Bolt', 'Part link 2': 'https://shop.example/parts/bolt?size=8', 'Part link': 'x', Price: 2 },
    { Part: 'Nut', 'Part link 2': null, 'Part link': 'y', Price: 1 },
  ]);
});

test('nodes, cells and tables print and serialise as what they hold', () => {
  const link = parse('<a href="/a?b&amp;c">One<!-- two --></a>').selectFirst('a')!;
  expect(String(link)).toBe('<a href="/a?b&amp;c">One<!-- two --></a>');
  expect(JSON.parse(JSON.stringify(link))).toEqual({
    type: 'element',
    tag: 'a',
    attributes: { href: '/a?b&c' },
    children: [
      { type: 'text', text: 'One' },
      { type: 'comment', text: ' two ' },
    ],
  });
  const [table] = tables(parse(TABLE));
  expect(inspect(table!.cell(0, 1))).toBe("{ column: 0, row: 1, text: 'Bolt' }");
  expect(JSON.parse(JSON.stringify(table)).rows[2]).toEqual(['Nut', 'y', '1']);
  expect(JSON.stringify(parse('<b>'.repeat(100_000))).length).toBeGreaterThan(100_000);
});

// Zod keeps its settings under a name of its own.
test('importing the library patches no global', () => {
  const script = `
    const things = () => [globalThis, RegExp, Map, Set.prototype, Iterator.prototype, Function.prototype]
      .flatMap((thing) => Reflect.ownKeys(thing).map(String));
    const before = things();
    await import('tidemark');
    console.log(things().filter((key) => !before.includes(key) && !key.startsWith('__zod')).join())`;
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' })).toBe(
    '\n',
  );
});

test.each([
  ['extract'],
  ['text'],
  ['select', 'td'],
  ['table', '--links'],
  ['sql', 'SELECT * FROM table_0', '--page'],
])('%s asks for a page as add does', async (command, ...rest) => {
  const [{ run }, site] = [commandLine(), await startSite()];
  const url = site.put('/parts', async (request) => {
    const asked = [request.headers.get('x-key'), request.headers.get('authorization'), await request.text()];
    const isRight = asked.join() === `abc,Basic ${btoa('me:pw')},size=8`;
    return new Response(isRight ? TABLE : '', {
      status: isRight ? 200 : 401,
      headers: { 'content-type': 'text/html' },
    });
  });
  const words = command === 'sql' ? [command, ...rest, url] : [command, url, ...rest];
  const flags = ['--header', 'X-Key: abc', '--user', 'me:pw', '--body', 'size=8'];
  expect((await run(...words, ...flags)).stdout).toContain('Bolt');
  expect((await run(...words.map((word) => (word === url ? 'README.md' : word)), ...flags)).status).toBe(2);
});
