import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Ranker, Weights } from '../../src/reader/ranking/ranker.ts';
import { type Example, type FitOptions, fitWeights, pack } from './fit.ts';
import { hash } from './random.ts';

const FOLDS = 5;
const ROOT = join(import.meta.dirname, '../..');
const FOLDS_FOLDER = join(ROOT, '.folds');
export const WEIGHTS_FOLDER = join(ROOT, 'src/reader/ranking/weights');

/** Pages that the project makes up itself are on sites that begin so. They are trained on in every fold. */
export const MADE_UP = 'made-up ';

/** For each ranker, the weights that were trained without each fold's sites. */
const weightsByFold = new Map<Ranker, Map<string, number>[]>();

function foldOf(site: string): number {
  return hash(site) % FOLDS;
}

/** Gives every ranker the weights that never saw a site. */
export function holdOut(site: string): void {
  for (const [ranker, folds] of weightsByFold) ranker.use(folds[foldOf(site)]!);
}

/** Takes up the folds of the last training of a ranker. False if there was none. */
export function loadFolds(ranker: Ranker): boolean {
  const file = join(FOLDS_FOLDER, `${ranker.name}.json`);
  if (!existsSync(file)) return false;
  const folds = JSON.parse(readFileSync(file, 'utf8')) as Weights[];
  weightsByFold.set(
    ranker,
    folds.map((weights) => new Map(Object.entries(weights))),
  );
  return true;
}

/** What a training script does with its examples. */
export type Train = (ranker: Ranker, examples: Iterable<Example>, options?: FitOptions) => void;

/** Trains a ranker once for each fold and, with `folder`, on all sites into a file there. */
export function trainInto(folder: string | undefined): Train {
  return (ranker, examples, options = {}) => {
    const ids = new Map<string, number>();
    const packed = Array.from(examples, (example) => pack(example, ids)).filter(({ gains }) =>
      gains.some(Boolean),
    );
    const names = [...ids.keys()];
    const folds = Array.from({ length: FOLDS }, (_, fold) => {
      const others = packed.filter(({ site }) => site.startsWith(MADE_UP) || foldOf(site) !== fold);
      return fitWeights(others, names, options);
    });
    weightsByFold.set(ranker, folds);
    mkdirSync(FOLDS_FOLDER, { recursive: true });
    const write = (to: string, value: unknown): void =>
      writeFileSync(join(to, `${ranker.name}.json`), `${JSON.stringify(value, null, 2)}\n`);
    write(
      FOLDS_FOLDER,
      folds.map((weights) => Object.fromEntries(weights)),
    );
    if (folder) write(folder, Object.fromEntries(fitWeights(packed, names, options)));
    console.log(`Trained ${ranker.name}: ${packed.length} examples, ${folds[0]!.size} weights.`);
  };
}
