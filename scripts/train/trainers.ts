import type { Ranker } from '../../src/reader/ranking/ranker.ts';
import type { Corpus } from './corpus.ts';
import type { Train } from './folds.ts';

/** What each `PART/train.ts` exports. */
export interface Trainer {
  rankers: Ranker[];
  train: (corpus: Corpus, train: Train) => void;
}

/** In order: the last weighs the readings of the others. */
export const PARTS = ['price', 'variants', 'list', 'guide', 'kind'];

export async function loadTrainer(part: string): Promise<Trainer> {
  return (await import(`./${part}/train.ts`)) as Trainer;
}
