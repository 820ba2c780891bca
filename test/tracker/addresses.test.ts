import { expect, test } from 'vitest';
import { productPage } from '../support/pages.ts';
import { openWorld, startSite, trackPage } from '../support/world.ts';

test.each([
  ['/p', '/p#reviews', true],
  ['/p?utm_source=mail#:~:text=a', '/p?gclid=1&fbclid=2', true],
  ['/p?id=7&size=2', '/p?size=2&utm_medium=x&id=7', true],
  ['/p?id=7', '/p?id=77', false],
  ['/p?ref=1001', '/p?ref=2002', false],
  ['/p', '/p?variant=2', false],
  ['/p#187=52', '/p#187=53', false],
  ['/p#/1-size-s', '/p#/2-size-m', false],
])('%s and %s are one source: %s', async (one, other, isSame) => {
  const [world, site] = [await openWorld(), await startSite()];
  site.put('/p', productPage());
  await world.tracker.sources.add({ url: site.address(one) });
  expect(await world.tracker.sources.add({ url: site.address(other) })).toMatchObject({
    alreadyTracked: isSame,
  });
});

test('a removed source is listed, and adding it again brings its history back', async () => {
  const { world, serve, next, amounts } = await trackPage(productPage());
  await next(productPage({ price: '180.00' }));
  await world.tracker.sources.deleteSource(1);
  await world.restart();
  expect(world.store.sources.removed()).toMatchObject([{ id: 1, removedAt: world.now() }]);

  const url = `${serve(productPage({ price: '171.00' }))}#reviews`;
  expect(await world.tracker.sources.add({ url, title: 'Mine' })).toMatchObject({
    id: 1,
    title: 'Mine',
    isBroughtBack: true,
  });
  expect([amounts(), world.store.sources.removed()]).toEqual([['189.99', '180.00', '171.00'], []]);
});
