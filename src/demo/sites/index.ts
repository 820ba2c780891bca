import { type Context, Hono } from 'hono';
import { html } from 'hono/html';
import type { Kind } from '../../reader/kinds.ts';
import { type Markup, page, type Site } from './layout.ts';
import { PRICE_LIST, priceListPage } from './price-list.ts';
import { shopFrontPage, shopProductPage, SHOPS } from './shops.ts';
import { TV_GUIDE, tvGuidePage } from './tv-guide.ts';

export interface SampleSource {
  path: string;
  kind: Kind;
  /** The sites share one host, so the address does not name them. */
  siteName: string;
  everyMinutes: number;
}

export interface SampleSites {
  app: Hono;
  /** The pages worth tracking. */
  sources: SampleSource[];
}

const DAY_MINUTES = 24 * 60;
const DAY_MILLISECONDS = DAY_MINUTES * 60_000;
const DIRECTORY: Site = { slug: '', name: 'Sample sites', colour: '#0e7490' };

function sampleSources(): SampleSource[] {
  const products = SHOPS.flatMap((shop) =>
    Object.keys(shop.stories).map((productSlug): SampleSource => ({
      path: `/${shop.slug}/${productSlug}`,
      kind: 'price',
      siteName: shop.name,
      everyMinutes: DAY_MINUTES,
    })),
  );
  return [
    ...products,
    { path: `/${PRICE_LIST.slug}`, kind: 'list', siteName: PRICE_LIST.name, everyMinutes: DAY_MINUTES },
    {
      path: `/${TV_GUIDE.slug}?date={date}`,
      kind: 'guide',
      siteName: TV_GUIDE.name,
      everyMinutes: DAY_MINUTES,
    },
  ];
}

function directoryPage(): Markup {
  const links = [...SHOPS, PRICE_LIST, TV_GUIDE].map(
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
 * Invented shops, a price list and a TV guide. Each page depends only on its address, the clock and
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
  app.get(`/${PRICE_LIST.slug}`, (context) =>
    respond(context, priceListPage(Number(context.req.query('page') ?? 1), today())),
  );
  app.get(`/${TV_GUIDE.slug}`, (context) =>
    respond(context, tvGuidePage(context.req.query('date') ?? new Date(now()).toISOString().slice(0, 10))),
  );
  return { app, sources: sampleSources() };
}
