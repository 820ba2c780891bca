// Takes the manual's pictures, by following its two walk-throughs on the sample sites. Build the app first.
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Locator } from 'playwright-core';
import Vips from 'wasm-vips';
import { createApp } from '../src/api/app.ts';
import { serveApp } from '../src/api/server.ts';
import { openSampleSites } from '../src/demo/sites/index.ts';
import { findChromium } from '../src/fetch/browser/chromium.ts';
import { Store } from '../src/store/store.ts';
import { DAY, HOUR, MINUTE } from '../src/time-units.ts';
import { openTracker } from '../src/tracker/runtime/tracker.ts';
import type { Workspace } from '../src/tracker/runtime/workspace.ts';

const TODAY = Date.parse('2026-06-10T18:10:00Z');
/** The drive's price falls to the target in these days. */
const DAYS_TRACKED = 60;
const WIDTH = 1180;
const PRODUCT = 'kestrel-nv3-2tb';
/** Pictures are fetched only once they are in view. */
const IS_DRAWN = `[...document.querySelectorAll('.picture')].every((frame) => {
  const { left, right, top } = frame.getBoundingClientRect();
  const isInView = frame.contains(document.elementFromPoint((left + right) / 2, top + 4));
  return !isInView || frame.dataset.state === 'none' || frame.querySelector('img')?.complete;
}) && document.getAnimations().length === 0`;

let time = TODAY - DAYS_TRACKED * DAY;
const now = (): number => time;

using folder = mkdtempDisposableSync(join(tmpdir(), 'tidemark-screenshots-'));
const sites = await openSampleSites(now, TODAY);
const tracker = openTracker(folder.path, { now });
const store = new Store(folder.path);
const workspace: Workspace = { store, tracker, now, isSample: false, tick() {}, async close() {} };
const server = await serveApp(createApp(workspace), workspace, { port: 0 });
const vips = await Vips({ dynamicLibraries: [] });
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage({
  viewport: { width: WIDTH, height: 800 },
  locale: 'en-US',
  timezoneId: 'UTC',
  reducedMotion: 'reduce',
});
const main = page.getByRole('main');

async function press(name: string | RegExp): Promise<void> {
  await page.getByRole('button', { name, exact: true }).click();
}

async function goTo(screen: string): Promise<void> {
  await page.getByRole('banner').getByRole('link', { name: screen }).click();
}

async function paste(path: string): Promise<void> {
  await page.getByLabel('Addresses').fill(sites.addressOf(path));
  await page.keyboard.press('Enter');
}

async function passTimeUntil(end: number): Promise<void> {
  while (time < end) {
    time = Math.min(time + 6 * HOUR, end);
    await tracker.checks.checkDue();
  }
  await page.reload();
}

/** Saves the part of `place` that ends just below `last`, or all of it, with a palette to keep it small. */
async function save(name: string, place: Locator, last = place): Promise<void> {
  await last.waitFor();
  await page.mouse.move(0, 0);
  do await page.waitForTimeout(500);
  while (!(await page.evaluate(IS_DRAWN)));
  const [box, end] = [(await place.boundingBox())!, (await last.boundingBox())!];
  const height = end.y + end.height - box.y + (last === place ? 0 : 10);
  const shot = await page.screenshot({
    clip: { ...box, height },
    style: '[role=alertdialog] { opacity: 0 }',
  });
  using image = vips.Image.newFromBuffer(shot);
  writeFileSync(
    new URL(`../docs/images/${name}.png`, import.meta.url),
    image.pngsaveBuffer({ palette: true, dither: 0 }),
  );
}

async function fromShopToAlert(): Promise<void> {
  await paste(`/bytebarn/${PRODUCT}`);
  await page.getByLabel('Target price').fill('140');
  await save('add-product', main, page.getByRole('button', { name: 'Track', exact: true }));
  await press('Track');
  await press('Add another shop');
  await page
    .getByRole('dialog')
    .getByRole('textbox')
    .fill(sites.addressOf(`/coppercoil/${PRODUCT}`));
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'Add', exact: true }).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await passTimeUntil(TODAY);
  await save('product', main, page.getByRole('list', { name: 'Legend' }));
  await goTo('Alerts');
  await save('alert', main, main.getByRole('listitem').first());
  await press('Mark all as read');
}

async function fromGuideToReminder(): Promise<void> {
  await page.setViewportSize({ width: WIDTH, height: 1100 });
  await goTo('Add');
  await paste('/tellyguide/harbour-one');
  await page.getByRole('group', { name: 'Which channels?' }).getByRole('button', { name: 'All' }).click();
  const track = page.getByRole('button', { name: /^Track/ });
  await save('add-guide', main, track);
  await track.click();
  await page.waitForURL(/#\/(?!add)/);
  await goTo('Guide');
  await save('guide', main, main.getByText('40', { exact: true }));
  await page.getByRole('searchbox').fill('inspector tern');
  await main
    .getByRole('row')
    .filter({ hasText: 'Inspector Tern' })
    .nth(1)
    .getByText('Inspector Tern')
    .click();
  await page.getByRole('dialog').getByRole('button', { name: 'Follow', exact: true }).click();
  await page.getByText('Following this showing').waitFor();
  await save('follow', page.getByRole('dialog').locator('..'));
  await page.keyboard.press('Escape');
  await passTimeUntil(store.guide.follows.since(time)[0]!.start - 10 * MINUTE);
  await goTo('Alerts');
  await save('reminder', main, main.getByRole('listitem').first());
}

try {
  await page.goto(server.url);
  await fromShopToAlert();
  await fromGuideToReminder();
} finally {
  await browser.close();
  await Promise.all([server.close(), tracker.close(), sites.close()]);
  store.close();
}
