import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { requestOf } from '../../src/store/request-settings.ts';
import { importInto, zipOf } from '../support/files.ts';
import { listPage, productPage } from '../support/pages.ts';
import { openWorld, startSite, temporaryFolder } from '../support/world.ts';

const STATUS_PAGE = '<title>Releases</title><h1>Releases</h1><p>Latest: <b id="version">3.2</b></p>';

async function setUp() {
  const [world, site] = [await openWorld(), await startSite()];
  const drive = site.put('/drive', productPage());
  const bundle = site.put(
    '/bundle',
    productPage({ name: 'Bundle' }).replace('</main>', '<p class="trade">£150.00</p></main>'),
  );
  return {
    world,
    site,
    drive,
    bundle,
    status: site.put('/status', STATUS_PAGE),
    list: site.put('/list', listPage()),
  };
}

const conditionsOf = ({ store }) => store.rules.all().map(({ condition }) => condition);

describe('changedetection.io', () => {
  test('the old layout brings names, tags, intervals, headers, selectors and limits, once', async () => {
    const { world, site, drive, bundle, status, list } = await setUp();
    const file = JSON.stringify({
      watching: {
        a: {
          url: drive,
          title: 'My drive',
          tags: ['t'],
          processor: 'restock_diff',
          restock_settings: {
            price_change_min: 150,
            price_change_max: 300,
            price_change_threshold_percent: 5,
          },
          time_between_check: { hours: 1, minutes: 30, days: null },
          headers: { 'X-Key': 'open', Host: 'elsewhere' },
        },
        b: { url: bundle, title: null, css_filter: '.trade', tag: 'nas, cheap', paused: true },
        c: { url: status, include_filters: ['#version'], time_between_check: { seconds: 5 } },
        d: { url: list, include_filters: ['xpath://li'] },
        e: { url: site.address('/gone') },
        f: { url: 'file:///notes.txt' },
        g: { url: `${drive}?day={% now 'utc' %}` },
        h: { url: `${drive}?2`, include_filters: ['.old-price'] },
      },
      settings: {
        requests: { time_between_check: { hours: 3 } },
        application: { tags: { t: { title: 'nas' } } },
      },
    });
    expect(await importInto(world, file, { dryRun: true })).toMatchObject({
      added: 6,
      skipped: 2,
      stored: false,
    });
    expect([site.requests, world.store.sources.all()]).toEqual([[], []]);

    const { rows } = await importInto(world, file);
    expect(rows.map(({ outcome, notes }) => `${outcome} ${notes.join(' ')}`)).toEqual([
      expect.stringMatching(/^added .*above 300.*header “Host”/),
      'added ',
      expect.stringMatching(/^added .*once a minute/),
      expect.stringMatching(/^added .*xpath.*learned by itself/),
      expect.stringMatching(/^skipped .*404/),
      expect.stringMatching(/^skipped .*only http and https/),
      expect.stringMatching(/^skipped .*Jinja/),
      expect.stringMatching(/^added .*“.old-price” matches no text.*learned by itself/),
    ]);
    const { store } = world;
    expect(store.sources.all()).toMatchObject([
      { kind: 'price', title: 'My drive', everySeconds: 5400 },
      { kind: 'price', everySeconds: 10_800, paused: true },
      { kind: 'value', everySeconds: 60 },
      { kind: 'list' },
      { kind: 'price' },
    ]);
    expect(store.offers.history(2)[0].amount).toBe('150.00');
    expect(requestOf(store, 1)).toEqual({ headers: { 'X-Key': 'open' } });
    expect([store.tags.of(1), store.tags.of(2).toSorted()]).toEqual([['nas'], ['cheap', 'nas']]);
    expect(conditionsOf(world)).toEqual([
      { type: 'below', amount: '150', currency: 'GBP' },
      { type: 'drop', percent: 5 },
      { type: 'price_changed' },
      { type: 'back_in_stock' },
      { type: 'price_changed' },
      { type: 'value_changed' },
      { type: 'price_changed' },
      { type: 'new_listing' },
      { type: 'price_changed' },
    ]);

    const revision = store.revision();
    expect(await importInto(world, file)).toMatchObject({ added: 0, known: 5, skipped: 3 });
    expect(store.revision()).toBe(revision);
  });

  test('a backup or data folder in the new layout outranks the old file beside it', async () => {
    const { world, drive, bundle, list } = await setUp();
    const files = {
      'changedetection.json': { settings: { requests: { time_between_check: { days: 1 } } } },
      'url-watches.json': { watching: { old: { url: list } } },
      'a/watch.json': {
        url: drive,
        processor: 'restock_diff',
        time_between_check_use_default: true,
        time_between_check: { hours: 1 },
      },
      'a/restock_diff.json': { restock_diff: { price_change_min: '99.5', in_stock_processing: 'off' } },
      'b/watch.json': {
        url: bundle,
        processor: 'restock_diff',
        tags: ['t'],
        restock_settings: { price_change_min: 1 },
      },
      'c/watch.json': '{"url": "cut sho',
      't/tag.json': {
        title: 'Deals',
        overrides_watch: true,
        processor_config_restock_diff: { price_change_min: 120, in_stock_processing: 'off' },
      },
    };
    expect(await importInto(world, zipOf(files))).toMatchObject({ added: 2, skipped: 1, tags: ['Deals'] });
    expect(world.store.sources.get(1).everySeconds).toBe(86_400);
    expect(conditionsOf(world).map(({ amount }) => amount)).toEqual(['99.5', '120']);

    const folder = temporaryFolder();
    mkdirSync(join(folder, 'a'));
    writeFileSync(join(folder, 'a/watch.json'), JSON.stringify(files['a/watch.json']));
    expect(await world.tracker.transfer.importFile(folder, { name: 'data' })).toMatchObject({
      added: 0,
      known: 1,
    });
  });

  test.each([
    ['a bomb', { 'a/watch.json': ' '.repeat(20e6), 'b/watch.json': ' '.repeat(20e6) }, /limit of 32 MB/],
    ['a path that leads outside', { '../watch.json': {} }, /invalid relative path/],
    ['a workbook', { 'xl/workbook.xml': '' }, /workbook is damaged/],
    ['a workbook of another kind', { 'content.xml': '' }, /save it as XLSX or CSV/],
    ['other files', { 'photo.txt': '' }, /no backup of changedetection.io/],
  ])('refuses an archive with %s', async (_, files, message) => {
    await expect(importInto(await openWorld(), zipOf(files))).rejects.toThrow(message);
  });
});

