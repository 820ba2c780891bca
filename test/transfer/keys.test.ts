import { expect, onTestFinished, test, vi } from 'vitest';
import { maskKeys, publicLink } from '../../src/fetch/address-keys.ts';
import { DAY } from '../../src/time-units.ts';
import { startReceiver } from '../alerts/receivers.ts';
import { importInto } from '../support/files.ts';
import { EVENING, eveningPage, hits, importShows } from '../support/guides.ts';
import { listPage, productPage } from '../support/pages.ts';
import { openWorld, startSite, type World } from '../support/world.ts';

const RANDOM = '9f86d081884c7d659a2feaa0';
const SHOP = 'https://shop.example';

async function exported(world: World, query: string) {
  return (await fetch(`${await world.serve()}api/exchange/export?format=${query}`)).text();
}

test.each([
  ['/p?api_key=abc&size=2', '/p?api_key=YOUR_KEY&size=2', '/p?size=2'],
  ['/p?id=5&accessToken=abc#top', '/p?id=5&accessToken=YOUR_KEY#top', '/p?id=5#top'],
  ['/get?username=me&password=pw', '/get?username=YOUR_KEY&password=YOUR_KEY', '/get'],
  [`/p?k=${RANDOM}`, '/p?k=YOUR_KEY', '/p'],
  ['/p?t=eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxMjM0NTY3ODkwIn0.abc', '/p?t=YOUR_KEY', '/p'],
  ['/p#access_token=abc', '/p#access_token=YOUR_KEY', '/p'],
  ['/p;jsessionid=abc?id=5', '/p;jsessionid=YOUR_KEY?id=5', '/p?id=5'],
  ['/go?to=%2Fp%3Ftoken%3Dabc', '/go?to=YOUR_KEY', '/go'],
  [`/v6/${RANDOM}/latest`, '/v6/YOUR_KEY/latest', '/'],
  [`/feed/${RANDOM}.xml.gz`, '/feed/YOUR_KEY.xml.gz', '/'],
  ['/p?code=x7Gp2q&size=2', '/p?code=YOUR_KEY&size=2', '/p?size=2'],
  ['/p?ref=a8f3k29dx1', '/p?ref=YOUR_KEY', '/p'],
  ['/p?kennwort=hush&clave=hush', '/p?kennwort=YOUR_KEY&clave=YOUR_KEY', '/p'],
  ['/epg?u=ann&p=hush&days=3', '/epg?u=YOUR_KEY&p=YOUR_KEY&days=3', '/epg?days=3'],
  ['/epg?mac=00:1A:79:12:34:56', '/epg?mac=YOUR_KEY', '/epg'],
  ['/key/abc/prices', '/key/YOUR_KEY/prices', '/'],
])('the key in %s is found', (path, masked, link) => {
  expect([maskKeys(SHOP + path), publicLink(SHOP + path)]).toEqual([SHOP + masked, SHOP + link]);
});

test.each([
  '/corsair-vengeance-cmk32gx5m2b6000c36?variant=40123456789012',
  `/products/${RANDOM}`,
  `/view?sku=${RANDOM}&keywords=playstation5slim&author=le+guin`,
  '/view?p=2&asin=B08N5WRWNW&colour=ff00a1&size=32x34&screen=1920x1080&type=ddr5x2&v=rtx4070ti&pack=2x16gb',
  '/view?u=metric&p=2&k=ssd&catid=aB3dE9xZ&postcode=sw1a1aa&dwvar_color=a1b2c3&from=2026-06-10T09',
  '/view?sortKey=rating&filter_key=colour',
  '/guide/{date:YYYY-MM-DD}?key={channel}',
])('%s has no key', (path) => {
  expect(maskKeys(SHOP + path)).toBe(SHOP + path);
});

