// Fills a data folder through the API, and uses each feature on it.
import { createApp } from '../../src/api/app.ts';
import { extensionRoutes } from '../../src/api/extension.ts';
import { Store } from '../../src/store/store.ts';
import { DAY, HOUR } from '../../src/time-units.ts';
import { openTracker } from '../../src/tracker/runtime/tracker.ts';
import type { Workspace } from '../../src/tracker/runtime/workspace.ts';
import { EXPORT_NAMES } from '../../src/transfer/formats.ts';
import { dateOf, SHOPS, type Site, times } from './site.ts';

/** Runs some work, and notes its cost. Work with one name adds up. */
export type Timer = <Result>(name: string, work: () => Promise<Result>) => Promise<Result>;

/** `request` is a method and a path, as in "GET products/1". */
type Call = <Answer = { id: number }>(request: string, body?: unknown, note?: string) => Promise<Answer>;

interface Tour extends Workspace {
  call: Call;
  timed: Timer;
  site: Site;
  size: number;
  passTime: (milliseconds: number) => void;
}

/** The ids that the commands need. */
export interface Tracked {
  list: number;
  table: number;
  guide: number;
}

const USUAL_PRODUCTS = 20;

async function getAll({ call }: Tour, paths: string): Promise<void> {
  for (const path of paths.trim().split(/\s+/)) await call(`GET ${path}`);
}

async function usePrices(tour: Tour): Promise<void> {
  const { call, site, size, store } = tour;
  const count = USUAL_PRODUCTS * size;
  const addresses = times(count * SHOPS, (at) => `${site.url}shop/${Math.floor(at / count)}/${at % count}`);
  await call('POST exchange/import?name=addresses.txt&allowLocal=true', addresses.join('\n'));
  await call('POST exchange/import?name=history.csv&allowLocal=true', site.history(count));
  const productIds = times(count, (index) => index + 1);
  for (const id of productIds) {
    await call(`POST products/${id}/merge`, {
      productIds: times(SHOPS - 1, (shop) => id + (shop + 1) * count),
    });
    await call('POST alerts/rules', { productId: id, condition: { type: 'below', amount: '160' } });
  }
  await call('PUT products/rates/daily', { on: true, home: 'GBP' });
  for (const { vendor } of store.shops.all())
    await call('PATCH shops/terms', { vendor, terms: { shipping: '4' } });
  await call('POST products/tag', { productIds, tag: 'wanted' });
  await call('POST builds', {
    name: 'Server',
    parts: times(4 * size, (at) => ({ productId: at + 1, quantity: 2 })),
  });
  await call('PUT builds/1/target', { amount: '100' });
  await getAll(
    tour,
    `products/1 products/compare?ids=1,2,3 builds builds/1 products/1/merged shops products/tags`,
  );
  for (const basis of ['delivered', 'item']) {
    await call('PUT products/basis', { basis });
    await call('GET products/1', undefined, basis);
  }
  const point = { offerId: 1, at: store.offers.changesOf(1).at(-1)!.at };
  await call(`GET products/point?offerId=1&at=${point.at}`);
  await call('POST products/exclude', point);
  await call('POST products/include', point);
  await call('POST products/1/unmerge', { productIds: [count + 1] });
  await call('POST products/1/merge', { productIds: [count + 1] }, 'again');
  await call('PATCH products/1', { name: 'Drive' });
  await call('POST products/resume', await call('POST products/stop', { productIds }));
  await call('POST elsewhere/search', { productIds: [1] });
}

async function useLists(tour: Tour): Promise<Omit<Tracked, 'guide'>> {
  const { call, site, size } = tour;
  await call('POST pages/preview', { url: `${site.url}list` });
  await call('POST pages/outline', { preview: { url: `${site.url}list` } });
  const { id: list } = await call('POST sources', { url: `${site.url}list` }, 'a list');
  const { id: table } = await call('POST sources', { url: `${site.url}table`, kind: 'table' }, 'a table');
  await call(`PATCH lists/${list}/filter`, { leaveOut: ['router'] });
  const offerIds = times(100 * size, (at) => USUAL_PRODUCTS * size * SHOPS + at + 1);
  await call(`POST lists/${list}/dismiss`, { offerIds });
  await call(`POST lists/${list}/restore`, { offerIds });
  await call(`DELETE sources/${list}`);
  await call(`POST sources/${list}/restore`);
  return { list, table };
}

async function useGuide(tour: Tour): Promise<number> {
  const { call, site, size, store, now } = tour;
  await call('POST guide/import?name=first.xml', site.guide(0));
  const query = { text: '', day: dateOf(-3) };
  const coming = await call<{ id: number; title: string }[]>('POST guide/search', {
    query,
    limit: 20 * size,
  });
  for (const [index, { id, title }] of coming.entries()) {
    await call('POST guide/follows', { programmeId: id });
    if (index < 5 * size) await call('POST guide/series', { title });
  }
  await call('POST guide/searches', { query: { text: 'family' }, digest: true });
  await call('POST guide/import?name=second.xml&as=new', site.guide(20));
  await call('POST guide/import?name=first.xml&update=first.xml', site.guide(5));
  await call('PUT guide/lineups/priority', { ids: [2] });
  await call('PATCH guide/stations/1', { channelId: null });
  await call('PATCH guide/channels/2', { mark: 'hidden' });
  await call('PUT guide/channels/order', { by: 'name' });
  await call('POST guide/playlists?name=box.m3u', site.playlist());
  const channelIds = store.guide.channels
    .all()
    .slice(0, 20)
    .map(({ id }) => id);
  await call('POST guide/grid', { channelIds, from: now(), until: now() + 6 * HOUR });
  const page = { url: `${site.url}tv/0`, timezone: 'UTC' };
  await call('POST pages/preview', page, 'a guide');
  const { id } = await call('POST sources', { ...page, guide: { channels: 'all', days: 3 } }, 'a guide');
  await getAll(
    tour,
    `sources/${id}/guide-offer guide guide/follows guide/series guide/searches guide/calendar guide/playlists
     guide/playlists/1/entries guide/lineups/1/stations`,
  );
  return id;
}

