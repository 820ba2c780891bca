// hold-accuracy.ts SCORER FLOORS: runs the scorer, and fails if a figure is worse than the one reached.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

type Bounds = Record<string, Record<string, { atLeast?: number; atMost?: number }>>;

const [scorer = '', boundsFile = ''] = process.argv.slice(2);
const bounds = JSON.parse(readFileSync(boundsFile, 'utf8')) as Bounds;
// The scorer's exit status tells of its targets, which is another question.
const { stdout } = spawnSync(process.execPath, [scorer], {
  encoding: 'utf8',
  stdio: ['ignore', 'pipe', 'inherit'],
});
console.log(stdout);

/** From a line such as "products: price F1 0.93 (target 0.95); currency 1". */
function figureOf(set: string, label: string): number {
  const line = stdout.split('\n').find((text) => text.startsWith(`${set}: `)) ?? '';
  const part = line
    .slice(set.length + 2)
    .split('; ')
    .find((text) => text.startsWith(label));
  return Number(/([\d.]+)(?: \(target .*\))?$/.exec(part ?? '')?.[1]);
}

for (const [set, figures] of Object.entries(bounds)) {
  for (const [label, { atLeast = -Infinity, atMost = Infinity }] of Object.entries(figures)) {
    const figure = figureOf(set, label);
    if (figure >= atLeast && figure <= atMost) continue;
    console.error(`${set}: ${label} is ${figure}, outside ${JSON.stringify(figures[label])}.`);
    process.exitCode = 1;
  }
}
