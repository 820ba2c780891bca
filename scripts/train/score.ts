import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

type Floors = Record<string, Record<string, { atLeast?: number; atMost?: number }>>;

/** What the scorer prints for the cross-validated library. Its exit status tells of its targets, and is ignored. */
export function score(scorer: string, options: string[]): string {
  const library = join(import.meta.dirname, 'cross-validated.ts');
  return spawnSync(process.execPath, [scorer, '--library', library, ...options], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  }).stdout;
}

/** From a line such as "products: price F1 0.93 (target 0.95); currency 1". */
function findFigure(report: string, set: string, label: string): number {
  const line = report.split('\n').find((text) => text.startsWith(`${set}: `)) ?? '';
  const part = line
    .slice(set.length + 2)
    .split('; ')
    .find((text) => text.startsWith(label));
  return Number(/([\d.]+)(?: \(target .*\))?$/.exec(part ?? '')?.[1]);
}

/** Whether every figure is within the bounds that a file gives. It names those that are not. */
export function holdFloors(report: string, file: string): boolean {
  let holds = true;
  for (const [set, figures] of Object.entries(JSON.parse(readFileSync(file, 'utf8')) as Floors)) {
    for (const [label, { atLeast = -Infinity, atMost = Infinity }] of Object.entries(figures)) {
      const figure = findFigure(report, set, label);
      if (figure >= atLeast && figure <= atMost) continue;
      console.error(`${set}: ${label} is ${figure}, outside ${JSON.stringify(figures[label])}.`);
      holds = false;
    }
  }
  return holds;
}
