// Every feature, on a data folder of the usual size and on one with ten times as much of everything.
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listenOnLoopback } from '../../src/listen.ts';
import { runCommands } from '../growth/commands.ts';
import { makeRequests } from '../growth/requests.ts';
import { Site } from '../growth/site.ts';
import { processorTime, type Suite } from '../measure.ts';

const LARGE = 10;
/** Indexes deepen, and caches are outgrown. */
const MOST_GROWTH = 15;
/** Below this, one collection of garbage decides the ratio. */
const NEGLIGIBLE_MS = 200;

async function costsAt(size: number): Promise<Map<string, number>> {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'tidemark-bench-'));
  const site = new Site(size);
  const listener = await listenOnLoopback(site.answer);
  site.url = listener.url;
  try {
    const costs = new Map<string, number>();
    const tracked = await makeRequests(folder.path, site, size, async (name, work) => {
      let result!: Awaited<ReturnType<typeof work>>;
      const cost = await processorTime(async () => (result = await work()));
      costs.set(name, (costs.get(name) ?? 0) + cost);
      return result;
    });
    return new Map([...costs, ...(await runCommands(folder.path, site, tracked))]);
  } finally {
    await listener.close();
  }
}

export const suite: Suite = async () => {
  const [usual, large] = [await costsAt(1), await costsAt(LARGE)];
  return [...usual].map(([work, cost]) => {
    const grown = large.get(work)!;
    return {
      work,
      measured: `${cost.toFixed(0)} and ${grown.toFixed(0)} ms of CPU, ${(grown / cost).toFixed(1)}×`,
      target: `${MOST_GROWTH}×, or under ${NEGLIGIBLE_MS} ms`,
      met: grown < Math.max(cost * MOST_GROWTH, NEGLIGIBLE_MS),
    };
  });
};
