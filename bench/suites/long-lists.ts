import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listenOnLoopback } from '../../src/listen.ts';
import { openTracker } from '../../src/tracker/runtime/tracker.ts';
import { startServer } from '../command.ts';
import { inventedPage } from '../invented-prices.ts';
import { type Figure, percentile, type Suite } from '../measure.ts';

const LARGE_ITEMS = 100_000;
const NEW_ITEMS = 100;
const CHECKS = 500;
const COMPARED_CHECKS = 50;

function shelf(from: number, count: number): Response {
  const cards = Array.from({ length: count }, (_, at) => {
    const number = from + at;
    return `<li class="card"><a href="/part/steel-bracket-${number}"><img src="/pictures/${number}.jpg" alt="">
      <h3>Steel bracket type ${number}</h3></a><p class="about">Galvanised, with four holes and screws.</p>
      <span class="stock">In stock</span> <span class="price">$${10 + (number % 900)}.49</span><button>Add to cart</button></li>`;
  });
  const html = `<!doctype html><html lang="en-US"><title>Brackets</title><h1>Brackets</h1><ul>${cards.join('')}</ul>`;
  return new Response(html, { headers: { 'content-type': 'text/html' } });
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Another source is edited and checked, again and again, for as long as the large list is being added. */
async function besideLargeList(folder: string): Promise<Figure> {
  const large = Buffer.from(await shelf(0, LARGE_ITEMS).arrayBuffer());
  const site = await listenOnLoopback((request) =>
    request.url.endsWith('/large') ? new Response(large) : inventedPage(request),
  );
  await using server = await startServer(folder);
  const call = async (method: string, path: string, json: object): Promise<{ recordCount?: number }> => {
    const init = { method, body: JSON.stringify(json), headers: { 'content-type': 'application/json' } };
    const answer = await fetch(`${server.url}api/sources${path}`, init);
    if (!answer.ok) throw new Error(await answer.text());
    return (await answer.json()) as object;
  };
  await call('POST', '', { url: `${site.url}1` });
  await call('POST', '/check', { ids: [1] });

  let count = 0;
  const adding = timed(async () => {
    count = (await call('POST', '', { url: `${site.url}large` })).recordCount ?? -1;
  });
  const waits: number[] = [];
  while (!count) {
    waits.push(await timed(() => call('PATCH', '/1', { title: `Edit ${waits.length}` })));
    waits.push(await timed(() => call('POST', '/check', { ids: [1] })));
  }
  const [seconds, longest] = [(await adding) / 1000, percentile(waits, 1)];
  await site.close();
  return {
    work: `add a list of ${count} items (${(large.length / 1e6).toFixed(0)} MB)`,
    measured: `${seconds.toFixed(0)} s; the longest of ${waits.length} other edits and checks took ${longest.toFixed(0)} ms`,
    target: '1,000 ms',
    met: count === LARGE_ITEMS && longest < 1000,
  };
}

async function turnover(folder: string): Promise<Figure> {
  let served = 0;
  const site = await listenOnLoopback(() => shelf(NEW_ITEMS * served++, NEW_ITEMS));
  const tracker = openTracker(folder);
  await tracker.sources.add({ url: site.url });
  await tracker.alerts.addRule({ condition: { type: 'drop', percent: 10 } });
  const times: number[] = [];
  while (times.length < CHECKS) times.push(await timed(() => tracker.checks.checkNow()));
  const replay = await timed(() => tracker.review.replay(1, { all: true }));
  await Promise.all([tracker.close(), site.close()]);
  const [early, late] = [
    times.slice(COMPARED_CHECKS / 2, 1.5 * COMPARED_CHECKS),
    times.slice(-COMPARED_CHECKS),
  ].map((some) => percentile(some, 0.5));
  return {
    work: `check a list with ${NEW_ITEMS} new items each time`,
    measured: `${early!.toFixed(0)} ms at check ${COMPARED_CHECKS}, ${late!.toFixed(0)} ms at check ${CHECKS}; replaying all takes ${(replay / 1000).toFixed(1)} s`,
    target: 'at most 1.3×',
    met: late! <= 1.3 * early!,
  };
}

export const suite: Suite = async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'tidemark-bench-'));
  return [await besideLargeList(join(folder.path, 'large')), await turnover(join(folder.path, 'turnover'))];
};
