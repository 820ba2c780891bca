import { expect, test } from 'vitest';
import { commandLine } from '../support/command-line.ts';
import { productPage } from '../support/pages.ts';
import { startSite } from '../support/world.ts';

test('a merge is undone whole or in part, and an old id leads on meanwhile', async () => {
  const [{ run, json }, site] = [commandLine(), await startSite()];
  const names = ['Halcyon Card', 'Ibis Fan', 'Corvid Drive'];
  await run('add', ...names.map((name, index) => site.put(`/${index}`, productPage({ name }))));
  await run('merge', '1', '2', '3');
  expect(await json('products', '3')).toMatchObject({ id: 1, offerCount: 3 });
  expect(await json('builds', 'add', 'Desk', '3=2')).toMatchObject({
    parts: [{ productId: 1, quantity: 2 }],
  });

  expect(await json('unmerge', '1', '2')).toEqual([{ id: 2, name: 'Ibis Fan' }]);
  expect((await run('unmerge', '1')).stdout).toBe('Product 3 is back: Corvid Drive\n');
  expect(await run('unmerge', '1')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Product 1 has no merge to undo.'),
  });
});
