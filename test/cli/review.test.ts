import { existsSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commandLine } from '../support/command-line.ts';
import { dollarPage, guidePage, productPage, unsurePage } from '../support/pages.ts';
import { startSite } from '../support/world.ts';

test('unsure pages are added as held, listed, and accepted together', async () => {
  const [{ run, json }, site] = [commandLine(), await startSite()];
  const added = await run(
    'add',
    site.put('/a', unsurePage()),
    site.put('/b', unsurePage()),
    '--kind',
    'price',
  );
  expect(added).toMatchObject({ status: 0, stdout: expect.stringContaining('tidemark repair 2') });
  expect([await json('history', '1'), (await json('repair')).length]).toEqual([[], 2]);
  expect((await run('repair', '--accept')).status).toBe(2);
  expect(await json('repair', '1', '2', '--accept')).toMatchObject([{ status: 'ok' }, { status: 'ok' }]);
  expect([(await json('history', '1')).length, await json('repair')]).toEqual([1, []]);
});

test('accepting another product says how to go on', async () => {
  const [{ run, json }, site] = [commandLine(), await startSite()];
  await run('add', site.put('/a', productPage()));
  site.put('/a', productPage({ name: 'Ibis Memory Kit 32GB', price: '88.25' }));
  await run('check', '--all');
  expect(await run('repair', '1', '--accept')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/--separately.*--same-product/),
  });
  expect(await json('repair', '1', '--separately')).toMatchObject({ id: 2, status: 'ok' });
  await run('remove', '1');
  expect(await json('sources', '--removed')).toMatchObject([{ id: 1 }]);
});

test('extract asks for an address as a check would, with the saved cookies and the day in its address', async () => {
  const [{ run, json, data }, site] = [commandLine(), await startSite()];
  const guide = site.put('/tv/2031-05-17', guidePage());
  rmSync(data, { recursive: true });
  const { records } = await json('extract', guide, '--timezone', 'UTC');
  expect([records[0].start, existsSync(data)]).toEqual(['2031-05-17T18:00:00Z', false]);

  const url = site.put('/a', ({ headers }) => {
    const page = productPage({ price: headers.has('cookie') ? '150.00' : '189.99' });
    return new Response(page, {
      headers: { 'content-type': 'text/html', 'set-cookie': 'member=1; Max-Age=9999' },
    });
  });
  await run('add', url);
  expect((await json('extract', url)).records).toMatchObject([{ amount: '150.00' }]);
  expect((await run('select', url, '.price')).stdout).toContain('150.00');
});

test('a price that is held for its currency is accepted in the one that is given', async () => {
  const [{ run, json }, site] = [commandLine(), await startSite()];
  await run('add', site.put('/a', dollarPage()), '--kind', 'price');
  expect((await run('repair', '1')).stdout).toContain('--currency');
  expect(await json('repair', '1', '--currency', 'MXN')).toMatchObject({ status: 'ok' });
  expect(await json('history', '1')).toMatchObject([{ amount: '48.00', currency: 'MXN' }]);
});
