import { expect, test } from 'vitest';
import { LARGE, MEDIUM, NAME, SAMPLE, SMALL, teaPage } from '../reader/price/variants/shops.ts';
import { commandLine } from '../support/command-line.ts';
import { startSite } from '../support/world.ts';

test.each([
  ['--variant', '', ['--variant', '500 g']],
  ['--field', '', ['--field', 'amount=15.25']],
  ['the address', '#140=2', []],
])('follows the variant that %s names, and never its neighbour', async (_, fragment, options) => {
  const [{ json }, site] = [commandLine(), await startSite()];
  const url = site.put('/tea', teaPage('Magento')) + fragment;
  expect(await json('add', url, ...options)).toMatchObject([{ status: 'ok' }]);
  for (const sizes of [
    [SMALL, SAMPLE, { ...MEDIUM, price: 14 }],
    [SMALL, LARGE],
  ]) {
    site.put('/tea', teaPage('Magento', sizes));
    expect(await json('check', '1')).toMatchObject([{ status: 'ok' }]);
  }
  expect(await json('history', '1')).toMatchObject([
    { name: `${NAME} – 500 g`, amount: '15.25', availability: 'in_stock' },
    { amount: '14.00' },
    { amount: null, availability: 'out_of_stock' },
  ]);
});

test('two variants of one page are two sources', async () => {
  const [{ json }, site] = [commandLine(), await startSite()];
  const url = site.put('/tea', teaPage('Shopify'));
  await json('add', url, '--variant', '500 g');
  expect(await json('add', url, '--variant', '1 kg')).toMatchObject([{ id: 2, status: 'ok' }]);
  expect(await json('history', '2')).toMatchObject([{ amount: '27.75' }]);
});

test('lists the choices when a name fits none', async () => {
  const [{ run }, site] = [commandLine(), await startSite()];
  const { status, stdout, stderr } = await run(
    'add',
    site.put('/tea', teaPage('Shopify')),
    '--variant',
    '2 kg',
  );
  expect(status).toBe(1);
  expect(stdout + stderr).toContain('“250 g”, “500 g”, “1 kg”');
});
