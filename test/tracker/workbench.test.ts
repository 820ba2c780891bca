import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { learn, parse, read } from '../../src/index.ts';
import { hostilePage, KETTLE, PIXEL } from '../support/workbench-pages.ts';
import { openWorld, startSite } from '../support/world.ts';

async function openText(text: string, name = 'page.html') {
  const { tracker } = await openWorld();
  const page = await tracker.workbench.openPage({ name, body: Buffer.from(text) });
  const find = async (of, sought?: string) =>
    (await tracker.workbench.pageEntries(page.id, { of, sought })).entries;
  const lines = async (of, sought?: string) =>
    (await find(of, sought)).map(({ name, text }) => `${name} | ${text}`);
  return { tracker, page, id: page.id, find, lines };
}

const indexOf = (html: string, selector: string) => parse(html).selectFirst(selector)!.index;

test('the preview keeps the text of a hostile page, and nothing that runs or asks', async () => {
  const { tracker, id } = await openText(hostilePage('http://trap.example/'));
  const preview = parse((await tracker.workbench.pagePreview(id)).html);
  expect(preview.toText()).toMatch(/Fieldfare Kettle[^]*\$40\.00[^]*Without scripts/);
  expect(preview.select('script, iframe, object, embed, base, link, form, video, image, template')).toEqual(
    [],
  );
  expect(preview.select('meta').map((meta) => meta.attribute('content'))).toEqual([
    expect.stringContaining("default-src 'none'"),
  ]);
  const attributes = preview.select('*').flatMap((element) => element.attributes);
  const suspects = attributes.filter(
    ({ name, value }) => /^on|^name$/.test(name) || /trap\.|script:/.test(value),
  );
  expect(suspects.map(({ name }) => name)).toEqual(['title']);
});

test('styles, what they import, and pictures come through the gate', async () => {
  const [{ tracker }, site] = [await openWorld(), await startSite()];
  site.put(
    '/site.css',
    '@import "more.css?a;b"; @import "gone.css"; h1 { background: url(a.png) }',
    'text/css',
  );
  site.put('/more.css', 'p { color: red }', 'text/css');
  site.put('/kettle.png', PIXEL, 'image/png');
  const { id } = await tracker.workbench.openPage({ url: site.put('/', KETTLE) });
  await tracker.workbench.pagePreview(id);
  expect(site.requests).toEqual(['/']);
  expect(await tracker.workbench.pageAsset(id, indexOf(KETTLE, 'link'))).toMatch(
    /^p { color: red }\s+h1 { background: none }$/,
  );
  expect(await tracker.workbench.pageAsset(id, indexOf(KETTLE, 'img'))).toBe(
    `data:image/png;base64,${PIXEL.toString('base64')}`,
  );
  await expect(tracker.workbench.pageAsset(id, indexOf(KETTLE, 'a'))).rejects.toThrow('no address to load');
  site.put('/kettle.png', '<p>Private');
  await expect(tracker.workbench.pageAsset(id, indexOf(KETTLE, 'img'))).rejects.toThrow('is not a picture');
});

test('a file, and a snapshot under a name, count as public pages', async () => {
  const site = await startSite();
  const html = `<h1>Kettle</h1><p class="price">$40.00</p><img src="${site.put('/a.png', PIXEL, 'image/png')}">`;
  const { tracker } = await openWorld({
    settings: { resolve: async () => [{ address: '127.0.0.1', family: 4 }] },
  });
  await tracker.sources.add({ url: site.put('/', html).replace('127.0.0.1', 'shop.example'), kind: 'price' });
  for (const origin of [{ name: 'a.html', body: Buffer.from(html) }, { checkId: 1 }]) {
    const { id } = await tracker.workbench.openPage(origin);
    await expect(tracker.workbench.pageAsset(id, indexOf(html, 'img'))).rejects.toThrow('a local address');
  }
  expect(site.requests).toEqual(['/']);
});

test('search, links, metadata and the report name their places', async () => {
  const { lines } = await openText(
    KETTLE.replace('<title>', '<link rel=canonical href=https://shop.example/k><title>'),
  );
  expect(await lines('text', '£40.')).toEqual(['<span class="price"> | £40.00']);
  expect(await lines('text', 'BASKET?')).toEqual(['<a href="/basket?add=1"> | /basket?add=1']);
  expect(await lines('pattern', '^\\d{4}$')).toEqual(['<td> | 1800', '<td> | 3000']);
  expect(await lines('css', 'p > a')).toEqual(['<a href="/basket?add=1"> | Add to basket']);
  expect(await lines('links')).toEqual(['Add to basket | https://shop.example/basket?add=1']);
  expect(await lines('metadata')).toContain('description | Boils in a minute');
  expect(await lines('report')).toEqual(['Line 10:1 | </i> has no open element to close.']);
  await expect(lines('pattern', '(')).rejects.toThrow('is not valid');
});

