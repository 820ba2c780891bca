import { expect, test } from 'vitest';
import { commandLine } from '../support/command-line.ts';
import { productPage } from '../support/pages.ts';
import { startSite } from '../support/world.ts';

test('a product is tagged, put in a build, and cleared of a wrong price', async () => {
  const { run, json } = commandLine();
  const site = await startSite();
  await run('add', site.put('/drive', productPage({ price: '200.00' })));
  site.put('/drive', productPage({ price: '2.00' }));
  await run('check', '1');

  await run('tag', 'NAS', '1');
  expect(await json('products', '--tag', 'nas')).toMatchObject([{ id: 1, tags: ['NAS'] }]);
  expect((await run('builds', 'add', 'Server', '1=3')).stdout).toMatch(/1 +6\.00 GBP .* Server/);
  expect((await run('history', '1')).stdout).toMatch(/█+▁ +2\.00 +200\.00/);

  const [, wrong] = await json('history', '1');
  expect((await run('exclude', '1', wrong.at)).stdout).toMatch(/\(excluded\)[^]*»£2\.00«/);
  expect((await run('builds', '1')).stdout).toContain('Some parts have no price now.');
  expect(await run('include', '1', '1999-01-01')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Offer 1 has no change at 1999-01-01'),
  });
});
