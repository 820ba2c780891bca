import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { picturedList, picturedPage, pictureFile } from '../support/pictures.ts';
import { trackPage } from '../support/world.ts';
import { eventually, expectAccessible, launchBrowser, rowsOf } from './harness.ts';
import { main } from './pages.ts';

// It fails a test whose screen asks another host for anything.
const open = launchBrowser();

function sizesIn(place: Locator) {
  return place.locator('.picture img').evaluateAll((images) => images.map((image) => image.naturalWidth));
}

test("a product shows a small copy of its photo, and follows the shop's change of it", async () => {
  const { world, site, next } = await trackPage(picturedPage('/wide'));
  site.put('/wide', await pictureFile('.jpg'));
  site.put('/tall', await pictureFile('.webp', [300, 600]));
  const page = await open(`${await world.serve()}#/prices/1`);
  await eventually(() => sizesIn(main(page))).toEqual([192]);
  await expectAccessible(page);
  await next(picturedPage('/tall'));
  await eventually(() => sizesIn(main(page))).toEqual([96]);
});

test('a list fetches the photos of the rows in view, and a missing one leaves a blank', async () => {
  const numbers = Array.from({ length: 150 }, (_, index) => index + 1);
  const { world, site } = await trackPage(picturedList(numbers), { kind: 'list' });
  const photo = await pictureFile('.png');
  for (const number of numbers.filter((each) => each % 2 === 0)) site.put(`/photo/${number}`, photo);
  const page = await open(`${await world.serve()}#/prices/lists/1`);
  const rows = rowsOf(page, 'Listings');
  const firstFour = async () =>
    (await Promise.all([0, 1, 2, 3].map((index) => sizesIn(rows.nth(index))))).flat();
  await eventually(firstFour).toEqual([192, 192]);

  await page.mouse.move(600, 500);
  const lastTwo = async () => {
    await page.mouse.wheel(0, 100_000);
    return [...(await sizesIn(rows.last())), ...(await sizesIn(rows.nth(-2)))];
  };
  await eventually(lastTwo).toEqual([192]);
  const asked = site.requests.filter((path) => path.startsWith('/photo'));
  expect(asked.length).toBeLessThan(100);
  expect(new Set(asked).size).toBe(asked.length);
});
