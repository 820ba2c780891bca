import type { Content } from '../../../src/reader/page/content.ts';
import { pageAmounts } from '../../../src/reader/page/amounts.ts';
import { openContent } from '../../../src/reader/page/open.ts';
import { confidenceFeatures } from '../../../src/reader/price/confidence.ts';
import { readCurrency } from '../../../src/reader/price/offer.ts';
import { gatherPageEvidence, type PageEvidence } from '../../../src/reader/price/evidence/evidence.ts';
import { findHeadingCandidates } from '../../../src/reader/price/evidence/heading.ts';
import { summarisePage } from '../../../src/reader/price/features/summary.ts';
import { findPriceCandidates, likeliestAmount, rankAmounts } from '../../../src/reader/price/rank.ts';
import {
  amountRanker,
  confidenceRanker,
  headingRanker,
  soldOutRanker,
} from '../../../src/reader/price/rankers.ts';
import { findNearCues, soldOutFeatures } from '../../../src/reader/price/stock.ts';
import { bestOf } from '../../../src/reader/statistics.ts';
import { coverage } from '../../../src/text/similarity.ts';
import type { Corpus } from '../corpus.ts';
import { type Example, signOf, yesOrNo } from '../fit.ts';
import { holdOut, MADE_UP, type Train } from '../folds.ts';
import { makeUpPages, type ProductAnswer, type ProductPage } from './made-up.ts';

export const rankers = [headingRanker, amountRanker, soldOutRanker, confidenceRanker];

const MADE_UP_PAGES = 4000;
/** How much each sort of example counts, where a real product page counts 1. */
const WEIGHTS = { madeUp: 0.15, withoutData: 0.6, withoutPrice: 0.05, list: 0.15 };

/** The features were chosen on the corpus, so even held-out sites flatter them. A wrong price counts this much more. */
const CAUTION = 1.3;
/** Made-up pages were trained on, so the confidence is fitted to them only where they have a doubt that few real pages have. */
const RARE_DOUBTS = ['currency guessed', 'no currency', 'unstated, and a rival', 'may be cents'];

/** Features that can only speak against a candidate, and only for one. The few sites that suggest otherwise do so by chance. */
const AGAINST = new RegExp(
  [
    '^region|^look: (?:hidden|struck|link|listed|bare|passed)|^card|^label|^doubt|^currency|^cut: from|^words: signed',
    '^(?:before|after|above|named): (?:former|saving|instalment|measure|shipping|threshold|conditional|beforeTax|extra|secondHand|converted|total)',
    '^shown: (?:only|struck)|^data: (?:unlike|order|rivals|out of|distance)|^key: (?:former|other)|^rival: (?:bare|paired)',
  ].join('|'),
);
const FOR =
  /^(?:like|in|tag|agree|sold out):|^(?:before|above|named|key): (?:current|price)|^place: near|^cut: to/;

function sign(feature: string): number {
  return feature === 'sold out: partial' ? 0 : signOf(FOR, AGAINST)(feature);
}

function* productPages(corpus: Corpus): Generator<ProductPage> {
  yield* corpus.pages<ProductAnswer>('products');
  for (const each of corpus.pages<ProductAnswer & { blocked?: boolean }>('price-cases'))
    if (!each.answer.blocked) yield each;
  yield* makeUpPages(MADE_UP_PAGES);
}

function weightOf(site: string): number {
  return site.startsWith(MADE_UP) ? WEIGHTS.madeUp : 1;
}

function isRight(amount: string | null, { amount: expected, also = [] }: ProductAnswer): boolean {
  return amount === null || expected === null
    ? amount === expected
    : [expected, ...also].some((each) => Number(each) === Number(amount));
}

/** Of the elements that have the product's name, the right one is the nearest to its price. */
function askForHeading(content: Content, site: string, answer: ProductAnswer): Example {
  const candidates = findHeadingCandidates(content);
  const prices = pageAmounts(content).filter(({ amount }) => isRight(amount, answer));
  const named = candidates.flatMap(({ heading }) => {
    const [text, name] = [heading?.text ?? '', answer.name!];
    return heading &&
      Math.max(coverage(text, name), coverage(name, text)) >= 0.7 &&
      Math.min(coverage(text, name), coverage(name, text)) >= 0.4
      ? heading
      : [];
  });
  const distance = ({ node }: (typeof named)[number]): number =>
    prices.reduce(
      (least, { index }) =>
        Math.min(least, index > node.index ? index - node.index : 3 * (node.index - index)),
      1e6,
    );
  const nearest = bestOf(named, (heading) => Number(heading.node.tag === 'h1') - distance(heading));
  const gains = candidates.map(({ heading }) =>
    heading === nearest
      ? 1
      : heading && named.includes(heading)
        ? heading.node.tag === 'h1'
          ? 0.7
          : 0.05
        : 0,
  );
  return {
    site,
    candidates: candidates.map(({ features }) => features),
    gains,
    weight: weightOf(site) ** 1.5,
  };
}