test('an alert about a feed links only to its site, as any parameter may be its key', async () => {
  const [world, site, receiver] = [await openWorld(), await startSite(), await startReceiver()];
  const serve = (price: number) =>
    site.put('/api', JSON.stringify({ name: 'Corvid Drive', price, currency: 'GBP' }), 'application/json');
  await world.tracker.sources.add({ url: `${serve(189.99)}?shop=hush`, isConfirmed: true });
  await world.tracker.alerts.addDestination({ service: 'webhook', settings: { url: receiver.url } });
  await world.tracker.alerts.addRule({ condition: { type: 'lowest' } });
  serve(170.25);
  await world.advance(DAY);
  expect(receiver.received.map(({ body }) => body.url)).toEqual([site.address('/')]);
});

test('neither an export nor an alert gives away a key, also where the page repeats it', async () => {
  const [world, site, receiver] = [await openWorld(), await startSite(), await startReceiver()];
  const { sources, alerts } = world.tracker;
  const canonical = '<link rel="canonical" href="/drive?sku=8&amp;apikey=hush">';
  const serve = (price: string) => {
    site.put('/drive', productPage({ price }).replace('</head>', `${canonical}</head>`));
    site.put(
      `/${RANDOM}/list`,
      listPage([1, 2, 3, 4].map((size) => [`Drive ${size} TB`, price])).replaceAll('href="/', 'href="'),
    );
    site.put(
      '/rates',
      `<table><tr><th>Town<th>Rate<th>More<tr><td>Ash<td>${price}<td>${site.address('/a?token=hush')}<tr><td>Birch<td>4<td>none</table>`,
    );
  };
  serve('189.99');
  await sources.addAll([
    { url: site.address('/drive?sku=8&apikey=hush') },
    { url: site.address(`/${RANDOM}/list`) },
    { url: site.address('/rates?token=hush'), kind: 'table' },
  ]);
  await alerts.addDestination({ service: 'webhook', settings: { url: receiver.url } });
  for (const type of ['lowest', 'value_changed'] as const) await alerts.addRule({ condition: { type } });
  serve('170.00');
  await world.advance(DAY);

  expect(new Set(receiver.received.map(({ body }) => body.url))).toEqual(
    new Set([site.address('/drive?sku=8'), site.address('/')]),
  );
  for (const format of ['recipe', 'atom', 'json', 'csv', 'csv&ids=3']) {
    const text = await exported(world, format);
    expect(text, format).toContain(site.address('/'));
    expect(text, format).not.toMatch(new RegExp(`hush|${RANDOM}`));
  }
  for (const format of ['recipe', 'csv']) {
    expect(await importInto(world, await exported(world, format))).toMatchObject({ added: 0, skipped: 0 });
  }
});

test('whoever imports a recipe is told of the missing key, and can put in their own', async () => {
  const [world, site] = [await openWorld(), await startSite()];
  site.put(
    '/drive',
    ({ url }) => new Response(productPage({ price: url.includes('token=') ? '150.00' : '189.99' })),
  );
  await world.tracker.sources.add({ url: site.address('/drive?token=hush') });
  const recipes = await exported(world, 'recipe');
  const [keyless, member] = [await openWorld(), await openWorld()];

  expect(await importInto(keyless, await exported(world, 'csv'))).toMatchObject({
    rows: [{ outcome: 'skipped', notes: [expect.stringContaining('YOUR_KEY')] }],
  });
  expect(await importInto(keyless, recipes)).toMatchObject({
    rows: [{ outcome: 'added', notes: [expect.stringContaining('YOUR_KEY')] }],
  });
  expect(keyless.store.sources.get(1).url).toBe(site.address('/drive'));
  expect(await importInto(member, recipes.replaceAll('YOUR_KEY', 'mine'))).toMatchObject({
    rows: [{ outcome: 'added', notes: [] }],
  });
  expect(member.store.offers.history(1)).toMatchObject([{ amount: '150.00' }]);
});

