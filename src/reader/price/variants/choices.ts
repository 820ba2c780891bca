import { AMOUNT_WORDS } from '../../lexicon/amounts.ts';
import { spellOut } from '../../page/naming.ts';
import { regionsAround } from '../../page/regions.ts';
import type { PageNode } from '../../page/tree.ts';
import { type Features, logScale, nearness } from '../../ranking/ranker.ts';
import { bestOf, share } from '../../statistics.ts';
import {
  MOST_OPTIONS,
  type ProductEvidence,
  type VariantCandidate,
  type VariantFinder,
} from './candidate.ts';
import { combineChoices } from './choice-prices.ts';
import {
  type ChoiceGroup,
  codeOf,
  type ControlChoice,
  findBoxes,
  findChoiceGroups,
  locateGroups,
} from './controls.ts';
import { nameRemover, splitOption } from './labels.ts';
import { labelFeatures, LEAST_PROBABILITY, namingFeatures, optionRanker } from './options.ts';

/** A caption stands within this many nodes before its choices. */
const CAPTION_REACH = 14;

function readNaming(node: PageNode | undefined): string {
  const stated = ['name', 'aria-label', 'data-attr', 'data-option-name'].map((name) => node?.attribute(name));
  return node ? `${node.naming} ${node.tree.cached(spellOut, stated.join(' '))}` : '';
}

function placeFeatures({ kind, choices, holder }: ChoiceGroup, { node }: ProductEvidence): Features {
  return {
    'place: far': 1 - nearness(choices[0]!.control.index - (node?.index ?? 0), 200),
    'place: aside': regionsAround(kind === 'menu' ? holder.parent! : holder).some(
      (region) => region !== 'sidebar',
    ),
  };
}

/** What speaks for a group of controls being options. */
export function groupFeatures(group: ChoiceGroup, product: ProductEvidence): Features {
  const { kind, choices, holder } = group;
  const [{ control }] = choices as [ControlChoice];
  const { tree, parent } = control;
  const before = tree.piecesBetween(Math.max(0, holder.index - CAPTION_REACH), control.index).slice(-3);
  return {
    ...labelFeatures(
      choices.map(({ label }) => label),
      tree,
    ),
    ...namingFeatures('control', [control, parent].map(readNaming).join(' '), tree),
    ...namingFeatures('around', [parent?.parent, parent?.parent?.parent].map(readNaming).join(' '), tree),
    ...namingFeatures('caption', before.map(({ text }) => text.slice(0, 40)).join(' '), tree),
    ...placeFeatures(group, product),
    [`group: ${kind}`]: true,
    'group: size': logScale(choices.length),
  };
}

function boxFeatures({ choices }: ChoiceGroup, { names }: ProductEvidence): Features {
  const [{ node }] = choices as [ControlChoice];
  const { tree, parent } = node;
  const removeName = nameRemover(names);
  return {
    ...namingFeatures(
      'named',
      [node, parent, parent?.parent, parent?.parent?.parent].map(readNaming).join(' '),
      tree,
    ),
    boxes: true,
    'boxes: named': choices.filter(({ label }) => removeName(`${label} x`).length < label.length).length > 1,
    'boxes: pictures': share(choices, (box) => tree.byTag('img', box.node).length),
    'boxes: words of prices': share(choices, ({ label }) =>
      [...tree.conceptsIn(AMOUNT_WORDS, label)].some((concept) => concept !== 'measure'),
    ),
  };
}

function toCandidate(groups: ChoiceGroup[], product: ProductEvidence): VariantCandidate {
  const variants = combineChoices(groups, product);
  return { variants, locator: { source: 'choices', path: groups.map(({ name }) => name) } };
}

/** Whether two groups offer the same choice, as swatches and the hidden menu behind them do. */
function offerSameChoice(one: ChoiceGroup, other: ChoiceGroup): boolean {
  const said = new Set(one.choices.flatMap(({ label }) => splitOption(label)));
  return (
    one.name === other.name ||
    share(other.choices, ({ label }) => splitOption(label).some((word) => said.has(word))) >= 0.5
  );
}

/** The page's own choices: its boxes, each likely group of controls alone, and all the likely ones together. */
export const findChoiceVariants: VariantFinder = (content, product, known) => {
  if (known) {
    const found = known.path.map((name) => locateGroups(content, product, name ?? ''));
    if (found.length === 1) return found[0]!.map((group) => toCandidate([group], product));
    const marks = new Set(known.marks?.flatMap((id) => id.split(' / ')));
    const countKnown = ({ choices }: ChoiceGroup): number =>
      choices.filter((each) => marks.has(each.label) || marks.has(codeOf(each))).length;
    const best = found.map((groups) => bestOf(groups, countKnown));
    return best.every((group) => group !== undefined) ? [toCandidate(best, product)] : [];
  }
  const groups = findChoiceGroups(content, product);
  const ranked = groups
    .filter(({ choices }) => choices.some(({ label }) => label !== choices[0]!.label))
    .map((group) => ({ group, probability: optionRanker.probability(groupFeatures(group, product)) }))
    .filter(({ probability }) => probability > LEAST_PROBABILITY)
    .sort((one, other) => other.probability - one.probability)
    .slice(0, MOST_OPTIONS);
  const describe = (some: ChoiceGroup[], optionProbability?: number): VariantCandidate => ({
    ...toCandidate(some, product),
    optionProbability,
    features: {
      ...placeFeatures(some[0]!, product),
      ...(some[0]!.kind === 'box' && boxFeatures(some[0]!, product)),
    },
  });
  const alone = ranked.map(({ group, probability }) => describe([group], probability));
  const boxes = findBoxes(content, product)
    .map((group) => describe([group]))
    .filter(({ variants }) => variants.some(({ amount }) => amount === product.amount));
  const together: ChoiceGroup[] = [];
  // Where one group has prices of its own, the page says nothing of what the others add to them.
  const isPriced = alone.some(({ variants }) => variants.every(({ isPriceAssumed }) => !isPriceAssumed));
  for (const { group, probability } of isPriced ? [] : ranked) {
    if (
      probability > 0.5 &&
      !together.some((other) => offerSameChoice(other, group) || offerSameChoice(group, other))
    )
      together.push(group);
  }
  const inOrder = groups.filter((group) => together.includes(group));
  return [...alone, ...(together.length > 1 ? [describe(inOrder, ranked[0]!.probability)] : []), ...boxes];
};
