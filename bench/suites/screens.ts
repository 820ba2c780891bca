import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { photoAt } from '../../src/demo/sites/photos.ts';
import { findChromium } from '../../src/fetch/browser/chromium.ts';
import { listenOnLoopback } from '../../src/listen.ts';
import { DAY } from '../../src/time-units.ts';
import { startServer, tidemark } from '../command.ts';
import { inventedGuide } from '../invented-guide.ts';
import { inventedName, inventedPage, inventHistory } from '../invented-prices.ts';
import { type Figure, percentile, type Suite } from '../measure.ts';

const LISTS = 20;
const ITEMS_PER_LIST = 5000;
/** Two weeks of about 500 channels. */
const PROGRAMMES = 210_000;
const VENDORS = 10;
/** History is stored as change, so this, and not how often they are checked, sets the size of a chart. */
const HOURS_PER_CHANGE = 12;
const HOURS = 5 * 365 * 24;
const ROUNDS = 5;
const SCROLL_STEPS = 60;
const SCROLL_PIXELS = 240;

/** Each screen's route, and something that only it shows, once it has its data. */
const SCREENS = {
  Overview: ['/', 'main .row-link'],
  Prices: ['/prices', 'table[aria-label="Listings"] .row-link'],
  Product: ['/prices/1', '.chart-line'],
  List: [`/prices/lists/${VENDORS + 1}`, 'table[aria-label="Listings"] .row-link'],
  Guide: ['/guide', '.guide-slot'],
  Sources: ['/sources', 'table[aria-label="Sources"] .row-link'],
  Alerts: ['/alerts', 'main .panel'],
  Settings: ['/settings', 'main .panel input'],
} as const;

/** Every item has it at an address of its own, so each is fetched and made small as it comes into view. */
const PHOTO = photoAt('drive', 'bench');

/** A feed whose logos and pictures are on its own host, so that they too are really fetched. */
function guideFeed(origin: string): Response {
  const pieces = inventedGuide(PROGRAMMES, Date.now() - DAY).map((piece) =>
    Buffer.from(piece.replaceAll('https://pictures.example', origin)),
  );
  return new Response(Buffer.concat([...pieces]), { headers: { 'content-type': 'text/xml' } });
}

function inventedSite(request: Request): Response {
  if (/\.(?:png|jpg)$/.test(request.url)) return new Response(PHOTO);
  if (request.url.endsWith('/guide.xml')) return guideFeed(new URL(request.url).origin);
  if (request.url.endsWith('/robots.txt')) return new Response('');
  const list = /list-(\d+)/.exec(request.url)?.[1];
  if (list === undefined) return inventedPage(request);
  const items = Array.from({ length: ITEMS_PER_LIST }, (_, place) => {
    const index = Number(list) * ITEMS_PER_LIST + place;
    const price = (20 + ((index * 7919) % 90_000) / 100).toFixed(2);
    return `<li><img src="/photo/${index}.png" alt=""><a href="/item/${index}">${inventedName(index)}</a> <span class="price">£${price}</span>`;
  });
  const html = `<!doctype html><html lang="en-GB"><title>List ${list}</title><main><ul>${items.join('')}</ul></main>`;
  return new Response(html, { headers: { 'content-type': 'text/html' } });
}

async function inventData(folder: string, site: string): Promise<void> {
  const addresses = Array.from({ length: VENDORS }, (_, vendor) => `${site}vendor-${vendor}/1`);
  await inventHistory(folder, { addresses, points: HOURS / HOURS_PER_CHANGE, hoursApart: HOURS_PER_CHANGE });
  await tidemark(folder, 'merge', ...addresses.map((_, index) => String(index + 1)));
  for (let list = 0; list < LISTS; list++)
    await tidemark(folder, 'add', `${site}list-${list}`, '--kind', 'list');
  await tidemark(folder, 'add', `${site}guide.xml`);
}

/** Runs both expressions in the page: the milliseconds from the action to the first frame in which `isDone` holds. */
function timeInPage(page: Page, action: string, isDone: string): Promise<number> {
  return page.evaluate(`new Promise((resolve, reject) => {
    const start = performance.now();
    ${action};
    const look = () => {
      // A task that is queued from a frame's callback runs once that frame is painted.
      if (${isDone}) setTimeout(() => resolve(performance.now() - start));
      else if (performance.now() - start > 30000) reject(new Error(${JSON.stringify(`Never true: ${isDone}`)}));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  })`);
}

/** Starts from a freshly loaded Add screen, so that no data is in the window's cache. */
async function paint(page: Page, url: string, [route, sign]: readonly [string, string]): Promise<number> {
  await page.goto('about:blank');
  await page.goto(`${url}#/add`);
  await page.getByLabel('Addresses').waitFor();
  return timeInPage(page, `location.hash = '${route}'`, `document.querySelector('${sign}')`);
}

