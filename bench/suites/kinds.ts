import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { load } from 'cheerio';
import { learn } from '../../src/reader/learn.ts';
import type { Cost } from '../large-table.ts';
import { type Figure, race, type Suite } from '../measure.ts';
import { pagesIn } from '../pages.ts';

const MOST_COST = 1.5;
/** About 5.5 MB of HTML. */
const ROWS = 64_000;
const MOST_GROWTH = 2.4;

/** Each run has a process of its own, since peak memory never falls. */
function learnLargeTable(...words: (string | number)[]): Cost {
  const script = join(import.meta.dirname, '../large-table.ts');
  return JSON.parse(
    execFileSync(process.execPath, [script, ...words.map(String)], { encoding: 'utf8' }),
  ) as Cost;
}

function measureLargeTable(format: string, column: string): Figure {
  const detected = learnLargeTable(format, column, ROWS);
  const [told, doubled] = [
    learnLargeTable(format, column, ROWS, detected.kind),
    learnLargeTable(format, column, 2 * ROWS),
  ];
  const show = ({ milliseconds, bytes }: Cost): string =>
    `${(milliseconds / 1000).toFixed(1)} s and ${(bytes / 1e6).toFixed(0)} MB`;
  const isWithin = (cost: Cost, factor: number, of: Cost): boolean =>
    cost.milliseconds <= factor * of.milliseconds && cost.bytes <= factor * of.bytes;
  return {
    work: `learn ${(detected.pageBytes / 1e6).toFixed(1)} MB of ${format} with a ${column} column, a ${detected.kind}`,
    measured: `${show(detected)}; ${show(told)} with its kind; ${show(doubled)} at twice the size`,
    target: `at most ${MOST_COST}× the cost with its kind, and ${MOST_GROWTH}× at twice the size`,
    met: isWithin(detected, MOST_COST, told) && isWithin(doubled, MOST_GROWTH, detected),
  };
}

async function measurePages(folders: string[]): Promise<Figure[]> {
  const known = folders
    .flatMap(pagesIn)
    .map(({ body }) => ({ body, url: 'https://site.example/', date: '2026-06-10' }));
  if (known.length === 0) return [];
  const { detected, cheerio } = await race(
    {
      detected: () => known.map((page) => learn(page).kind),
      cheerio: () => {
        for (const page of known) load(new TextDecoder().decode(page.body));
      },
    },
    3,
  );
  return [
    {
      work: `learn without a kind, ${known.length} pages`,
      measured: `${(detected / known.length).toFixed(0)} ms each; cheerio loads one in ${(cheerio / known.length).toFixed(0)} ms`,
      target: 'less than cheerio',
      met: detected < cheerio,
    },
  ];
}

/** What it costs to leave the kind out: on the pages that have one, and on large tables. */
export const suite: Suite = async ({ folders }) => [
  ...(await measurePages(folders)),
  ...['html', 'csv', 'json'].flatMap((format) =>
    ['Temp', 'Price', 'Time'].map((column) => measureLargeTable(format, column)),
  ),
];
