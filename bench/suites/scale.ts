// Reads /proc, so it runs on Linux only.
import { readFileSync } from 'node:fs';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { listenOnLoopback } from '../../src/listen.ts';
import { type Server, startServer } from '../command.ts';
import { inventedPage, inventHistory } from '../invented-prices.ts';
import { type Figure, percentile, type Suite } from '../measure.ts';

const SOURCES = 10_000;
const POINTS_EACH = 1000;
const IDLE_SECONDS = 45;
const CLOCK_TICKS_PER_SECOND = 100;

const anyId = (): number => 1 + Math.floor(Math.random() * SOURCES);
const READS: Record<string, () => string> = {
  status: () => 'status',
  sources: () => 'sources',
  'one source': () => `sources/${anyId()}`,
  'check log': () => `sources/${anyId()}/checks`,
  listings: () => `products?sort=price&offset=${anyId()}`,
  search: () => `products?text=heron+${anyId() % 100}`,
  drops: () => 'products?only=dropped&sort=change',
  product: () => `products/${anyId()}`,
  alerts: () => 'alerts',
};

function cpuSeconds({ processId }: Server): number {
  const fields = readFileSync(`/proc/${processId}/stat`, 'utf8').split(') ')[1]!.split(' ');
  return (Number(fields[11]) + Number(fields[12])) / CLOCK_TICKS_PER_SECOND;
}

async function idleFigure(server: Server): Promise<Figure> {
  await delay(5000);
  const before = cpuSeconds(server);
  await delay(IDLE_SECONDS * 1000);
  const percent = ((cpuSeconds(server) - before) / IDLE_SECONDS) * 100;
  return { work: 'idle CPU', measured: `${percent.toFixed(2)}%`, target: 'under 1%', met: percent < 1 };
}

async function readFigures({ url }: Server): Promise<Figure[]> {
  const progress = { isChecking: true };
  const headers = { 'content-type': 'application/json' };
  const checks = fetch(`${url}api/sources/check`, { method: 'POST', headers, body: '{}' })
    .then((answer) => answer.arrayBuffer())
    .finally(() => (progress.isChecking = false));
  const samples = new Map(Object.keys(READS).map((name) => [name, [] as number[]]));
  while (progress.isChecking) {
    for (const [name, path] of Object.entries(READS)) {
      const start = performance.now();
      const answer = await fetch(`${url}api/${path()}`);
      await answer.arrayBuffer();
      if (!answer.ok) throw new Error(`Reading ${name} gave ${answer.status}.`);
      samples.get(name)!.push(performance.now() - start);
    }
    await delay(100);
  }
  await checks;
  return [...samples].map(([name, times]) => ({
    work: `API read while all are checked: ${name}`,
    measured: `${percentile(times, 0.95).toFixed(1)} ms at p95 of ${times.length}`,
    target: 'under 50 ms',
    met: percentile(times, 0.95) < 50,
  }));
}

function memoryFigure({ processId }: Server): Figure {
  const megabytes =
    Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${processId}/status`, 'utf8'))![1]) / 1024;
  const work = `peak memory, ${SOURCES} sources and ${SOURCES * POINTS_EACH} price points`;
  return { work, measured: `${megabytes.toFixed(0)} MB`, target: 'under 400 MB', met: megabytes < 400 };
}

export const suite: Suite = async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'tidemark-bench-'));
  const site = await listenOnLoopback(inventedPage);
  try {
    const addresses = Array.from({ length: SOURCES }, (_, index) => `${site.url}${index}`);
    await inventHistory(folder.path, { addresses, points: POINTS_EACH, hoursApart: 24 });
    await using server = await startServer(folder.path);
    return [await idleFigure(server), ...(await readFigures(server)), memoryFigure(server)];
  } finally {
    await site.close();
  }
};
