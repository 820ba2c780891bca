import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { parse } from '../../src/markup/index.ts';
import { DAY } from '../../src/time-units.ts';
import { destinationViews } from '../../src/tracker/alerts/destinations.ts';
import { importInto } from '../support/files.ts';
import { DRIVES, listPage, productPage } from '../support/pages.ts';
import { openWorld, START, trackPage } from '../support/world.ts';

async function exported(world: Awaited<ReturnType<typeof openWorld>>, query: string) {
  return Buffer.from(
    await (await fetch(`${await world.serve()}api/exchange/export?format=${query}`)).arrayBuffer(),
  );
}

test('CSV holds no formula, and imports into another data folder', async () => {
  const names = ['=SUM(A1) drive', '@home; +1 bay'];
  const items = (price: string) => [...names.map((name): [string, string] => [name, price]), ...DRIVES];
  const { world, next } = await trackPage(listPage(items('10.00')));
  await next(listPage(items('12.00')));
  const csv = await exported(world, 'csv');
  const { data } = Papa.parse<Record<string, string>>(csv.toString(), { header: true, skipEmptyLines: true });
  expect(data.slice(0, 2)).toMatchObject([
    { 'Date (UTC)': '2026-06-10 09:00:00', Product: "'=SUM(A1) drive", Price: '10.00', Currency: 'GBP' },
    { Product: "'@home;' +1 bay" },
  ]);
  expect(await importInto(world, csv)).toMatchObject({ added: 0, known: 10, skipped: 0 });

  const other = await openWorld({ start: START + DAY });
  expect(await importInto(other, csv)).toMatchObject({ added: 10, skipped: 0 });
  const changesOf = ({ store }) => store.offers.history(1).map(({ at, name, amount }) => [at, name, amount]);
  expect(changesOf(other)).toEqual(changesOf(world));
});

test('a table keeps its own columns, and its negative numbers stay numbers', async () => {
  const page = '<table><tr><th>Town<th>=Low<tr><td>Ash<td>-3<tr><td>Birch<td>4</table>';
  const { world } = await trackPage(page, { kind: 'table' });
  expect((await exported(world, 'csv&ids=1')).toString()).toMatch(
    /^\ufeffDate \(UTC\),Row,Town,'=Low\r\n.*,Ash,Ash,-3\r\n/,
  );
  expect(JSON.parse((await exported(world, 'csv&ids=7')).toString())).toEqual({
    error: 'There is no source 7.',
  });
});

test('JSON and Atom tell of changes and alerts', async () => {
  const name = 'Drive &amp; &lt;bay&gt;';
  const { world, next } = await trackPage(productPage({ name }));
  await world.tracker.alerts.addRule({ productId: 1, condition: { type: 'below', amount: '180' } });
  await next(productPage({ name, price: '170.00' }));
  expect(JSON.parse((await exported(world, 'json')).toString()).sources).toMatchObject([
    { rules: [{ type: 'below' }], history: [{ amount: '189.99' }, { at: '2026-06-10T15:00:00.000Z' }] },
  ]);
  const feed = parse(await exported(world, 'atom'), { xml: true });
  expect(feed.select('feed > entry > content').map(({ textContent }) => textContent)).toEqual([
    world.store.alerts.latest()[0].message,
  ]);
  expect(feed.selectFirst('entry > link')?.attribute('href')).toBe(world.store.sources.get(1).url);
});

test('a recipe reads for another user what its maker taught it', async () => {
  const page = productPage({ structured: false }).replace('</main>', '<p class="trade">£150.00</p></main>');
  const { world } = await trackPage(page);
  await world.tracker.review.teach(1, { fields: { amount: { by: 'css', selector: '.trade' } } });
  const file = JSON.parse((await exported(world, 'recipe&ids=1')).toString());
  const [other, third] = [await openWorld(), await openWorld()];
  expect(await importInto(other, JSON.stringify(file))).toMatchObject({ format: 'recipes', added: 1 });
  expect(other.store.offers.history(1)[0].amount).toBe('150.00');
  expect(await importInto(other, JSON.stringify(file))).toMatchObject({ added: 0, known: 1 });

  file.sources[0].recipe = { kind: 'price' };
  expect((await importInto(third, JSON.stringify(file))).rows[0].notes).toEqual([
    expect.stringMatching(/learned by itself/),
  ]);
});

test('everything imports whole into an empty folder, and no export holds a secret', async () => {
  const { world, site, next, amounts } = await trackPage(productPage(), {
    request: { headers: { 'X-Key': 'hush-header' } },
  });
  const cookie = { 'set-cookie': 'session=hush-cookie; Max-Age=99999', 'content-type': 'text/html' };
  await next(() => new Response(productPage({ price: '170.00' }), { headers: cookie }));
  await world.tracker.alerts.addDestination({
    service: 'webhook',
    settings: { url: site.address('/hush-hook') },
  });
  await world.tracker.settings.setProxy(site.address('/').replace('//', '//me:hush-proxy@'));
  const { store } = world;
  const token = new URL(await world.serve()).pathname.slice(1, -1);
  const secrets = ['hush', token, await world.tracker.guide.feedSecret(), store.sources.sealedRequestOf(1)!];
  for (const format of ['csv', 'json', 'atom', 'recipe', 'all']) {
    const text = (await exported(world, format)).toString('latin1');
    expect(
      secrets.filter((secret) => text.includes(secret)),
      format,
    ).toEqual([]);
    expect(/[\w-]{16}\.[\w-]{22}\.[\w-]+/.exec(text)?.[0], `a sealed value in ${format}`).toBeUndefined();
  }

  const [all, other] = [await exported(world, 'all'), await openWorld()];
  await importInto(other, all, { dryRun: true });
  expect(other.store.sources.all()).toEqual([]);
  expect(await importInto(other, all)).toMatchObject({ format: 'everything', added: 1 });
  expect(other.store.offers.history(1).map(({ amount }) => amount)).toEqual(amounts());
  expect(other.store.snapshots.pagesOf(2)).toEqual(store.snapshots.pagesOf(2));
  expect(destinationViews(other.store).map(({ service }) => service)).toEqual(['desktop', 'webhook']);
  expect(destinationViews(other.store)[1].error).toMatch(/export left secrets out: enter them again/);
  expect(await importInto(other, all)).toMatchObject({ added: 0, known: 1 });
  await expect(importInto((await trackPage(listPage())).world, all)).rejects.toThrow(/empty data folder/);
});