test("a guide's form keeps its password, and its programmes' links their keys", async () => {
  const [world, site] = [await openWorld(), await startSite()];
  const fields = [
    { name: 'password', value: 'hush' },
    { name: 'day', value: '{date}' },
    { name: 't', value: '{token}' },
  ];
  await world.tracker.sources.add({
    url: site.put('/tv', eveningPage(EVENING)),
    timezone: 'UTC',
    guide: { days: 1, form: { method: 'post', fields }, lists: [{ name: 'token', values: ['hush'] }] },
  });
  const recipes = await exported(world, 'recipe');
  expect(recipes).toContain('{date}');
  expect(recipes).not.toContain('hush');

  await importShows(world, [
    ['South', '10 20:00', 60, 'Quiz\u009b', { url: `${SHOP}/quiz?id=5&amp;token=hush` }],
  ]);
  const { id } = hits(world).find(({ channel }) => channel === 'South')!;
  for (const format of ['xmltv', `ical&ids=${id}`]) {
    const text = await exported(world, format);
    expect(text, format).toContain(`${SHOP}/quiz?id=5`);
    expect(text, format).not.toMatch(/hush|\u009b/);
  }
});

test.each([
  ['its address', '?api_key=sunflower', undefined],
  ['a header', '', { headers: { 'X-Api-Key': 'sunflower' } }],
  ['a bearer token', '', { headers: { Authorization: 'Bearer sunflower' } }],
  ['a cookie', '', { headers: { Cookie: 'town=Corvid; session=sunflower' } }],
  ['a login', '', { login: { user: 'ann', password: 'sunflower' } }],
  ['a form', '', { body: 'q=Corvid&token=sunflower' }],
  ['a JSON body', '', { body: '{"q": "Corvid", "apiKey": "sunflower"}' }],
])(
  'a key that is a plain word, given in %s, stays secret though the page repeats it',
  async (_, query, request) => {
    const lines: string[] = [];
    const world = await openWorld({ settings: { log: (line: string) => lines.push(line) } });
    const [site, receiver] = [await startSite(), await startReceiver()];
    const { sources, alerts } = world.tracker;
    const serve = (price: string) => {
      site.put('/drive', productPage({ name: 'Corvid Drive for sunflower', price }));
      const list = listPage([1, 2, 3, 4].map((size) => [`Drive ${size} TB`, price]));
      site.put('/list', list.replaceAll('href="/', 'href="/sunflower/'));
      site.put(
        '/rates',
        `<table><tr><th>Town<th>Of sunflower<tr><td>sunflower<td>${price}<tr><td>Birch<td>4</table>`,
      );
    };
    serve('189.99');
    const kinds = { drive: 'price', list: 'list', rates: 'table' } as const;
    await sources.addAll(
      Object.entries(kinds).map(([path, kind]) => ({
        url: site.address(`/${path}${query}`),
        kind,
        request,
        isConfirmed: true,
      })),
    );
    await alerts.addDestination({ service: 'webhook', settings: { url: receiver.url } });
    for (const type of ['lowest', 'value_changed'] as const) await alerts.addRule({ condition: { type } });
    serve('170.00');
    await world.advance(DAY);
    site.put('/drive', productPage({ name: 'Ibis Memory Kit 32GB', price: '88.25' }));
    await world.advance(DAY);

    const texts = { log: lines.join(), webhook: JSON.stringify(receiver.received.map(({ body }) => body)) };
    for (const format of ['recipe', 'atom', 'json', 'csv']) texts[format] = await exported(world, format);
    for (const [name, text] of Object.entries(texts)) {
      expect(text, name).toContain('Corvid Drive for YOUR_KEY');
      expect(text, name).not.toContain('sunflower');
    }
    expect(await exported(world, 'csv&ids=3')).toMatch(/Of YOUR_KEY(?!.*sunflower)/s);
  },
);

test('an unexpected error is logged without the keys that it quotes', async () => {
  const [world, log] = [await openWorld(), vi.spyOn(console, 'error').mockImplementation(() => {})];
  onTestFinished(() => log.mockRestore());
  world.tracker.checks.checkNow = () =>
    Promise.reject(new Error(`No answer from ${SHOP}/a?api_key=sunflower`));
  const headers = { 'content-type': 'application/json' };
  await fetch(`${await world.serve()}api/sources/check`, { method: 'POST', headers, body: '{}' });
  expect(log.mock.calls).toEqual([[expect.stringContaining('/a?api_key=YOUR_KEY')]]);
});
