import { type Context, Hono } from 'hono';
import { html } from 'hono/html';
import { listenOnLoopback } from '../../listen.ts';
import { DAY } from '../../time-units.ts';
import { bankFile } from './bank.ts';
import { EURO_SHOP, EURO_SHOP_PRODUCT, euroShopPage } from './euro-shop.ts';
import { type Markup, page, type Site } from './layout.ts';
import { advertPage, MARKET, marketFrontPage } from './market.ts';
import { photoAt } from './photos.ts';
import { PRICE_LIST, priceListPage } from './price-list.ts';
import { productPath } from './product-pages.ts';
import { matchesQuery, openSearchDescription, resultsPage } from './search.ts';
import { secondHandPage, secondHandSearchPage } from './second-hand.ts';
import { offersOn, shopFrontPage, shopProductPage, SHOPS } from './shops.ts';
import { channelPage, TV_GUIDE, tvGuidePage } from './tv-guide.ts';
import { tvPictureAt } from './tv-pictures.ts';

type AddressOf = (path: string) => string;

export interface SampleSites {
  /** The full address of a path such as `/bytebarn/lumora-27q`. */
  addressOf: AddressOf;
  close: () => Promise<void>;
}
const SITES = [...SHOPS, EURO_SHOP, MARKET, PRICE_LIST, TV_GUIDE];
const DIRECTORY: Site = { slug: '', name: 'Sample sites', colour: '#0e7490' };

function directoryPage(addressOf: AddressOf): Markup {
  const links = SITES.map((site) => html`<li><a href="${addressOf(`/${site.slug}`)}">${site.name}</a></li>`);
  return page(DIRECTORY, {
    title: 'Directory',
    body: html`<h1>Sample sites</h1>
      <ul>
        ${links}
      </ul>`,
  });
}

function respond(c: Context, markup: Markup | undefined): Response | Promise<Response> {
  return markup === undefined ? c.notFound() : c.html(markup);
}

function respondWith(
  c: Context,
  type: string,
  file: string | Buffer<ArrayBuffer> | undefined,
): Response | Promise<Response> {
  return file ? c.body(file, 200, { 'content-type': type }) : c.notFound();
}

function sampleApp(now: () => number, origin: number, addressOf: AddressOf): Hono {
  const today = (): number => Math.floor((now() - origin) / DAY);
  const app = new Hono();

  app.get('/', (c) => respond(c, directoryPage(addressOf)));
  app.get('/robots.txt', (c) => c.text('User-agent: *\nDisallow: /*/cart\n'));
  app.get('/photos/:shape/:name', (c) =>
    respondWith(c, 'image/png', photoAt(c.req.param('shape'), c.req.param('name'))),
  );
  app.get('/rates/:name', (c) => respondWith(c, 'text/xml', bankFile(c.req.param('name'), now())));
  for (const shop of SHOPS) {
    app.get(`/${shop.slug}`, (c) => respond(c, shopFrontPage(shop, today())));
    if (shop.search.head) {
      app.get(`/${shop.slug}/opensearch.xml`, (c) =>
        respondWith(c, 'application/opensearchdescription+xml', openSearchDescription(shop, c.req.url)),
      );
    }
    app.get(shop.search.path, (c) => {
      const query = c.req.query(shop.search.field) ?? '';
      const found = offersOn(today(), shop).filter(({ product }) =>
        matchesQuery(query, shop.search.textOf(product)),
      );
      return shop.search.opensOnlyResult && found.length === 1
        ? c.redirect(productPath(shop, found[0]!.product))
        : respond(c, resultsPage(shop, query, found));
    });
    app.get(`/${shop.slug}/:product`, (c) =>
      respond(c, shopProductPage(shop, c.req.param('product') ?? '', today(), c.req.query('variant'))),
    );
  }
  app.on('GET', [`/${EURO_SHOP.slug}`, `/${EURO_SHOP.slug}/${EURO_SHOP_PRODUCT.slug}`], (c) =>
    respond(c, euroShopPage(today())),
  );
  app.get(`/${MARKET.slug}`, (c) => respond(c, marketFrontPage()));
  app.get(`/${MARKET.slug}/search`, (c) => respond(c, secondHandSearchPage(c.req.query('q') ?? '', today())));
  app.get(`/${MARKET.slug}/item/:id`, (c) => respond(c, secondHandPage(Number(c.req.param('id')), today())));
  app.get(`/${MARKET.slug}/:advert`, (c) => respond(c, advertPage(c.req.param('advert') ?? '')));
  app.get(`/${PRICE_LIST.slug}`, (c) => respond(c, priceListPage(Number(c.req.query('page') ?? 1), today())));
  const date = (): string => new Date(now()).toISOString().slice(0, 10);
  app.get(`/${TV_GUIDE.slug}`, (c) => respond(c, tvGuidePage(c.req.query('date') ?? date())));
  app.get(`/${TV_GUIDE.slug}/pictures/:folder/:name`, (c) =>
    respondWith(c, 'image/png', tvPictureAt(c.req.param('folder') ?? '', c.req.param('name') ?? '')),
  );
  app.get(`/${TV_GUIDE.slug}/:channel/:date?`, (c) =>
    respond(c, channelPage(c.req.param('channel') ?? '', c.req.param('date') ?? date(), date())),
  );
  return app;
}

/**
 * Invented shops, adverts, a price list and a TV guide. Each page depends only on its address, the clock and
 * `origin`, the time that the story leads up to: the sales, the redesign and the lost price come before it.
 * Each site has a loopback port to itself, as real ones have a host each.
 */
export async function openSampleSites(now: () => number, origin: number = now()): Promise<SampleSites> {
  const app = sampleApp(now, origin, addressOf);
  const listeners = await Promise.all(SITES.map(() => listenOnLoopback(app.fetch)));
  function addressOf(path: string): string {
    const index = SITES.findIndex(({ slug }) => path.startsWith(`/${slug}`));
    return new URL(path, listeners[Math.max(index, 0)]!.url).href;
  }
  const close = async (): Promise<void> => {
    await Promise.all(listeners.map((each) => each.close()));
  };
  return { addressOf, close };
}
