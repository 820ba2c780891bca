import { expect, test } from 'vitest';
import { commandLine } from '../support/command-line.ts';
import { productPage } from '../support/pages.ts';
import { startSite } from '../support/world.ts';

test('a shop is given its terms, and a build its order and target', async () => {
  const { run, json } = commandLine();
  const site = await startSite();
  await run('add', site.put('/drive', productPage({ price: '20.00' })));
  const [{ vendor }] = await json('shops');
  expect((await run('builds', 'add', 'Server', '1=2')).stdout).toMatch(
    new RegExp(`Cheapest order: at least 40.00 GBP[^]*/drive[^]*Shipping is unknown at ${vendor}`),
  );

  const terms = ['--shipping', '4,99', '--free-from', '£50', '--tax', '20%'];
  expect((await run('shops', 'set', vendor, ...terms)).stdout).toMatch(/4\.99 GBP +50\.00 GBP +20%/);
  expect((await json('shops', 'set', vendor, '--tax', 'none')).terms).toEqual({
    currency: 'GBP',
    shipping: '4.99',
    freeFrom: '50.00',
  });
  expect(await run('shops', 'set', vendor, '--tax', 'lots')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Tax is a percentage'),
  });
  expect(await json('builds', 'target', '1', '45')).toMatchObject({
    target: { amount: '45.00', isMet: true },
    orders: { cheapest: { total: '44.99' } },
  });
  expect((await json('builds', 'target', '1', 'none')).target).toBeNull();
});
