import { readingFeatures } from '../../../src/reader/list/confidence.ts';
import { readMainList } from '../../../src/reader/list/learn.ts';
import {
  amountRanker,
  confidenceRanker,
  nameRanker,
  recordsRanker,
} from '../../../src/reader/list/rankers.ts';
import { openContent } from '../../../src/reader/page/open.ts';
import { commonest } from '../../../src/reader/statistics.ts';
import type { Corpus, LabelledPage } from '../corpus.ts';
import { type Example, signOf, yesOrNo } from '../fit.ts';
import { holdOut, MADE_UP, type Train } from '../folds.ts';
import { type ListAnswer, scoreOffers } from './answers.ts';
import { makeExamples } from './examples.ts';
import { makeListPages } from './made-up.ts';

export const rankers = [recordsRanker, amountRanker, nameRanker, confidenceRanker];

/** A reading with this F1 counts as right. */
const RIGHT = 0.9;
/** How much a page counts beside a real list. */
const WEIGHTS = { madeUp: 0.12, product: 0.2 };
/** Labels mean the same on a made-up page as on a real one, which is less true of layouts. */
const MADE_UP_AMOUNTS = 3;
const AGAINST_PRICE =
  /: (?:struck|hidden|former|saving|instalment|measure|shipping|threshold|conditional|beforeTax|extra|converted|total|about|prose|signed|bare|qualifies)/;
const FOR_RECORDS = /pager|sorter|^size: text/;
const AGAINST_RECORDS = /^region|hidden|record: several/;
const FOR_PRICE = /: (?:price|current|withTax|filled)$/;
/** One product page in this many is an example of a page with no list. */
const PRODUCT_STRIDE = 3;

function* labelledPages(corpus: Corpus): Generator<[LabelledPage<ListAnswer>, weight: number]> {
  for (const set of ['lists', 'list-cases'])
    for (const page of corpus.pages<ListAnswer>(set)) yield [page, 1];
  for (const page of makeListPages()) yield [page, WEIGHTS.madeUp];
  let count = 0;
  for (const product of corpus.pages<object>('products')) {
    if (count++ % PRODUCT_STRIDE === 0)
      yield [{ ...product, answer: { ...product.answer, items: [] } }, WEIGHTS.product];
  }
}

function* confidenceExamples(corpus: Corpus): Generator<Example> {
  for (const [{ page, answer, site }, weight] of labelledPages(corpus)) {
    holdOut(site);
    const content = openContent(page);
    const main = readMainList(content);
    if (!main) continue;
    const offers = main.list.entries.map(({ offer }) => offer);
    const currency = commonest(offers.flatMap((offer) => offer.currency ?? []));
    const isRight = scoreOffers(offers, answer) >= RIGHT && currency === (answer.currency ?? currency);
    yield yesOrNo(site, readingFeatures(main.list, main.candidate, content), isRight, weight);
  }
}

export function train(corpus: Corpus, fit: Train): void {
  const examples = labelledPages(corpus)
    .map(([page, weight]) => makeExamples(page, weight))
    .toArray();
  fit(
    recordsRanker,
    examples.flatMap(({ records }) => records),
    {
      penalty: 0.12,
      steps: 200,
      sign: signOf(FOR_RECORDS, AGAINST_RECORDS),
    },
  );
  fit(
    amountRanker,
    examples.flatMap(({ amount }) =>
      amount.map((each) =>
        each.site.startsWith(MADE_UP) ? { ...each, weight: each.weight! * MADE_UP_AMOUNTS } : each,
      ),
    ),
    {
      penalty: 0.07,
      sign: signOf(FOR_PRICE, AGAINST_PRICE),
    },
  );
  fit(
    nameRanker,
    examples.flatMap(({ name }) => name),
    { penalty: 0.15 },
  );
  fit(confidenceRanker, confidenceExamples(corpus), {
    penalty: 0.3,
    sign: signOf(/^certainty/, /^doubt/),
    steps: 300,
  });
}
