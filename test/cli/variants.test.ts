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

test('says which variant it took, and takes several or all', async () => {
  const [{ run, json }, site] = [commandLine(), await startSite()];
  const url = site.put('/tea', teaPage('Shopify'));
  expect((await run('add', url)).stdout).toContain(
    'Took the variant “250 g”. The page also has “500 g”, “1 kg”.',
  );
  const { stdout } = await run('add', url, '--variant', '500 g', '--variant', '1 kg', '--target', '20');
  expect(stdout).toMatch(/500 g as source 2.*\n.* is met already.*\n.*1 kg as source 3.*\n.* is not met yet/);
  expect(await json('add', url, '--all-variants')).toMatchObject(
    [1, 2, 3].map((id) => ({ id, alreadyTracked: true })),
  );
});

test('joins a product by its id or its barcode', async () => {
  const { run, json } = commandLine();
  const shop = async () => (await startSite()).put('/tea', teaPage('Shopify'));
  await run('add', await shop(), '--variant', '1 kg');
  expect(await json('add', await shop(), '--to', '1')).toMatchObject([{ productId: 1, variant: '1 kg' }]);
  expect((await run('add', await shop(), '--variant', '1 kg')).stdout).toContain('tidemark merge 1 3');
  expect(await json('add', await shop(), '--variant', '1 kg', '--same-barcode')).toMatchObject([
    { productId: 1 },
  ]);
  expect((await run('add', await shop(), '--variant', '500 g', '--to', '1')).stdout).toContain(
    'another size',
  );
});
