// Run it alone: starting a child from a large process is slower.
import { execFileSync } from 'node:child_process';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TIDEMARK } from '../command.ts';
import { inventedPage } from '../invented-prices.ts';
import { priceTable } from '../markup/inputs.ts';
import { type Figure, race, type Suite } from '../measure.ts';
import { pagesIn, type SavedPage } from '../pages.ts';

const MEGABYTE = 1e6;
const ROUNDS = 15;

async function commandFigure(work: string, words: string[], most: number): Promise<Figure> {
  const { ours, bare } = await race(
    {
      ours: () => execFileSync(process.execPath, [TIDEMARK, ...words]),
      bare: () => execFileSync(process.execPath, ['-e', '']),
    },
    ROUNDS,
  );
  return {
    work,
    measured: `${(ours / bare).toFixed(1)}× (${ours.toFixed(0)} ms, bare Node ${bare.toFixed(0)} ms)`,
    target: `at most ${most}× Node's start-up`,
    met: ours <= bare * most,
  };
}

export const suite: Suite = async ({ folders }) => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'tidemark-bench-'));
  const file = join(folder.path, 'page.html');
  const sqlFigure = async (name: string, page: Buffer, query: string): Promise<Figure> => {
    await writeFile(file, page);
    const work = `sql --page on ${name} of ${(page.length / MEGABYTE).toFixed(1)} MB`;
    return commandFigure(work, ['sql', query, '--page', file], 5);
  };

  await writeFile(file, await inventedPage(new Request('http://127.0.0.1/1')).text());
  const figures = [
    await commandFigure('--version', ['--version'], 3),
    await commandFigure('extract on a small page', ['extract', file], 3),
    await sqlFigure('one table', Buffer.from(priceTable(8000)), 'SELECT max(Price) FROM table_0'),
  ];
  const distance = ({ body }: SavedPage): number => Math.abs(body.length - MEGABYTE);
  const [nearest] = folders.flatMap(pagesIn).sort((a, b) => distance(a) - distance(b));
  const countLinks = "SELECT count(*) FROM nodes WHERE tag = 'a'";
  if (nearest) figures.push(await sqlFigure('a saved page', nearest.body, countLinks));
  return figures;
};
