import { type Context, Hono } from 'hono';
import { html } from 'hono/html';
import type { Kind } from '../../reader/kinds.ts';
import { type Markup, page, type Site } from './layout.ts';
import { advertPage, ADVERTS, MARKET, marketFrontPage } from './market.ts';
import { PRICE_LIST, priceListPage } from './price-list.ts';
import { shopFrontPage, shopProductPage, SHOPS } from './shops.ts';
import { TV_GUIDE, tvGuidePage } from './tv-guide.ts';

export interface SampleSource {
  path: string;
  kind: Kind;
  /** The others are added on the last day. */
  hasHistory: boolean;
  /** As if a person had seen its preview. The guide needs that, since it names no time zone. */
  isConfirmed?: boolean;
}

export interface SampleSites {
  app: Hono;
  /** The pages worth tracking. */
  sources: SampleSource[];
}

const DAY_MILLISECONDS = 24 * 3600_000;
const DIRECTORY: Site = { slug: '', name: 'Sample sites', colour: '#0e7490' };

function sampleSources(): SampleSource[] {
  const products = SHOPS.flatMap(({ slug, stories }) =>
    Object.keys(stories).map((product) => `/${slug}/${product}`),
  );
  const adverts = Object.keys(ADVERTS).map((advert) => `/${MARKET.slug}/${advert}`);
  return [
    ...products.map((path): SampleSource => ({ path, kind: 'price', hasHistory: true })),
    { path: `/${PRICE_LIST.slug}`, kind: 'list', hasHistory: true },
    { path: `/${TV_GUIDE.slug}?date={date}`, kind: 'guide', hasHistory: false, isConfirmed: true },
    ...adverts.map((path): SampleSource => ({ path, kind: 'price', hasHistory: false })),
  ];
}

function directoryPage(): Markup {
  const links = [...SHOPS, MARKET, PRICE_LIST, TV_GUIDE].map(
    (site) => html`<li><a href="/${site.slug}">${site.name}</a></li>`,
  );
  return page(DIRECTORY, {
    title: 'Directory',
    body: html`<h1>Sample sites</h1>
      <ul>
        ${links}
      </ul>`,
  });
}

function respond(context: Context, markup: Markup | undefined): Response | Promise<Response> {
  return markup === undefined ? context.notFound() : context.html(markup);
}

/**
 * Invented shops, adverts, a price list and a TV guide. Each page depends only on its address, the clock and
 * `origin`, the time that the story leads up to: the sales, the redesign and the lost price come before it.
 */
export function sampleSites(now: () => number, origin: number = now()): SampleSites {
  const today = (): number => Math.floor((now() - origin) / DAY_MILLISECONDS);
  const app = new Hono();

  app.get('/', (context) => respond(context, directoryPage()));
  for (const shop of SHOPS) {
    app.get(`/${shop.slug}`, (context) => respond(context, shopFrontPage(shop, today())));
    app.get(`/${shop.slug}/:product`, (context) =>
      respond(context, shopProductPage(shop, context.req.param('product') ?? '', today())),
    );
  }
  app.get(`/${MARKET.slug}`, (context) => respond(context, marketFrontPage()));
  app.get(`/${MARKET.slug}/:advert`, (context) =>
    respond(context, advertPage(context.req.param('advert') ?? '')),
  );
  app.get(`/${PRICE_LIST.slug}`, (context) =>
    respond(context, priceListPage(Number(context.req.query('page') ?? 1), today())),
  );
  app.get(`/${TV_GUIDE.slug}`, (context) =>
    respond(context, tvGuidePage(context.req.query('date') ?? new Date(now()).toISOString().slice(0, 10))),
  );
  return { app, sources: sampleSources() };
}
