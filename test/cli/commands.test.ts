import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, commandLine } from '../support/command-line.ts';
import { guidePage, listPage, productPage, unrecognisablePage } from '../support/pages.ts';
import { startSite } from '../support/world.ts';

test('tracks a product, a list and a guide; records a new price; warns of a lost one', async () => {
  const [{ run, json }, site] = [commandLine(), await startSite()];
  const urls = [
    site.put('/drive', productPage()),
    site.put('/list', listPage()),
    site.put('/tv', guidePage()),
  ];
  expect(await json('add', ...urls, '--every', '2h', '--timezone', 'Europe/London')).toMatchObject([
    { id: 1, url: urls[0], status: 'ok', kind: 'price' },
    { id: 2, status: 'ok', kind: 'list', recordCount: 6 },
    { id: 3, status: 'ok', kind: 'guide', recordCount: 5 },
  ]);
  expect(await json('check')).toEqual([]);
  expect(await json('search', 'estuar')).toMatchObject([{ title: 'Wild Estuaries' }]);
  expect(await json('search', 'jackdaw')).toMatchObject([
    { name: 'Jackdaw Enclosure Two Bay', amount: '45.75' },
  ]);

  site.put('/drive', productPage({ price: '174.50' }));
  expect(await json('check', '1')).toMatchObject([{ id: 1, status: 'ok' }]);
  site.put('/drive', productPage({ price: null }));
  expect((await run('check', '--all')).status).toBe(1);
  expect(await json('history', '1')).toMatchObject([
    { name: 'Corvid NAS Drive 8TB', amount: '189.99', currency: 'GBP', availability: 'in_stock' },
    { amount: '174.50' },
  ]);
  expect(await json('alerts')).toContainEqual(expect.objectContaining({ sourceId: 1, type: 'broken' }));
});

test('reviews and repairs a break', async () => {
  const [{ run, json }, site] = [commandLine(), await startSite()];
  await run('add', site.put('/drive', productPage()));
  site.put('/drive', unrecognisablePage('171.00'));
  await run('check', '1');
  expect((await json('diff', '1')).differences).not.toEqual([]);
  expect((await run('repair', '1')).stdout).toContain('171.00 GBP');
  expect(await json('repair', '1', '--field', 'amount=css:dd')).toMatchObject({ status: 'ok' });
  expect(await json('history', '1')).toMatchObject([{ amount: '189.99' }, { amount: '171.00' }]);
  expect(await json('replay', '1')).toEqual([]);
});

test('extract reads a file, and a page cannot steer the terminal', async () => {
  const { data, run, json } = commandLine();
  const file = join(data, 'drive.html');
  writeFileSync(file, productPage({ name: 'Drive \u001b]0;title\u0007 8TB' }));
  expect(await json('extract', file)).toMatchObject({
    status: 'ok',
    kind: 'price',
    records: [{ amount: '189.99' }],
  });
  const { stdout } = await run('extract', file);
  expect(stdout).toContain('189.99 GBP');
  expect(stdout).not.toContain('\u001b');
});

test('bad input gets one sentence with the cause, and nothing is tracked', async () => {
  const [{ run, json }, site] = [commandLine(), await startSite()];
  const cases: [string[], number, RegExp][] = [
    [['add', 'htp:/shop'], 1, /only http and https/],
    [['add', site.address('/gone')], 1, /404/],
    [['add', site.put('/manual', '%PDF-1.7\n', 'application/pdf')], 1, /PDF/],
    [
      ['add', site.put('/essay', '<title>Tides</title><p>The sea comes in and goes out.')],
      1,
      /nothing|no price/i,
    ],
    [['add', site.address('/gone'), '--every', 'often'], 2, /30m, 6h or 1d/],
    [['extract', 'missing.html'], 1, /no such file/],
    [['history', '9'], 1, /no source 9/],
  ];
  for (const [words, status, cause] of cases) {
    const result = await run(...words);
    expect(result, words.join(' ')).toEqual({ status, stdout: '', stderr: expect.stringMatching(cause) });
    expect(result.stderr.trim().split('\n')).toHaveLength(1);
  }
  expect(await json('sources')).toEqual([]);
});

test('serve runs the tracker on its own thread, and stops cleanly', async () => {
  const [{ data }, site] = [commandLine(), await startSite()];
  const child = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--data', data]);
  onTestFinished(() => void child.kill());
  const [home] = /http\S+/.exec(String(await once(child.stdout, 'data')))!;
  const post = (path: string, body: unknown) =>
    fetch(`${home}api/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
  expect(await (await post('sources', { url: site.put('/drive', productPage()) })).json()).toMatchObject({
    id: 1,
  });
  expect((await post('sources/check', { ids: [2] })).status).toBe(404);
  expect(await (await fetch(home)).text()).toContain('<div id="root">');
  child.kill();
  expect(await once(child, 'exit')).toEqual([0, null]);
});
