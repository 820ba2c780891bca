import { expect, onTestFinished, test } from 'vitest';
import { productPage } from '../support/pages.ts';
import { openWorld, START, startSite } from '../support/world.ts';
import { eventually, expectAccessible, expectText, launchBrowser, PHONE, press } from './harness.ts';
import { serveSampleSites, toasts } from './pages.ts';

const open = launchBrowser();
const FORM = '<form action="/search"><input name="q"></form>';

async function shopCalled(name: string, search = FORM) {
  const site = await startSite();
  const named = (page: string) => `${page}<meta property="og:site_name" content="${name}">`;
  site.put('/search', () => Response.redirect(site.address('/disk')));
  const sell = (page: string) => site.put('/disk', named(page));
  return { site, sell, url: site.put('/lamp', named(productPage({ name: 'Ibis Lamp' }) + search)) };
}

test('a product is found at other shops, and the ticked pages join it', async () => {
  const gtin = '4006381333931';
  const world = await openWorld();
  const [home, sure, alike, shy, bare] = await Promise.all([
    shopCalled('Home'),
    shopCalled('Sure Supplies'),
    shopCalled('Alike & Co'),
    shopCalled('Shy Shop'),
    shopCalled('Bare Boards', ''),
  ]);
  sure.sell(productPage({ gtin, price: '170.00' }));
  alike.sell(productPage({ price: '165.00' }));
  shy.site.put('/robots.txt', 'User-agent: *\nDisallow: /search', 'text/plain');
  await world.tracker.sources.add({ url: home.sell(productPage({ gtin })) });
  const page = await open(`${await world.serve()}#/prices/1`);
  const dialog = page.getByRole('dialog', { name: 'Find it elsewhere' });
  await press(page, 'Find it elsewhere');
  await expectText(dialog, 'There is no other shop to search');
  await page.keyboard.press('Escape');

  await world.tracker.sources.addAll([sure, alike, shy, bare].map(({ url }) => ({ url })));
  await press(page, 'Find it elsewhere');
  await expectText(
    dialog,
    /Sure Supplies .* Same barcode £170\.00/,
    /Alike & Co .* Similar name .* £165\.00/,
    'Shy Shop Its robots.txt forbids it.',
    'Bare Boards No search was found',
    'Track 1 page',
  );
  await expectAccessible(page);
  await dialog.getByText('Alike & Co').click();
  alike.site.remove('/disk');
  await press(dialog, 'Track 2 pages');
  await expectText(dialog, 'Same barcode Tracked', 'has no page at this address');
  alike.sell(productPage({ price: '165.00' }));
  await press(dialog, 'Track 1 page');
  await expectText(toasts(page), 'Now tracking');
  await expectText(page.getByRole('main'), '3 shops', '£165.00');
  expect(sure.site.requests.filter((path) => path.startsWith('/search'))).toHaveLength(1);
});

test('a build is looked for on a phone, and cancelling keeps what was found', async () => {
  const world = await openWorld();
  const sample = await serveSampleSites(world.now, START);
  const slow = await shopCalled('Slow Shop');
  const hanging = Promise.withResolvers<Response>();
  onTestFinished(() => hanging.resolve(new Response()));
  slow.site.put('/search', () => hanging.promise);
  const urls = [sample('/bytebarn/kestrel-nv3-2tb'), sample('/rigworks/voltara-g750'), slow.url];
  await world.tracker.sources.addAll(urls.map((url) => ({ url })));
  await world.tracker.builds.createBuild(
    'Computer',
    [1, 2].map((productId) => ({ productId, quantity: 1 })),
  );

  const page = await open(`${await world.serve()}#/prices/builds/1`, PHONE);
  const dialog = page.getByRole('dialog', { name: 'Find it elsewhere' });
  await press(page, 'Find it elsewhere');
  await expectText(dialog, '2 of 4 searches');
  await press(dialog, 'Cancel');
  await expectText(dialog, /Rigworks Kestrel NV3.* 2 TB/, 'Slow Shop Not searched');
  await expectAccessible(page);
  await press(dialog, 'Track 2 pages');
  await expectText(toasts(page), 'Now tracking 2 more pages.');
  const offerCounts = async () => [1, 2].map((id) => world.store.offers.ofProduct(id).length);
  expect(await offerCounts()).toEqual([2, 2]);
  await press(toasts(page), 'Undo');
  await eventually(offerCounts).toEqual([1, 1]);
});