async function useChecks(tour: Tour, { list, table }: Tracked): Promise<void> {
  const { call, site, timed, tracker, store, passTime } = tour;
  for (const type of ['price_changed', 'lowest', 'value_changed'])
    await call('POST alerts/rules', { condition: { type } });
  await call('POST alerts/rules', { sourceId: list, condition: { type: 'item_below', amount: '155' } });
  // The first upkeep only notes the time.
  await tracker.settings.runDailyUpkeep();
  site.round++;
  passTime(DAY);
  await timed('a tick with every source and a digest due', () => tracker.checks.checkDue());
  await timed('a tick with nothing due', () => tracker.checks.checkDue());
  await timed('the daily upkeep', () => tracker.settings.runDailyUpkeep());
  await call('POST sources/check', { ids: [1] });
  await call(`POST sources/${list}/replay`, { all: true, apply: true });
  await call('POST alerts/channels', { service: 'webhook', settings: { url: `${site.url}hook` } });
  store.transaction(() =>
    times(500 * tour.size, (at) =>
      store.alerts.raise({ sourceId: 1, type: 'drop', message: `Drop ${at}`, at }),
    ),
  );
  await timed('delivering an outbox', () => tracker.alerts.deliverAlerts());
  const key = encodeURIComponent(store.rows.current(table)[0]!.key);
  await getAll(
    tour,
    `status sources sources/held sources/removed sources/1 sources/1/checks sources/${table}/rows
     sources/${table}/row-history?key=${key} products products?sort=price products?text=heron products?only=dropped
     products/ids lists lists/${list} lists/${list}/items?sort=price lists/${list}/items?text=heron alerts alerts/rules
     alerts/channels settings/storage`,
  );
}

async function useWorkbench({ call, site }: Tour): Promise<void> {
  for (const [name, file] of Object.entries(site.files())) {
    const { id } = await call(`POST workbench/file?name=${name}`, file);
    const view = (route: string, rest?: object, note = ''): Promise<unknown> =>
      call(`POST workbench/${route}`, { id, ...rest }, `${name} ${note}`.trim());
    for (const route of ['preview', 'tree', 'tables']) await view(route);
    await view('pick', { spot: { offset: Math.floor(file.length / 2) } });
    await view('entries', { list: { of: 'pattern', sought: String.raw`dock\s+\d+x` } }, 'by pattern');
    if (name.endsWith('html'))
      await view('entries', { list: { of: 'css', sought: 'li:last-child, tr ~ tr:has(b)' } }, 'by CSS');
    if (name.startsWith('table')) await view('sheet', { table: 0, firstRow: 1000 });
  }
}

async function useExtension(tour: Tour): Promise<void> {
  const { site, timed, tracker, passTime } = tour;
  const { code } = await tracker.extension.offerPairing(site.url);
  const { token } = await tracker.extension.pair({ code: code.split('#')[1]!, name: 'Browser' });
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const post = (route: string, body: object, note = ''): Promise<unknown> =>
    timed(`POST extension/${route} ${note}`.trim(), async () =>
      answerOf(
        await extensionRoutes.request(route, { method: 'POST', headers, body: JSON.stringify(body) }, tour),
      ),
    );
  await post('poll', { sites: [new URL(site.url).hostname] });
  passTime(HOUR);
  for (const [path, html] of Object.entries({ 'shop/0/0': site.product(0, 0), list: site.list() })) {
    const url = site.url + path;
    for (const route of ['paths', 'tracked']) await post(route, { url }, path);
    await post('visit', { url, html, status: 200, state: 'fresh' }, path);
  }
}

async function answerOf<Answer>(response: Response): Promise<Answer> {
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return (response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text) as Answer;
}

export async function makeRequests(folder: string, site: Site, size: number, timed: Timer): Promise<Tracked> {
  // The folder is filled yesterday, so that a day can pass.
  let offset = -DAY - HOUR;
  const now = (): number => Date.now() + offset;
  const [store, tracker] = [new Store(folder), openTracker(folder, { now, ratesUrl: `${site.url}rates/` })];
  const workspace = { store, tracker, now, isSample: false, tick: () => {}, close: tracker.close };
  const app = createApp(workspace);
  const call: Call = (request, given, note) => {
    const [method, path] = request.split(' ');
    const isFile = typeof given === 'string' || given instanceof Uint8Array;
    const body = (isFile ? given : JSON.stringify(given)) as string;
    const init = { method, body, headers: { 'content-type': 'application/json' } };
    const name =
      request.replace(/\/\d+/, '/:id').replace(/&(?:at|allowLocal)=.*/, '') + (note ? `, ${note}` : '');
    return timed(name, async () =>
      answerOf(await app.fetch(new Request(`http://localhost/api/${path}`, init))),
    );
  };
  const tour: Tour = { ...workspace, call, timed, site, size, passTime: (time) => (offset += time) };
  try {
    await usePrices(tour);
    const tracked = { ...(await useLists(tour)), guide: await useGuide(tour) };
    await useChecks(tour, tracked);
    await useWorkbench(tour);
    await useExtension(tour);
    for (const format of EXPORT_NAMES) await call(`GET exchange/export?format=${format}`);
    await call('POST settings/restore', await call('POST settings/backup'));
    return tracked;
  } finally {
    await tracker.close();
    store.close();
  }
}
