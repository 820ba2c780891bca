import { expect, test } from 'vitest';
import { commandLine } from '../support/command-line.ts';
import { productPage } from '../support/pages.ts';
import { startSite } from '../support/world.ts';

test('elsewhere lists what each shop gave, and tracks only the sure matches unless told', async () => {
  const { run, json } = commandLine();
  const gtin = '4006381333931';
  const shopWith = async (page: string) => {
    const site = await startSite();
    site.put('/search', () => Response.redirect(site.put('/disk', page)));
    return site.put('/lamp', `${productPage({ name: 'Ibis Lamp' })}<form action="/search"><input name="q">`);
  };
  const home = (await startSite()).put('/drive', productPage({ gtin }));
  const bare = (await startSite()).put('/lamp', productPage({ name: 'Ibis Lamp' }));
  await run(
    'add',
    home,
    bare,
    await shopWith(productPage({ gtin, price: '170.00' })),
    await shopWith(productPage()),
  );

  const { status, stdout } = await run('elsewhere', '1', '--track');
  expect(status).toBe(0);
  expect(stdout).toMatch(/170\.00 GBP\W+same barcode\W+5\b/);
  expect(stdout).toMatch(/similar name, not sure/);
  expect(stdout).toMatch(/No search was found/);
  expect(await json('elsewhere', '1', '--track-all')).toMatchObject([
    { matches: [{ evidence: 'name', tracked: { id: 6, productId: 1 } }], misses: [{ cause: 'no_search' }] },
  ]);
  expect(await run('elsewhere', '9')).toMatchObject({ status: 1, stderr: 'There is no product 9.\n' });
});
