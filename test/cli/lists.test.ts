import { expect, test } from 'vitest';
import { commandLine } from '../support/command-line.ts';
import { adverts, SEARCH_PATH, SEARCHES } from '../support/searches.ts';
import { startSite } from '../support/world.ts';

test('a search is tracked while it is empty, filtered, and told of', async () => {
  const { run, json } = commandLine();
  const site = await startSite();
  const serve = (ads) => site.put(SEARCH_PATH, SEARCHES.classifieds(ads));
  const check = async (ads) => serve(ads) && (await run('check', '1')).status;
  expect(await json('add', serve([]))).toMatchObject([{ id: 1, kind: 'list', status: 'ok' }]);
  await run('rules', 'add', 'new-listing', '20m4 OR 14l2', '--source', '1');
  await run('rules', 'add', 'item-below', '280', '--source', '1');
  expect((await run('lists', 'filter', '1', '--leave-out', 'with stand', 'boxed')).stdout).toContain(
    '“with stand”, “boxed”',
  );

  expect([await check(adverts(1)), await check(adverts(6))]).toEqual([0, 0]);
  expect((await run('lists', 'dismiss', '1', '5')).stdout).toContain('tidemark lists restore 1 5');
  expect((await run('lists', '1')).stdout).toMatch(
    /3 listed, 2 left out, 1 dismissed. Typical price: 235.00 GBP[^]*200.00 GBP +-15%/,
  );
  const { items } = await json('lists', '1', '--sort', 'price', '--reverse');
  expect(items.map(({ amount }) => amount)).toEqual(['237.00', '235.00', '200.00']);

  expect(await check([])).toBe(0);
  expect(await json('lists')).toMatchObject([{ id: 1, count: 0 }]);
  expect((await json('alerts')).map(({ type }) => type)).toEqual(Array(3).fill('item_below'));
  expect(await run('lists', 'dismiss', '1', '99')).toMatchObject({
    status: 1,
    stderr: 'List 1 has no item 99.\n',
  });
});
