import type { BrowserContextOptions } from 'playwright-core';
import { expect, test } from 'vitest';
import { productPage, sellersPage } from '../support/pages.ts';
import { openWorld, startSite } from '../support/world.ts';
import { eventually, expectAccessible, expectText, launchBrowser, PHONE, press, rowsOf } from './harness.ts';
import { chooseAction, main, toasts } from './pages.ts';

const open = launchBrowser();

/** Product 1 is a card with a target, 2 a fan with a tag, and 3 a drive at four sellers. */
async function shop() {
  const [world, site] = [await openWorld(), await startSite()];
  const { sources, products, alerts } = world.tracker;
  await sources.add({
    url: site.put('/card', productPage({ name: 'Halcyon Graphics Card', price: '500.00' })),
  });
  await sources.add({ url: site.put('/fan', productPage({ name: 'Ibis Fan', price: '10.00' })) });
  await sources.add({ url: site.put('/drive', sellersPage('Corvid Drive')), kind: 'list' });
  await alerts.addRule({ productId: 1, condition: { type: 'below', amount: '450' } });
  await products.tagProducts([2], 'cooling');
  const address = await world.serve();
  const openAt = async (id: number, options?: BrowserContextOptions) => {
    const page = await open(`${address}#/prices/${id}`, options);
    const expectShown = async (productId: number, name: string, shops: number) => {
      await expectText(page.getByRole('heading', { level: 1 }), name);
      await eventually(() => rowsOf(page, 'Shops').count()).toBe(shops);
      await eventually(async () => new URL(page.url()).hash).toBe(`#/prices/${productId}`);
    };
    const splitOff = async (row: number, label: string) => {
      await press(rowsOf(page, 'Shops').nth(row), /^Actions for/);
      await page.getByRole('menuitem', { name: label, exact: true }).click();
    };
    return { page, expectShown, splitOff, go: (to: number) => page.goto(`${address}#/prices/${to}`) };
  };
  return { products, openAt };
}

test('a merge leads the old address on, until it is undone', async () => {
  const { page, expectShown, go } = await (await shop()).openAt(1);
  await chooseAction(page, 'Product actions', 'Merge with');
  await page.getByRole('dialog').getByText('Ibis Fan').click();
  await press(page.getByRole('dialog'), /^Merge/);
  await expectText(toasts(page), 'Merged 1 product into Halcyon Graphics Card.');
  await expectText(main(page), 'cooling');
  await expectAccessible(page);

  await toasts(page).hover();
  await go(2);
  await expectShown(1, 'Halcyon Graphics Card', 2);
  await press(page, 'Undo');
  await expectShown(1, 'Halcyon Graphics Card', 1);
  await go(2);
  await expectShown(2, 'Ibis Fan', 1);
  await expectText(main(page), 'cooling');
  expect(await main(page).innerText()).not.toContain('450');
});

test('the screen stays with the other shops when the first is split off, and that can be undone', async () => {
  const { products, openAt } = await shop();
  await products.mergeProducts(1, [3]);
  await products.renameProduct(1, 'Mine');
  const { page, expectShown, splitOff } = await openAt(1);
  await splitOff(0, 'Split off');
  await expectShown(3, 'Mine', 4);
  await press(page, 'Undo');
  await expectShown(1, 'Mine', 5);
});

test('shops that were merged in together are split off together', async () => {
  const { products, openAt } = await shop();
  await products.mergeProducts(1, [3]);
  await products.mergeProducts(1, [2]);
  const { page, expectShown, splitOff } = await openAt(1, PHONE);
  await splitOff(3, 'Split off all 4 merged shops');
  await expectText(toasts(page), 'Corvid Drive is a product of its own again.');
  await expectShown(1, 'Halcyon Graphics Card', 2);
  await expectAccessible(page);
});
