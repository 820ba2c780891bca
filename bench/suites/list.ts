import { load } from 'cheerio';
import { selectAll } from 'css-select';
import { DomUtils, parseDocument } from 'htmlparser2';
import { judgeList } from '../../src/drift/list/judge.ts';
import { openContent } from '../../src/reader/page/content.ts';
import { learnList } from '../../src/extract/list/learn.ts';
import { readEntries } from '../../src/extract/list/offers.ts';
import { findingsOf } from '../../src/extract/list/findings.ts';
import type { ListRecipe } from '../../src/extract/list/recipe.ts';
import { readerOf } from '../../src/extract/list/sources/reader.ts';
import { listingAt } from '../../src/extract/list/sources/source.ts';
import type { Page } from '../../src/reader/page/page.ts';
import { type Figure, race, type Suite } from '../measure.ts';
import { pagesIn } from '../pages.ts';

interface KnownList {
  page: Page;
  recipe: ListRecipe;
}

/** Saved pages count as lists when they are read with this confidence and have this many items. */
const SURE = 0.75;
const FEWEST_ITEMS = 10;
const ROUNDS = 12;

function pageOf(body: Uint8Array): Page {
  return { body, url: 'https://shop.example/' };
}

function known(page: Page): KnownList[] {
  const learned = learnList(openContent(page));
  const isList =
    learned.status === 'ok' && learned.confidence >= SURE && learned.records.length >= FEWEST_ITEMS;
  return isList && learned.recipe.source.in === 'markup' ? [{ page, recipe: learned.recipe }] : [];
}

function priceTable(rowCount: number): Page {
  const rows = Array.from(
    { length: rowCount },
    (_, row) =>
      `<tr><td><a href="/part/${10_000 + row}">Steel bracket type ${row}</a><td>In stock<td>$${10 + (row % 900)}.49`,
  );
  return pageOf(Buffer.from(`<table><tr><th>Product<th>Stock<th>Price${rows.join('\n')}</table>`));
}

function readUnjudged({ page, recipe }: KnownList): unknown {
  const reader = readerOf(openContent(page));
  const listing = listingAt(reader, recipe.source);
  return findingsOf(
    { listing, fields: recipe.fields, entries: readEntries(listing.items, recipe.fields, reader) },
    reader,
    1,
  );
}

/** The peer is told where the items are, and takes only their text. */
function readWithPeer({ page, recipe: { source } }: KnownList): string[] {
  const steps = source.in === 'markup' ? source.steps : [];
  const selector = steps
    .map((step) => step.replace(/\.(.*)/, '[class~="$1"]'))
    .join(' > ')
    .replace(' > tbody > ', ' ');
  return selectAll(selector, parseDocument(new TextDecoder().decode(page.body)).children).map((item) =>
    DomUtils.textContent(item),
  );
}

async function scaling(): Promise<Figure[]> {
  const [short, long] = [priceTable(1000), priceTable(10_000)];
  const recipe = known(short)[0]?.recipe;
  if (!recipe) throw new Error('The generated table was not read as a list.');
  const works = {
    learn: (page: Page): unknown => learnList(openContent(page)),
    read: (page: Page): unknown => judgeList(openContent(page), recipe),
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
      learn: () => lists.map(({ page }) => learnList(openContent(page))),
      cheerio: () => lists.map(({ page }) => load(new TextDecoder().decode(page.body))),
      read: () => lists.map(({ page, recipe }) => judgeList(openContent(page), recipe)),
      unjudged: () => lists.map(readUnjudged),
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
    {
      work: 'judge a list',
      measured: `adds ${(100 * (times.read / times.unjudged - 1)).toFixed(0)}%`,
      target: 'at most 30%',
      met: times.read <= 1.3 * times.unjudged,
    },
  ];
}

export const suite: Suite = async ({ folders }) => {
  const lists = folders.flatMap(pagesIn).flatMap(({ body }) => known(pageOf(body)));
  return [...(lists.length > 0 ? await savedLists(lists) : []), ...(await scaling())];
};