test('urlwatch jobs come with their requests, and a shell job is never run', async () => {
  const { world, site, bundle, drive } = await setUp();
  const marker = join(temporaryFolder(), 'ran');
  const form = site.put('/form', async (request) => {
    const isAsked = (await request.text()) === 'sku=8' && request.headers.get('cookie') === 'region=uk';
    return new Response(isAsked ? productPage() : '', { headers: { 'content-type': 'text/html' } });
  });
  const yaml = `# My jobs
name: Trade price
url: "${bundle}"
tags: [nas]
filter:
  - css: {selector: .trade}
  - html2text
---
name: Disk space
command: touch ${marker}
---
url: ${drive}
enabled: no
filter: "shellpipe:touch ${marker},strip"
---
url: ${form}
data: {sku: 8}
cookies: {region: uk}
---
url: [
---
`;
  const { format, rows } = await importInto(world, `\ufeff${yaml.replaceAll('\n', '\r\n')}`);
  expect(format).toBe('urlwatch');
  expect(rows).toMatchObject([
    { place: 'Line 2', outcome: 'added', notes: [] },
    { place: 'Line 9', subject: 'Disk space', notes: ['It is a shell job, which Tidemark never runs.'] },
    { outcome: 'added', notes: [expect.stringMatching(/shellpipe.*learned by itself/)] },
    { outcome: 'added' },
    { outcome: 'skipped', notes: [expect.stringMatching(/not valid YAML/)] },
  ]);
  expect(world.store.offers.history(1)[0].amount).toBe('150.00');
  expect([world.store.sources.get(2).paused, existsSync(marker)]).toEqual([true, false]);
});

test('a list of addresses may have comments, notes, repeats and logins', async () => {
  const { world, drive, list } = await setUp();
  const text = `# Wanted\n${drive.replace('//', '//me:hush@')}\n\nAll drives (${list}).\nask at work\nDrive,${drive},39.99\n`;
  const report = await importInto(world, text);
  expect(report.rows).toMatchObject([
    { place: 'Line 2', outcome: 'added', subject: drive },
    { place: 'Line 4', outcome: 'added', subject: list },
    { place: 'Line 5', notes: ['It holds no web address.'] },
    { place: 'Line 6', notes: ['It repeats line 2.'] },
  ]);
});

test('a spreadsheet of addresses brings names, tags and targets', async () => {
  const { world, drive } = await setUp();
  await importInto(world, `Wish list\r\n\r\nName;Link;Tags;Target price\r\nDrive;${drive};nas;149,50 £\r\n`);
  expect([world.store.sources.get(1).title, world.store.tags.of(1)]).toEqual(['Drive', ['nas']]);
  expect(conditionsOf(world)).toEqual([{ type: 'below', amount: '149.50', currency: 'GBP' }]);
});

test('bookmarks can be narrowed to a folder, which becomes a tag', async () => {
  const { world, drive, list, status } = await setUp();
  const html = `<!DOCTYPE NETSCAPE-Bookmark-file-1><H1>Bookmarks</H1><DL><p>
    <DT><H3 PERSONAL_TOOLBAR_FOLDER="true">Bar</H3><DL><p>
      <DT><A HREF="${status}">Releases</A>
      <DT><H3>Wish list</H3><DL><p><DT><A HREF="${drive}">Drive</A></DL><p>
      <DT><H3>Shops</H3><DD>With a description<DL><p><DT><A HREF="${list}">Storage</A></DL><p>
      <DT><A HREF="javascript:void(0)">Tool</A>
    </DL><p></DL>`;
  expect(await importInto(world, html, { dryRun: true })).toMatchObject({
    added: 3,
    skipped: 1,
    tags: ['Shops', 'Wish list'],
  });
  expect(await importInto(world, html, { tag: 'wish LIST' })).toMatchObject({ added: 1, skipped: 0 });
  expect(world.store.tags.of(1)).toEqual(['Wish list']);

  const folder = { name: 'Shops', children: [{ name: 'Storage', url: list }] };
  const chrome = {
    roots: { bookmark_bar: { name: 'Bar', children: [{ name: 'Drive', url: drive }, folder] } },
  };
  expect(await importInto(world, JSON.stringify(chrome))).toMatchObject({
    added: 1,
    known: 1,
    tags: ['Shops'],
  });
});

test.each([
  ['', /holds no web address/],
  ['My watches:\n{"watching": {"a": {"url": "https://shop.example"}}}', /other text around it/],
  ['{"watching": {"a": {"url": "https://shop.exa', /cut off/],
  ['{"a": 1}', /JSON of another kind/],
  [productPage(), /is a page/],
  ['https://shop.example/a\n'.repeat(10_001), /limit of 10000 addresses/],
])('says why a file cannot be imported (%#)', async (content, message) => {
  await expect(importInto(await openWorld(), content, { dryRun: true })).rejects.toThrow(message);
});
