import { test } from 'vitest';
import { commandLine } from '../support/command-line.ts';
import { picturedPage, pictureFile } from '../support/pictures.ts';
import { startSite } from '../support/world.ts';
import { eventually, launchApp } from './app.ts';

test('the desktop app makes and shows a picture', async () => {
  const [{ data, run }, site] = [commandLine(), await startSite()];
  await run('add', site.put('/kettle', picturedPage(site.put('/photo', await pictureFile('.avif')))));
  const { page } = await launchApp(data);
  await page.evaluate('location.hash = "#/prices/1"');
  await eventually(() => page.evaluate('document.querySelector(".picture img")?.naturalWidth')).toBe(192);
});
