import { AMOUNT_WORDS } from '../../lexicon/amounts.ts';
import { FIELD_WORDS } from '../../lexicon/fields.ts';
import { VARIANT_WORDS } from '../../lexicon/variants.ts';
import type { PageTree } from '../../page/tree.ts';
import { type Features, logScale, Ranker } from '../../ranking/ranker.ts';
import weights from '../../ranking/weights/variant-option.json' with { type: 'json' };
import type { Column } from '../../records/columns.ts';
import { distinctShare, mean, sample, share } from '../../statistics.ts';
import { MOST_OPTIONS } from './candidate.ts';
import { hasOwnPrice, optionsKey, splitOption } from './labels.ts';

/** Whether a column of records, or a group of controls, holds options. */
export const optionRanker = new Ranker('variant-option', weights);

/** Texts that may be options, one for each record or control. */
export interface OptionCandidate {
  labels: (string | undefined)[];
  features: Features;
}

const SAMPLE = 6;
const NAMING_CONCEPTS = new Set(['dimension', 'variant', 'otherChoice']);

/** What some texts' own forms say. */
export function labelFeatures(labels: string[], tree: PageTree): Features {
  const some = sample([...new Set(labels)], SAMPLE);
  const says = (label: string, concept: 'value' | 'dimension'): boolean =>
    tree.conceptsIn(VARIANT_WORDS, label).has(concept);
  return {
    'label: length': mean(some, ({ length }) => logScale(length)),
    'label: long': share(some, ({ length }) => length > 45),
    'label: usual': share(some, (label) => says(label, 'value') || says(label, 'dimension')),
    'label: measure': share(some, hasOwnPrice),
    'label: small number': share(some, (label) => /^\d{1,2}(?:[.,]5)?$/.test(label)),
    'label: counts from one': labels[0] === '1' || labels[1] === '1',
    'label: serial': share(some, (label) => /\d{4}|^\d{3}$|^0\d$|\d\.\d\d/.test(label)),
    'label: for programs': share(some, (label) =>
      /_|^https?:|^\/|^#|^(?:true|false)$|^[a-z\d]+-[a-z\d]+-|\.\w{3,4}$/.test(label),
    ),
    'label: lower case': share(some, (label) => /^[a-z]/.test(label)),
  };
}

export function namingFeatures(prefix: string, naming: string, tree: PageTree): Features {
  return Object.fromEntries(
    [...tree.conceptsIn(VARIANT_WORDS, naming, 'markup')]
      .filter((concept) => NAMING_CONCEPTS.has(concept))
      .map((concept) => [`${prefix}: ${concept}`, true]),
  );
}

/** A column of records in data, as a candidate. `toLabel` gives what a cell's text would be as an option, and `offered` has the keys of the page's own choices. */
export function describeColumn(
  { slot, cells, filled }: Column,
  count: number,
  toLabel: (text: string) => string,
  offered: Set<string>,
): OptionCandidate {
  const labels = Array.from(
    { length: count },
    (_, row) => (cells[row] && toLabel(cells[row].text)) || undefined,
  );
  const present = labels.filter((label) => label !== undefined);
  const { node, part } = filled[0]!;
  const { tree, parent } = node;
  const fields = node.namedAs(FIELD_WORDS);
  const isOtherField =
    [...fields].some((field) => field !== 'name' && field !== 'description') ||
    node.namedAs(AMOUNT_WORDS).size > 0;
  const inner = parent === part.node || node === part.node ? undefined : parent;
  // As in `{ name: "Size", value: "M" }`.
  const pair = inner?.children.find(
    (other) =>
      other !== node &&
      typeof other.value === 'string' &&
      tree.conceptsIn(VARIANT_WORDS, other.value).has('dimension'),
  );
  const features: Features = {
    ...labelFeatures(present, tree),
    ...namingFeatures('named', isOtherField ? '' : node.naming, tree),
    ...namingFeatures('inside', inner?.naming ?? '', tree),
    column: true,
    'column: echoed': share(
      sample(present, SAMPLE),
      (label) => !/^\d$/.test(label) && offered.has(optionsKey([label])),
    ),
    'column: gaps': 1 - present.length / count,
    'column: distinct': distinctShare(present),
    'column: constant': new Set(present).size === 1,
    'column: name': fields.has('name') || /\b(?:label|value|text|display)\b/.test(node.naming),
    'column: other field': isOtherField,
    'column: depth': logScale(node.depth - part.node.depth - 1),
    'column: listed': pair === undefined && slot.includes('*'),
    'column: paired': pair !== undefined,
    'column: after the name': share(filled, (cell) => toLabel(cell.text).length < cell.text.length - 8),
    'column: numbers': typeof node.value === 'number',
  };
  return { labels, features };
}

function countTold(chosen: OptionCandidate[]): number {
  return new Set(chosen[0]?.labels.map((_, row) => optionsKey(chosen.map(({ labels }) => labels[row] ?? ''))))
    .size;
}

/** The likeliest column, and each further likely one that tells more records apart or says something new. */
export function chooseOptions<Each extends OptionCandidate>(
  columns: Each[],
): { chosen: Each[]; probability: number } {
  const ranked = columns
    .map((column) => ({ column, probability: optionRanker.probability(column.features) }))
    .sort((one, other) => other.probability - one.probability)
    .slice(0, 2 * MOST_OPTIONS);
  const chosen: Each[] = [];
  let lowest = 1;
  for (const { column, probability } of ranked) {
    const said = new Set(chosen.flatMap(({ labels }) => splitOption(labels[0] ?? '')));
    const isNew =
      column.features['column: constant'] &&
      probability > 0.5 &&
      !splitOption(column.labels[0] ?? '').some((word) => said.has(word));
    if (!isNew && countTold([...chosen, column]) <= Math.max(1, countTold(chosen))) continue;
    if (countTold(chosen) > 1 && probability < lowest / 10) break;
    chosen.push(column);
    lowest = probability;
  }
  return { chosen: columns.filter((column) => chosen.includes(column)), probability: lowest };
}
