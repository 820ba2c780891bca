// A package has no inspector for Playwright to drive, so this speaks to its window alone.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { lookAt, main, trackFound } from '../browser/pages.ts';
import { workbookOf } from '../support/files.ts';
import { picturedPage, pictureFile } from '../support/pictures.ts';
import { startSite, temporaryFolder } from '../support/world.ts';
import { eventually, expectText, photograph } from './app.ts';

const { TIDEMARK_PACKAGE } = process.env;

async function launchPackage() {
  const env = { ...process.env, TIDEMARK_DATA: temporaryFolder() };
  const app = spawn(TIDEMARK_PACKAGE, ['--remote-debugging-port=0'], { env });
  onTestFinished(() => void app.kill('SIGKILL'));
  let log = '';
  app.stderr.on('data', (text) => (log += text));
  await eventually(() => log).toMatch(/ws:\S+\s/);
  const [context] = (await chromium.connectOverCDP(/ws:\S+/.exec(log)[0], { timeout: 0 })).contexts();
  context.setDefaultTimeout(0);
  return { app, page: context.pages()[0] ?? (await context.waitForEvent('page')) };
}

test('the packaged app has its screens, workers and packages', async ({ skip }) => {
  skip(!TIDEMARK_PACKAGE, 'TIDEMARK_PACKAGE does not name a packaged program');
  const site = await startSite();
  const { app, page } = await launchPackage();
  const post = (path, body) =>
    page.evaluate(
      async ([url, json]) => {
        const headers = { 'content-type': 'application/json' };
        return (await fetch(url, { method: 'POST', headers, body: json })).text();
      },
      [`api/${path}`, JSON.stringify(body)],
    );

  await lookAt(page, site.put('/kettle', picturedPage(site.put('/photo', await pictureFile('.avif')))));
  await expectText(main(page), 'Fieldfare Kettle');
  await trackFound(page);
  await eventually(() => page.evaluate('document.querySelector(".picture img")?.naturalWidth')).toBe(192);
  await photograph(page, 'package');
  expect(await post('workbench/sql', { sql: 'SELECT * FROM products' })).toContain('Fieldfare Kettle');

  const rows = [
    ['Product', 'Price'],
    ['Café grinder', '£39.99'],
    ['Crème whipper', '£18.50'],
    ['Purée sieve', '£7.25'],
  ];
  const files = {
    'list.xlsx': workbookOf({ Prices: rows }),
    'list.csv': Buffer.from(rows.join('\n'), 'latin1'),
  };
  for (const [name, bytes] of Object.entries(files)) {
    const url = site.put(
      `/${name}`,
      () => new Response(bytes, { headers: { 'content-type': 'application/octet-stream' } }),
    );
    expect(await post('pages/preview', { url })).toContain('Crème whipper');
  }

  app.kill();
  expect(await once(app, 'exit')).toEqual([0, null]);
});
