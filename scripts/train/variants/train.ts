import { type Content, openContent } from '../../../src/reader/page/content.ts';
import { findAmountCandidates } from '../../../src/reader/page/amounts.ts';
import { MarkupTree } from '../../../src/reader/page/markup-tree.ts';
import {
  amountRanker,
  describeAmounts,
  describeOptions,
  readTable,
} from '../../../src/reader/price/variants/app-state.ts';
import { describeLabels, findBoxes } from '../../../src/reader/price/variants/boxes.ts';
import type { Candidate, ProductEvidence } from '../../../src/reader/price/variants/candidate.ts';
import { describeGroup } from '../../../src/reader/price/variants/choices.ts';
import { findChoiceGroups } from '../../../src/reader/price/variants/controls.ts';
import { findCandidates, setRanker } from '../../../src/reader/price/variants/find.ts';
import { optionRanker } from '../../../src/reader/price/variants/options.ts';
import { describeSets } from '../../../src/reader/price/variants/set-features.ts';
import { findStateLists } from '../../../src/reader/price/variants/state-lists.ts';
import { share } from '../../../src/reader/statistics.ts';
import { amountOfData } from '../../../src/values/money.ts';
import type { Corpus, LabelledPage } from '../corpus.ts';
import { type Example, yesOrNo } from '../fit.ts';
import { holdOut, type Train } from '../folds.ts';
import { areOptions, type RightVariant, scoreVariants } from './answers.ts';

export const rankers = [optionRanker, amountRanker, setRanker];

export interface Answer {
  name: string | null;
  amount: string | null;
  currency: string | null;
  variants?: RightVariant[];
}

/** Pages with more variants were not labelled. */
const MOST_LABELLED = 40;
/** A page with no labelled variants may still have some, so it counts for less. */
const UNLABELLED_WEIGHT = 0.3;

export function openPage({ page, answer }: LabelledPage<Answer>): [Content, ProductEvidence] {
  const content = openContent(page);
  const amount = amountOfData(answer.amount) ?? null;
  const heading = content.tree.byTag('h1').at(-1);
  const shown = content.tree.isData
    ? []
    : findAmountCandidates(content.tree.pieces, content.money).filter((each) => each.amount === amount);
  const node =
    (shown.find(({ index, node }) => index > (heading?.index ?? 0) && !node.hiddenBy) ?? shown[0])?.node ??
    heading;
  return [content, { names: answer.name ? [answer.name] : [], amount, currency: answer.currency, node }];
}

function askAboutColumns(labelled: LabelledPage<Answer>, options: Example[], amounts: Example[]): void {
  const [content, product] = openPage(labelled);
  const { site, answer } = labelled;
  const right = answer.variants!;
  const tables = product.amount ? findStateLists(content, product.amount).map((list) => readTable(list)) : [];
  const groups = content.tree instanceof MarkupTree ? findChoiceGroups(content.tree, product.node) : [];
  const kinds = [
    tables.flatMap((table) => describeOptions(table, product)),
    findBoxes(content, product).flatMap((boxes) => describeLabels(boxes, product)),
    groups
      .filter(({ choices }) => choices.length > 1)
      .map((group) => ({
        labels: group.choices.map(({ label }) => label),
        features: describeGroup(group, product),
      })),
  ];
  for (const candidates of kinds) {
    const weight = Math.min(1, 30 / candidates.length);
    for (const { labels, features } of candidates)
      options.push(yesOrNo(site, features, areOptions(labels, right), weight));
  }
  const rightAmounts = new Set(right.map(({ amount }) => Number(amount)));
  for (const table of tables.filter(({ rows }) => rows.length === right.length)) {
    const columns = describeAmounts(table, product);
    const gains = columns.map((column) =>
      Number(
        share(right, ({ amount }) => column.amounts.map(Number).includes(Number(amount))) === 1 &&
          column.amounts.every((amount) => !amount || rightAmounts.has(Number(amount))),
      ),
    );
    amounts.push({ site, candidates: columns.map(({ features }) => features), gains });
  }
}

/** The labellers left out pages with many variants, and most of those that show one price for all. */
function mayBeUnlabelled({ variants, locator }: Candidate): boolean {
  const isGuessed = locator.source === 'app-state' || locator.source === 'boxes';
  return (
    variants.length > MOST_LABELLED || (!isGuessed && variants.every(({ options }) => options.length > 0))
  );
}

function* askAboutSets(pages: Iterable<LabelledPage<Answer>>): Generator<Example> {
  for (const labelled of pages) {
    const { site, answer } = labelled;
    holdOut(site);
    const [content, product] = openPage(labelled);
    const found = findCandidates(content, product);
    const candidates = [{}, ...describeSets(found, content, product)];
    if (!answer.variants) {
      yield {
        site,
        candidates,
        gains: [1, ...found.map((each) => Number(mayBeUnlabelled(each)))],
        weight: UNLABELLED_WEIGHT,
      };
      continue;
    }
    const scores = [0.3, ...found.map(({ variants }) => scoreVariants(variants, answer.variants!))];
    yield { site, candidates, gains: scores.map((score) => (score / Math.max(...scores)) ** 4) };
  }
}

export function train(corpus: Corpus, fit: Train): void {
  const [options, amounts]: [Example[], Example[]] = [[], []];
  for (const labelled of corpus.pages<Answer>('products')) {
    if (labelled.answer.variants) askAboutColumns(labelled, options, amounts);
  }
  fit(optionRanker, options);
  fit(amountRanker, amounts);
  fit(setRanker, askAboutSets(corpus.pages<Answer>('products')), { penalty: 0.2 });
}