/** Times the last letter of each text, until the results have another text. */
async function keystrokes(page: Page, texts: string[], results: string): Promise<number[]> {
  const shown = `document.querySelector('${results}')?.textContent`;
  const times: number[] = [];
  for (const text of texts) {
    await page.getByRole('searchbox').fill(text.slice(0, -1));
    await page.waitForTimeout(1000);
    const type = `const before = ${shown}; document.execCommand('insertText', false, '${text.at(-1)}')`;
    times.push(await timeInPage(page, type, `![before, undefined].includes(${shown})`));
  }
  await page.getByRole('searchbox').fill('');
  return times;
}

/** Chromium reports only the tasks that take over 50 ms. */
async function scrollFigure(page: Page, screen: string, isSideways: boolean = false): Promise<Figure> {
  await page.waitForTimeout(1000);
  await page.evaluate(`globalThis.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' })`);
  await page.mouse.move(800, 500);
  for (let step = 0; step < SCROLL_STEPS; step++) {
    await page.mouse.wheel(isSideways ? SCROLL_PIXELS : 0, isSideways ? 0 : SCROLL_PIXELS);
    await page.waitForTimeout(30);
  }
  const tasks = await page.evaluate<number[]>('tasks.map((task) => task.duration)');
  return {
    work: `scrolling ${screen}`,
    measured:
      tasks.length > 0
        ? `${tasks.length} tasks over 50 ms, the longest ${Math.max(...tasks)} ms`
        : 'no task over 50 ms',
    target: 'no task over 50 ms',
    met: tasks.length === 0,
  };
}

/** The rows have pictures, which go on arriving meanwhile. */
async function scrollRowsFigure(page: Page, screen: string): Promise<Figure> {
  await page.locator('.picture img').nth(3).waitFor();
  const figure = await scrollFigure(page, screen);
  if ((await page.evaluate<number>('scrollY')) < (SCROLL_STEPS * SCROLL_PIXELS) / 3) {
    throw new Error(`Rows stopped loading while scrolling ${screen}.`);
  }
  return figure;
}

function timeFigure(work: string, times: number[], target: number): Figure {
  const median = percentile(times, 0.5);
  const measured = `${median.toFixed(0)} ms, the median of ${times.length}; at worst ${Math.max(...times).toFixed(0)} ms`;
  return { work, measured, target: `within ${target} ms`, met: median <= target };
}

async function paintFigure(
  page: Page,
  url: string,
  work: string,
  screen: readonly [string, string],
): Promise<Figure> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await paint(page, url, screen));
  return timeFigure(work, times, 200);
}

async function measure(page: Page, url: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, screen] of Object.entries(SCREENS)) {
    figures.push(await paintFigure(page, url, `painting ${name}`, screen));
  }
  await paint(page, url, SCREENS.Product);
  await page.getByRole('radio', { name: 'All' }).click();
  const history = `five years of ${VENDORS} vendors, each changing every ${HOURS_PER_CHANGE} hours`;
  figures.push(await paintFigure(page, url, `painting Product with all ${history}`, SCREENS.Product));

  await paint(page, url, SCREENS.Prices);
  const products = await keystrokes(
    page,
    ['me', 'heron 45', 'nas drive 8tb 44', 'monitor 77', 'ni'],
    'main .panel h2',
  );
  figures.push(timeFigure(`a keystroke among ${LISTS * ITEMS_PER_LIST} listings`, products, 100));
  // Prices shows the items of lists only to a search.
  await page.getByRole('searchbox').fill('drive');
  figures.push(await scrollRowsFigure(page, 'Prices'));
  await paint(page, url, SCREENS.List);
  figures.push(await scrollRowsFigure(page, 'a list'));

  await paint(page, url, SCREENS.Guide);
  await page.locator('.guide-slot .picture img').first().waitFor();
  figures.push(await scrollFigure(page, 'the grid through channels'));
  figures.push(await scrollFigure(page, 'the grid through time', true));
  const words = ['th', 'ne', 'se', 'fa', 'li'];
  figures.push(timeFigure('a keystroke in the guide', await keystrokes(page, words, 'main table'), 100));
  for (const view of ['Now and next', 'Tonight']) {
    // The guide opens on the view that was last chosen.
    await page.getByRole('radio', { name: view }).click();
    figures.push(await paintFigure(page, url, `painting ${view}`, ['/guide', '.guide-card .guide-title']));
    figures.push(await scrollRowsFigure(page, view));
  }
  return figures;
}

export const suite: Suite = async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'tidemark-bench-'));
  const site = await listenOnLoopback(inventedSite);
  try {
    await inventData(folder.path, site.url);
    await using server = await startServer(folder.path);
    await using browser = await chromium.launch({ executablePath: findChromium() });
    return await measure(await browser.newPage({ viewport: { width: 1280, height: 800 } }), server.url);
  } finally {
    await site.close();
  }
};
