import type { Kind } from '../../../src/index.ts';
import { findKindCandidates } from '../../../src/reader/kind/candidates.ts';
import { kindRanker } from '../../../src/reader/kind/detect.ts';
import { openContent } from '../../../src/reader/page/open.ts';
import type { Corpus } from '../corpus.ts';
import type { Example } from '../fit.ts';
import { holdOut, type Train } from '../folds.ts';
import { type KindPage, makeKindPages } from './made-up.ts';

export const rankers = [kindRanker];

const SETS: Record<string, Kind> = {
  products: 'price',
  'price-cases': 'price',
  lists: 'list',
  guides: 'guide',
  'guide-feeds': 'guide',
  tables: 'table',
};
const MADE_UP_WEIGHT = 0.25;

function makeExample({ page, site, kind }: KindPage, weight: number): Example {
  holdOut(site);
  const candidates = findKindCandidates(openContent(page));
  // On a page with nothing to track, "a product with no price" comes to the same.
  const gains = candidates.map((each) =>
    Number(each.kind === kind || (!kind && each.kind === 'price' && each.learned?.status === 'empty')),
  );
  return { site, candidates: candidates.map(({ features }) => features), gains, weight };
}

function* makeExamples(corpus: Corpus): Generator<Example> {
  for (const [set, kind] of Object.entries(SETS)) {
    for (const { page, site, answer } of corpus.pages<{ blocked?: boolean }>(set)) {
      if (!answer.blocked) yield makeExample({ page, site, kind }, 1);
    }
  }
  for (const page of makeKindPages()) {
    const example = makeExample(page, MADE_UP_WEIGHT);
    // Without its price, a made-up product is a heading above a shelf, which is a list.
    if (page.kind !== 'price' || !example.candidates[0]!['price: unread']) yield example;
  }
}

export function train(corpus: Corpus, fit: Train): void {
  const sign = (feature: string): number => Number(/: (?:certainty|presence|.* unrivalled)$/.test(feature));
  fit(kindRanker, makeExamples(corpus), { penalty: 0.45, steps: 400, sign });
}
