import { learn, type Page, read, UNSURE } from '../../src/index.ts';
import type { ListRecipe } from '../../src/reader/list/recipe.ts';
import { load } from 'cheerio';
import { selectAll } from 'css-select';
import { DomUtils, parseDocument } from 'htmlparser2';
import { type Figure, race, type Suite } from '../measure.ts';
import { pagesIn } from '../pages.ts';

interface KnownList {
  page: Page;
  recipe: ListRecipe;
}

/** Saved pages count as lists when they are read surely and have this many items. */
const FEWEST_ITEMS = 10;
const ROUNDS = 12;

function pageOf(body: Uint8Array): Page {
  return { body, url: 'https://shop.example/' };
}

function known(page: Page): KnownList[] {
  const { recipe, records, confidence = 0 } = learn(page, 'list');
  const isList = recipe?.kind === 'list' && confidence >= UNSURE && records.length >= FEWEST_ITEMS;
  return isList && recipe.source?.block === undefined ? [{ page, recipe }] : [];
}

function priceTable(rowCount: number): Page {
  const rows = Array.from(
    { length: rowCount },
    (_, row) =>
      `<tr><td><a href="/part/${10_000 + row}">Steel bracket type ${row}</a><td>In stock<td>$${10 + (row % 900)}.49`,
  );
  return pageOf(Buffer.from(`<table><tr><th>Product<th>Stock<th>Price${rows.join('\n')}</table>`));
}

/** The peer is told where the items are, and takes only their text. */
function readWithPeer({ page, recipe: { source } }: KnownList): string[] {
  const { container, items, isDeep } = source!.locator;
  const selector = [container, items]
    .map((steps) => steps.map((step) => step.replace(/\.(.*)/, '[class~="$1"]')).join(' > '))
    .join(isDeep ? ' ' : ' > ')
    .replace(/(?:^| > )tbody > /, ' ');
  return selectAll(selector, parseDocument(new TextDecoder().decode(page.body)).children).map((item) =>
    DomUtils.textContent(item),
  );
}

async function scaling(): Promise<Figure[]> {
  const [short, long] = [priceTable(1000), priceTable(10_000)];
  const recipe = known(short)[0]?.recipe;
  if (!recipe) throw new Error('The generated table was not read as a list.');
  const works = {
    learn: (page: Page): unknown => learn(page, 'list'),
    read: (page: Page): unknown => read(page, recipe),
  };
  const figures: Figure[] = [];
  for (const [name, work] of Object.entries(works)) {
    const times = await race({ short: () => work(short), long: () => work(long) });
    figures.push({
      work: `${name} a list of 10,000 rows`,
      measured: `${times.long.toFixed(0)} ms, ${(times.long / times.short).toFixed(1)}× 1,000 rows`,
      target: 'at most 12×',
      met: times.long <= 12 * times.short,
    });
  }
  return figures;
}

async function savedLists(lists: KnownList[]): Promise<Figure[]> {
  const times = await race(
    {
      learn: () => lists.map(({ page }) => learn(page, 'list')),
      cheerio: () => lists.map(({ page }) => load(new TextDecoder().decode(page.body)).length),
      read: () => lists.map(({ page, recipe }) => read(page, recipe)),
      peer: () => lists.map(readWithPeer),
    },
    ROUNDS,
  );
  return [
    {
      work: `learn ${lists.length} lists`,
      measured: `${times.learn.toFixed(0)} ms; cheerio loads them in ${times.cheerio.toFixed(0)} ms`,
      target: 'less than cheerio',
      met: times.learn < times.cheerio,
    },
    {
      work: `read ${lists.length} lists`,
      measured: `${times.read.toFixed(0)} ms; htmlparser2 and css-select take ${times.peer.toFixed(0)} ms`,
      target: '2× as fast',
      met: 2 * times.read <= times.peer,
    },
  ];
}

export const suite: Suite = async ({ folders }) => {
  const lists = folders.flatMap(pagesIn).flatMap(({ body }) => known(pageOf(body)));
  return [...(lists.length > 0 ? await savedLists(lists) : []), ...(await scaling())];
};