test('a cell that spans two sheets starts anew in the second', async () => {
  const rows = '<tr><td>b'.repeat(119);
  const { tracker, id } = await openText(`<table><tr><td rowspan=110>tall<td>b${rows}</table>`);
  expect((await tracker.workbench.pageSheet(id, 0, 0)).rows[0][0]).toMatchObject({
    text: 'tall',
    rowSpan: 100,
  });
  const { rows: later } = await tracker.workbench.pageSheet(id, 0, 100);
  expect([later.length, later[0][0].rowSpan, later[1].map(({ column }) => column)]).toEqual([20, 10, [1]]);
  await expect(tracker.workbench.pagePick(id, { table: 0, column: 2, row: 0 })).rejects.toThrow(
    'no such cell',
  );
});

test('values in JSON and CSV are found and picked', async () => {
  const json = await openText('{\n"tides": [{ "name": "Ness", "height": 4.2 }]}', 'a.json');
  const [found] = await json.find('text', '4.2');
  expect(found.name).toBe('Line 2');
  expect(await json.tracker.workbench.pagePick(json.id, found.spot)).toMatchObject({
    text: '4.2',
    hint: { by: 'jsonpath', path: '$.tides[?@.name=="Ness"].height' },
  });
  const csv = await openText('Port;Height\r\nNess;4,2\r\nHolm;3,9\r\n', 'a.csv');
  expect(await csv.tracker.workbench.pagePick(csv.id, { table: 0, column: 1, row: 2 })).toMatchObject({
    text: '3,9',
    hint: { by: 'cell', column: 'Height', row: 'Holm' },
  });
});

test('what cannot be opened, or is no longer open, says why', async () => {
  const { tracker, id } = await openText(KETTLE);
  await expect(tracker.workbench.openPage({ name: 'a.png', body: PIXEL })).rejects.toThrow(
    'a.png is an image, not HTML',
  );
  await expect(tracker.workbench.openPage({ name: 'a.html', body: Buffer.from(' ') })).rejects.toThrow(
    'a.html is empty.',
  );
  for (const name of ['b', 'c', 'd']) await tracker.workbench.openPage({ name, body: Buffer.from(KETTLE) });
  await expect(tracker.workbench.pageTree(id)).rejects.toThrow('open it again');
});

test('a picked cell is followed when its rows change places', async () => {
  const table = (...rows: string[]) => `<table><tr><th>Port<th>Height${rows.join('')}</table>`;
  const [ness, holm] = ['<tr><td>Ness<td>4.2', '<tr><td>Holm<td>3.9'];
  const { tracker, id } = await openText(table(ness, holm));
  const { hint } = await tracker.workbench.pagePick(id, { table: 0, column: 1, row: 2 });
  const page = (html: string) => ({ url: 'https://tides.example/', body: Buffer.from(html) });
  const { recipe } = learn(page(table(ness, holm)), 'value', { fields: { value: hint! } });
  expect(read(page(table(holm, ness)), recipe!).records.flatMap(Object.values)).toEqual([3.9]);
});

test.each([
  ['64%', '71%', 71],
  ['high', 'low', 'low'],
])(
  'of a line with a label, the value %s is picked, and is followed when it moves',
  async (was, now, expected) => {
    const html = `<p>Cloud: 20%</p><p>Humidity: ${was}</p>`;
    const { tracker, id } = await openText(html);
    const { text, hint } = await tracker.workbench.pagePick(id, { node: indexOf(html, 'p + p') });
    expect(text).toBe(was);
    const { recipe } = learn(html, 'value', { fields: { value: hint! } });
    expect(read(`<p>Pollen: 5%</p><p>Cloud: 20%</p><p>Humidity: ${now}</p>`, recipe!).records).toEqual([
      { Humidity: expected },
    ]);
  },
);

test('the tracker goes on while a slow selector runs', async () => {
  const { find } = await openText(`<ul>${'<li>Kettle'.repeat(500)}<li id="last">Toaster</ul>`);
  const finding = find('css', 'li:not(:has(~ #last))');
  expect(await Promise.race([finding, nextTurn('a turn')])).toBe('a turn');
  expect(await finding).toMatchObject([{ text: 'Toaster' }]);
});
