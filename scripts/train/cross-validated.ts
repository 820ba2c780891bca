// The library, with each page read by weights that were trained without its site. The scorer takes it as it would the real one.
import * as library from '../../src/index.ts';
import { pageFrom } from '../../src/reader/page/given-page.ts';
import { siteOf } from './corpus.ts';
import { holdOut, loadFolds } from './folds.ts';
import { loadTrainer, PARTS } from './trainers.ts';

for (const part of PARTS) {
  const untrained = (await loadTrainer(part)).rankers.filter((ranker) => !loadFolds(ranker));
  if (untrained.length > 0)
    console.error(`Figures that rest on the ${part} weights are not cross-validated.`);
}

export const { parse, tables, UNSURE } = library;

export const learn: typeof library.learn = (page, kind, hints) => {
  holdOut(siteOf(pageFrom(page).url));
  return library.learn(page, kind, hints);
};

export const read: typeof library.read = (page, recipe) => {
  holdOut(siteOf(pageFrom(page).url));
  return library.read(page, recipe);
};
