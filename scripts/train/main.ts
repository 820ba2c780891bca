// Trains the rankers on a corpus, writes their weights, and prints figures that are cross-validated by site.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Corpus } from './corpus.ts';
import { holdFloors, score } from './score.ts';
import { loadFolds, trainInto, WEIGHTS_FOLDER } from './folds.ts';
import { loadTrainer, PARTS } from './trainers.ts';

const USAGE = `npm run train -- CORPUS [SET…] [--only ${PARTS.join('|')}] [--scorer FILE] [--misses] [--floors FILE]
With --floors, the weights stay as they are, and a figure that is worse than the file allows is an error.`;

const {
  values: { only = PARTS, scorer, misses, floors },
  positionals: [folder, ...sets],
} = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', multiple: true },
    scorer: { type: 'string' },
    misses: { type: 'boolean' },
    floors: { type: 'string' },
  },
});
if (!folder || only.some((part) => !PARTS.includes(part))) {
  console.error(USAGE);
  process.exit(2);
}

for (const part of PARTS) {
  const { rankers, train } = await loadTrainer(part);
  if (only.includes(part)) train(new Corpus(folder), trainInto(floors ? undefined : WEIGHTS_FOLDER));
  else rankers.forEach(loadFolds);
}

const report = score(scorer ?? join(folder, '../score.mjs'), [
  '--corpus',
  folder,
  ...(misses ? ['--misses'] : []),
  ...sets,
]);
console.log(`Cross-validated by site:\n${report}`);
if (floors && !holdFloors(report, floors)) process.exitCode = 1;
