import { VARIANT_WORDS } from '../../lexicon/variants.ts';
import type { PageTree } from '../../page/tree.ts';
import { type Features, logScale, Ranker } from '../../ranking/ranker.ts';
import weights from '../../ranking/weights/variant-option.json' with { type: 'json' };
import { mean, sample, share } from '../../statistics.ts';
import { MOST_OPTIONS } from './candidate.ts';
import { hasOwnPrice } from './labels.ts';

/** Whether a column of records, or a group of controls, holds options. */
export const optionRanker = new Ranker('variant-option', weights);

/** Texts that may be options, one for each record or control. */
export interface OptionCandidate {
  labels: string[];
  features: Features;
}

/** What is less likely than this to be options is not tried as such. */
export const LEAST_PROBABILITY = 0.1;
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
    'label: lower case': share(some, (label) => /^[a-z]/.test(label)),
    'label: counts from one': labels[0] === '1' || labels[1] === '1',
    'label: serial': share(some, (label) => /\d{4}|^\d{3}$|^0\d$|\d\.\d\d/.test(label)),
    'label: for programs': share(some, (label) =>
      /_|^https?:|^\/|^#|^(?:true|false)$|^[a-z\d]+-[a-z\d]+-|\.\w{3,4}$/.test(label),
    ),
  };
}

export function namingFeatures(prefix: string, naming: string, tree: PageTree): Features {
  return Object.fromEntries(
    [...tree.conceptsIn(VARIANT_WORDS, naming, 'markup')]
      .filter((concept) => NAMING_CONCEPTS.has(concept))
      .map((concept) => [`${prefix}: ${concept}`, true]),
  );
}

function countTold(chosen: OptionCandidate[]): number {
  return new Set(chosen[0]?.labels.map((_, row) => chosen.map(({ labels }) => labels[row]).join())).size;
}

/** The likeliest column, and each further likely one that tells more records apart. */
export function chooseOptions<Each extends OptionCandidate>(
  columns: Each[],
): { chosen: Each[]; probability: number } {
  const ranked = columns
    .map((column) => ({ column, probability: optionRanker.probability(column.features) }))
    .filter(({ probability }) => probability > LEAST_PROBABILITY)
    .sort((one, other) => other.probability - one.probability)
    .slice(0, 2 * MOST_OPTIONS);
  const chosen: Each[] = [];
  for (const { column } of ranked)
    if (countTold([...chosen, column]) > countTold(chosen)) chosen.push(column);
  const { probability = LEAST_PROBABILITY } = ranked.find(({ column }) => column === chosen[0]) ?? {};
  return { chosen: columns.filter((column) => chosen.includes(column)), probability };
}
