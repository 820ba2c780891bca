import type { Content } from '../../../src/reader/page/content.ts';
import { openContent } from '../../../src/reader/page/open.ts';
import { gatherPageEvidence, listProductNames } from '../../../src/reader/price/evidence/evidence.ts';
import { findOptionCandidates, toStateColumns } from '../../../src/reader/price/variants/app-state.ts';
import type { ProductEvidence, VariantCandidate } from '../../../src/reader/price/variants/candidate.ts';
import { groupFeatures } from '../../../src/reader/price/variants/choices.ts';
import { findChoiceGroups } from '../../../src/reader/price/variants/controls.ts';
import { findVariantCandidates, GUESSED, setRanker } from '../../../src/reader/price/variants/find.ts';
import { optionRanker } from '../../../src/reader/price/variants/options.ts';
import { variantSetFeatures } from '../../../src/reader/price/variants/set-features.ts';
import { findStateLists, readStateRows } from '../../../src/reader/price/variants/state-lists.ts';
import type { Features } from '../../../src/reader/ranking/ranker.ts';
import { parseDataAmount } from '../../../src/values/money.ts';
import type { Corpus, LabelledPage } from '../corpus.ts';
import { type Example, signOf, yesOrNo } from '../fit.ts';
import { holdOut, MADE_UP, type Train } from '../folds.ts';
import { type Answer, areOptions, scoreVariants } from './answers.ts';
import { makePages } from './made-up.ts';

export const rankers = [optionRanker, setRanker];

/** Pages with more variants were not labelled. */
const MOST_LABELLED = 40;
/** A page with no labelled variants may still have some, so it counts for less. */
const UNLABELLED_WEIGHT = 0.3;

const MADE_UP_WEIGHT = 0.4;
/** With so few labelled pages, what a feature can only speak for or against is laid down. */
const SPEAKS_FOR = /dimension|: variant|usual|measure|likely|echoed|: name|named$|the name|asked|: vary/;
const SPEAKS_AGAINST =
  /otherChoice|long|serial|programs|from one|other field|depth|aside|far|repeated|lack|assumed|spread|part of|owner|pictures|of prices/;

const sign = signOf(SPEAKS_FOR, SPEAKS_AGAINST);

function weightOf(site: string): number {
  return site.startsWith(MADE_UP) ? MADE_UP_WEIGHT : 1;
}

function openPage({ page, answer }: LabelledPage<Answer>): [Content, ProductEvidence] {
  const content = openContent(page);
  const amount = parseDataAmount(answer.amount) ?? null;
  const evidence = gatherPageEvidence(content);
  const shown = evidence.shown.filter((each) => each.amount === amount);
  const node = (shown.find(({ isOwn }) => isOwn) ?? shown[0])?.node ?? evidence.heading?.node;
  return [
    content,
    { names: listProductNames(evidence), amount, currency: answer.currency, money: evidence.money, node },
  ];
}

function askAboutColumns(labelled: LabelledPage<Answer>, options: Example[]): void {
  const [content, product] = openPage(labelled);
  const { site, answer } = labelled;
  const right = answer.variants!;
  const tables = product.amount ? findStateLists(content, product.amount).map(readStateRows) : [];
  const groups = findChoiceGroups(content, product);
  const kinds = [
    tables.flatMap((rows) =>
      findOptionCandidates(rows, toStateColumns(rows, content.tree), content, product),
    ),
    groups
      .filter(({ choices }) => choices.length > 1)
      .map((group) => ({
        labels: group.choices.map(({ label }) => label),
        features: groupFeatures(group, product),
      })),
  ];
  for (const candidates of kinds) {
    const weight = weightOf(site) * Math.min(1, 30 / candidates.length);
    for (const { labels, features } of candidates)
      options.push(yesOrNo(site, features, areOptions(labels, right), weight));
  }
}

/** Whether the words of a group of choices leave it open that it has options, on a page with no labelled variants. */
function mayHaveOptions(features: Features): boolean {
  const isNamed = ['control: dimension', 'caption: dimension', 'control: variant'].some(
    (name) => features[name],
  );
  const isOther = Object.keys(features).some(
    (name) => name.endsWith('otherChoice') || (name.endsWith('aside') && features[name]),
  );
  return (
    (isNamed && !isOther) || Number(features['label: usual']) + Number(features['label: measure']) >= 0.5
  );
}

function askAboutOtherChoices(labelled: LabelledPage<Answer>, options: Example[]): void {
  const [content, product] = openPage(labelled);
  const groups = findChoiceGroups(content, product);
  for (const features of groups.map((group) => groupFeatures(group, product))) {
    if (!mayHaveOptions(features))
      options.push(yesOrNo(labelled.site, features, false, UNLABELLED_WEIGHT / 3));
  }
}

/** The labellers left out pages with many variants, and most of those that show one price for all their choices. */
function mayBeUnlabelled({
  variants,
  locator: { source },
  optionProbability = 0,
}: VariantCandidate): boolean {
  if (!GUESSED.includes(source)) return variants.every(({ options }) => options.length > 0);
  const isOnePrice = new Set(variants.flatMap(({ amount }) => amount ?? [])).size === 1;
  return optionProbability > 0.5 && (source === 'choices' || isOnePrice || variants.length > MOST_LABELLED);
}

function* askAboutSets(pages: Iterable<LabelledPage<Answer>>): Generator<Example> {
  for (const labelled of pages) {
    const { site, answer } = labelled;
    holdOut(site);
    const [content, product] = openPage(labelled);
    const ask = (found: VariantCandidate[]): Example => {
      const candidates = [{}, ...variantSetFeatures(found, content, product)];
      const right = answer.variants;
      if (!right)
        return {
          site,
          candidates,
          gains: [1, ...found.map((each) => Number(mayBeUnlabelled(each)))],
          weight: UNLABELLED_WEIGHT,
        };
      const scores = [0.3, ...found.map(({ variants }) => scoreVariants(variants, right))];
      const gains = scores.map((score) => (score / Math.max(...scores)) ** 4);
      return { site, candidates, gains, weight: weightOf(site) };
    };
    const found = findVariantCandidates(content, product);
    yield ask(found);
    // A page with a known format also shows what a page without one looks like.
    if (answer.variants && found.some(({ locator }) => !GUESSED.includes(locator.source)))
      yield ask(findVariantCandidates(content, product, GUESSED));
  }
}

export function train(corpus: Corpus, fit: Train): void {
  function* pages(): Generator<LabelledPage<Answer>> {
    yield* corpus.pages<Answer>('products');
    yield* makePages();
  }
  const options: Example[] = [];
  for (const labelled of pages()) {
    if (labelled.answer.variants) askAboutColumns(labelled, options);
    else askAboutOtherChoices(labelled, options);
  }
  fit(optionRanker, options, { sign, penalty: 0.3 });
  fit(setRanker, askAboutSets(pages()), { sign, penalty: 0.2 });
}
