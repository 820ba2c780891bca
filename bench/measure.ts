/** One row of a benchmark's report. */
export interface Figure {
  work: string;
  /** What was measured, ours beside the peer's. */
  measured: string;
  target: string;
  met: boolean;
}

/** The paths that `npm run bench` was given. */
export interface BenchInputs {
  /** Folders of pages, plain or gzipped. */
  folders: string[];
}

export type Suite = (inputs: BenchInputs) => Promise<Figure[]>;

/** Each contestant's best time in milliseconds. They take turns, so that a busy spell hits all alike. */
export async function race<Name extends string>(
  contestants: Record<Name, () => unknown>,
  rounds: number = 5,
): Promise<Record<Name, number>> {
  const best = {} as Record<Name, number>;
  for (let round = 0; round < rounds; round++) {
    for (const name of Object.keys(contestants) as Name[]) {
      globalThis.gc?.();
      const start = performance.now();
      await contestants[name]();
      best[name] = Math.min(performance.now() - start, best[name] ?? Infinity);
    }
  }
  return best;
}

/** In milliseconds, of all this process's threads. */
export async function processorTime(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? Number.NaN;
}