function* headingExamples(corpus: Corpus): Generator<Example> {
  for (const { page, site, answer } of productPages(corpus)) {
    const content = openContent(page);
    if (answer.name && content.format === 'html') yield askForHeading(content, site, answer);
  }
}

function askForAmount(evidence: PageEvidence, site: string, answer: ProductAnswer, weight: number): Example {
  const candidates = findPriceCandidates(summarisePage(evidence));
  const gains = candidates.map(({ amount }) => Number(isRight(amount, answer)));
  // Where the price is not among the amounts, none of them is right.
  if (!gains.includes(1)) gains[gains.length - 1] = 1;
  return {
    site,
    candidates: candidates.map(({ features }) => features),
    gains,
    weight,
  };
}

/** The page as if it had lost its price, with the former prices and the other sizes that go with one. */
function withoutPrice(evidence: PageEvidence, price: number): PageEvidence {
  const shown = evidence.shown.filter(
    ({ isRepeated, candidate: { value } }) =>
      value !== price && (isRepeated || value < price * 0.4 || value > price * 4),
  );
  return { ...evidence, shown, stated: [] };
}

function* amountExamples(corpus: Corpus): Generator<Example> {
  for (const { page, site, answer } of productPages(corpus)) {
    holdOut(site);
    const evidence = gatherPageEvidence(openContent(page));
    yield askForAmount(evidence, site, answer, weightOf(site));
    if (site.startsWith(MADE_UP) || !evidence.shown.some(({ amount }) => isRight(amount, answer))) continue;
    if (evidence.stated.length > 0)
      yield askForAmount({ ...evidence, stated: [] }, site, answer, WEIGHTS.withoutData);
    yield askForAmount(
      withoutPrice(evidence, Number(answer.amount)),
      site,
      { amount: null },
      WEIGHTS.withoutPrice,
    );
  }
  for (const { page, site } of corpus.pages('lists')) {
    holdOut(site);
    const evidence = gatherPageEvidence(openContent(page));
    // A page that compares the sellers of one product has a price of its own too.
    if (summarisePage(evidence).leading.length === 0)
      yield askForAmount(evidence, site, { amount: null }, WEIGHTS.list);
  }
}

export function train(corpus: Corpus, fit: Train): void {
  fit(headingRanker, headingExamples(corpus), { sign });
  fit(amountRanker, amountExamples(corpus), {
    sign,
    penalty: (feature) => (/^source|always/.test(feature) ? 0.1 : 0.35),
  });

  const stock: Example[] = [];
  const doubts: Example[] = [];
  for (const { page, site, answer } of productPages(corpus)) {
    holdOut(site);
    const evidence = gatherPageEvidence(openContent(page));
    const ranking = rankAmounts(evidence);
    const price = likeliestAmount(ranking);
    if (answer.availability)
      stock.push(
        yesOrNo(
          site,
          soldOutFeatures(evidence, price, findNearCues(evidence, price)),
          answer.availability === 'out_of_stock',
          weightOf(site),
        ),
      );
    if (!price) continue;
    const currency = readCurrency(evidence, price);
    const isInCurrency = !answer.currency || !currency.isGuess || currency.code === answer.currency;
    const features = confidenceFeatures(ranking, price);
    if (site.startsWith(MADE_UP) && !RARE_DOUBTS.some((doubt) => features[`doubt: ${doubt}`])) continue;
    const isYes = isRight(price.amount, answer) && isInCurrency && !answer.isInCents;
    doubts.push(yesOrNo(site, features, isYes, weightOf(site) * (isYes ? 1 : CAUTION)));
  }
  fit(soldOutRanker, stock, { sign, penalty: 0.2 });
  fit(confidenceRanker, doubts, { sign, penalty: 0.3 });
}
