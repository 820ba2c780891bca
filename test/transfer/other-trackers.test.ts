import { brotliCompressSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/time-units.ts';
import { requestOf } from '../../src/store/request-settings.ts';
import type { ImportReport } from '../../src/tracker/transfer/report.ts';
import { readChangedetectionJson } from '../../src/transfer/changedetection/read.ts';
import { readUrlwatch } from '../../src/transfer/watches/urlwatch.ts';
import { importInto, zipOf } from '../support/files.ts';
import { productPage } from '../support/pages.ts';
import { openWorld, START, startSite } from '../support/world.ts';

const tradePage = (price: string) =>
  productPage().replace('</main>', `<p class="trade">£${price}</p></main>`);
const toldIn = ({ rows, notes }: ImportReport) => [...rows.flatMap((row) => row.notes), ...notes].join('\n');
const daysAgo = (days: number) => (START - days * DAY) / 1000;

async function setUp() {
  const [world, site] = [await openWorld(), await startSite()];
  const types = () => world.store.rules.all().map(({ condition }) => condition.type);
  return { world, site, types, url: site.put('/drive', tradePage('150.00')) };
}

test.each([
  ['urlwatch', (url: string) => `url: ${url}\nfilter:\n  - css: .trade\n  - html2text`],
  ['a text watch', (url: string) => JSON.stringify({ url, include_filters: ['.trade'] })],
  ['a restock watch', (url: string) => JSON.stringify({ url, processor: 'restock_diff' })],
])('a price from %s goes on alerting', async (_, fileFor) => {
  const { world, site, url } = await setUp();
  await importInto(world, fileFor(url));
  site.put('/drive', tradePage('155.00').replaceAll('189.99', '195.00'));
  await world.advance(DAY);
  expect(world.store.alerts.latest()).toMatchObject([
    { type: 'price_changed', message: expect.stringContaining('up from') },
  ]);
});

test('a key that no importer has heard of is named, wherever it stands, and its value never is', async () => {
  const url = 'https://shop.example/a';
  const value = fc.constantFrom(true, 0, 7, 'hush', ['hush'], { inner: 'hush' });
  const property = fc.property(fc.stringMatching(/^new_[a-z]{1,12}$/), value, (key, given) => {
    const extra = { [key]: given };
    const watching = { a: { url, tags: ['t'] } };
    const files = [
      readUrlwatch(`url: ${url}\n${key}: ${JSON.stringify(given)}`),
      ...[
        { url, ...extra },
        { url, processor: 'restock_diff', restock_settings: extra },
        { watching, ...extra },
        { watching, settings: extra },
        { watching, settings: { requests: extra } },
        { watching, settings: { application: extra } },
        { watching, settings: { application: { tags: { t: { title: 'T', ...extra } } } } },
      ].map((json) => readChangedetectionJson(json)!),
    ];
    for (const { entries, notes } of files) {
      const told = [...notes, ...entries.flatMap((entry) => ('notes' in entry ? entry.notes! : []))].join(
        ' ',
      );
      expect([told.includes(`${key}”`), told.includes('hush')]).toEqual([true, false]);
    }
  });
  await fc.assert(property, { seed: 16, numRuns: 30 });
});

describe('changedetection.io', () => {
  test('what its tags and settings say is carried over or named, in the preview as in the report', async () => {
    const { world, url, types } = await setUp();
    const watch = {
      url,
      tags: ['t'],
      fetch_backend: 'html_requests',
      headers: { 'X-Day': "{% now 'utc' %}", 'X-Own': 'a' },
    };
    const tag = {
      title: 'Trade',
      include_filters: ['.trade'],
      subtractive_selectors: ['nav'],
      notification_urls: ['ntfy://hush'],
    };
    const file = zipOf({
      'url-watches.json': {
        watching: {
          a: {
            ...watch,
            filter_text_removed: false,
            filter_text_added: true,
            check_count: 4,
            webdriver_delay: 'soon',
          },
          b: { url: `${url}?2`, method: 'POST', body: 'day={{ day }}' },
        },
        settings: {
          headers: { 'X-All': 'b' },
          application: {
            all_paused: true,
            global_ignore_text: ['x'],
            notification_urls: ['tgram://hush/1'],
            tags: { t: tag },
          },
        },
      },
      'a/headers.txt': '# mine\r\nX-File: c\r\n',
      'proxies.json': {},
    });
    const [preview, report] = [
      await importInto(world, file, { dryRun: true }),
      await importInto(world, file),
    ];
    expect(toldIn(preview)).toBe(toldIn(report));
    expect(toldIn(report).split('\n')).toEqual([
      'Its header “X-Day” is a Jinja template, and is not sent.',
      'Not carried over: “filter_text_removed”, “webdriver_delay”.',
      'Its body is a Jinja template, which Tidemark does not fill in.',
      expect.stringMatching(/from its settings: notification addresses \(tgram:\/\/\), which an Apprise/),
      expect.stringMatching(/from the tag “Trade”: notification addresses \(ntfy:\/\/\)/),
      'Not carried over from the tag “Trade”: “subtractive_selectors”.',
      'Not carried over from its settings: “global_ignore_text”.',
      'Not carried over from its records and default values: “filter_text_added”, “check_count”.',
      'Not carried over from its files: “proxies.json”.',
    ]);
    const { store } = world;
    expect([store.offers.history(1)[0]!.amount, store.sources.get(1).paused, types()]).toEqual([
      '150.00',
      true,
      ['price_changed'],
    ]);
    expect(requestOf(store, 1).headers).toEqual({ 'X-Own': 'a', 'X-All': 'b', 'X-File': 'c' });
    expect(store.destinations.all().map(({ service }) => service)).toEqual(['desktop']);
  });

  test('a watch takes the browser and the muting of the settings, unless it has its own', () => {
    const url = 'https://shop.example/a';
    const { entries } = readChangedetectionJson({
      watching: { a: { url, fetch_backend: 'system' }, b: { url, fetch_backend: 'html_requests' } },
      settings: { application: { fetch_backend: 'html_webdriver', all_muted: true } },
    })!;
    expect(entries).toMatchObject([
      { source: { rendered: true }, tellsOfChanges: false, notes: ['It was muted, so it gets no rules.'] },
      { source: { rendered: undefined } },
    ]);
  });

  test('its price history comes along, also for a page that is tracked or gone, and only once', async () => {
    const { world, site, url } = await setUp();
    await world.tracker.sources.add({ url });
    const restock = { processor: 'restock_diff', restock: { currency: 'GBP' } };
    const file = zipOf({
      'a/watch.json': { url, ...restock },
      'a/history.txt': `${daysAgo(30)},/datastore/a/1111aaaa11.txt\n`,
      'a/history-restock_diff.txt': `${daysAgo(20)},2222bbbb22.txt.br\n${daysAgo(10)},3333cccc33.txt\n${daysAgo(5)},lost.txt\n`,
      'a/1111aaaa11.txt': 'In Stock: True - Price: 199.0',
      'a/2222bbbb22.txt.br': brotliCompressSync('In Stock: True - Price: 179.5'),
      'a/3333cccc33.txt': 'In Stock: False - Price:',
      'b/watch.json': { url: site.put('/trade', tradePage('150.00')), include_filters: ['.trade'] },
      'b/history.txt': `${daysAgo(9)},x.txt\n${daysAgo(8)},y.txt.br\n`,
      'b/x.txt': '  £160.00\n',
      'b/y.txt.br': brotliCompressSync('1'.repeat(1e7)),
      'c/watch.json': { url: site.address('/gone'), title: 'Old fan', ...restock },
      'c/history.txt': `${daysAgo(40)},x.txt\n`,
      'c/x.txt': 'In Stock: True - Price: 12.5',
    });
    const report = await importInto(world, file);
    expect(report.rows.map(({ notes }) => notes.join(' '))).toEqual([
      'It gets 3 past prices, 2 rules. Not carried over: 1 snapshot with no plain price.',
      'Not carried over: 1 snapshot with no plain price.',
      expect.stringMatching(/404.*kept for its history/),
    ]);
    const histories = () =>
      [1, 2, 3].map((id) =>
        world.store.offers.history(id).map(({ amount, availability }) => amount ?? availability),
      );
    expect(histories()).toEqual([
      ['199.00', '179.50', 'out_of_stock', '189.99'],
      ['160.00', '150.00'],
      ['12.50', null],
    ]);
    const revision = world.store.revision();
    expect(await importInto(world, file)).toMatchObject({ added: 0, known: 3, updated: 0 });
    expect([world.store.revision(), world.store.alerts.latest()]).toEqual([revision, []]);
  });
});

describe('urlwatch', () => {
  test.each([
    ['[[size, 8], [size, 4], [day, 2026-01-05]]', 'size=8&size=4&day=2026-01-05'],
    ['{size: [8, 4], new: yes, colour: null}', 'size=8&size=4&new=True'],
  ])('the data %s is sent as urlwatch sends it, and a null header is not', async (data, body) => {
    const { world, url } = await setUp();
    await importInto(
      world,
      `url: ${url}\ndata: ${data}\nheaders:\n  Referer:\n  X-Shop: 7\ncookies: {gone: null}`,
    );
    expect(requestOf(world.store, 1)).toEqual({ body, headers: { 'X-Shop': '7' } });
  });

  test('an encoding is kept, and certificates are still checked', async () => {
    const { world, site } = await setUp();
    const page = Buffer.from(productPage({ name: '\xd7\xe0\xe9' }).replaceAll('£', '&pound;'), 'latin1');
    const url = site.put('/tea', page, 'text/html; charset=iso-8859-1');
    const yaml = `url: ${url}\nencoding: cp1251\nssl_no_verify: true\nmax_tries: 3\n---\nurl: ${url}?2\nencoding: rot13`;
    const { rows } = await importInto(world, yaml);
    expect(world.store.sources.get(1)).toMatchObject({ title: 'Чай', options: { encoding: 'windows-1251' } });
    expect(rows.map(({ notes }) => notes)).toEqual([
      [expect.stringMatching(/ssl_no_verify.*always checks/), 'Not carried over: “max_tries”.'],
      ['Not carried over: “encoding”.'],
    ]);
  });
});
