import { AMOUNT_WORDS } from '../lexicon/amounts.ts';
import { FIELD_WORDS } from '../lexicon/fields.ts';
import { LIST_WORDS } from '../lexicon/lists.ts';
import { isShown } from '../page/text.ts';
import { amountFeatures } from '../ranking/amount-features.ts';
import { type Features, logScale } from '../ranking/ranker.ts';
import { mean, sample } from '../statistics.ts';
import type { ItemAmount, ListItem } from './items.ts';
import { hasQualifyingLabel, LONGEST_LABEL, readItemLabels } from './labels.ts';

const SAMPLED_FOR_COLUMNS = 60;

function standsAlone({ pieces, first, written }: ItemAmount): boolean {
  return pieces[first]!.text.length <= written.length + LONGEST_LABEL / 2;
}

/** For each slot: what its amounts are like down the list. */
export function slotFeatures(items: ListItem[]): Map<string, Features> {
  const sampled = sample(
    items.filter(({ amounts }) => amounts.length > 0),
    SAMPLED_FOR_COLUMNS,
  );
  const cells = sampled.flatMap((item) => item.amounts.map((amount) => ({ item, amount })));
  const columns = [...Map.groupBy(cells, ({ amount }) => amount.slot)].map(
    ([slot, own]): [string, Features] => [
      slot,
      {
        'column: filled': new Set(own.map(({ item }) => item)).size / sampled.length,
        'column: stands alone': mean(own, ({ amount }) => standsAlone(amount)),
        'column: others stand alone': mean(sampled, ({ amounts }) =>
          amounts.some((other) => other.slot !== slot && standsAlone(other)),
        ),
        'column: ever alone': own.some(({ item, amount }) =>
          item.amounts.every((other) => other.amount === amount.amount),
        ),
      },
    ],
  );
  return new Map(columns);
}

function addHeader(features: Features, { header, node }: ItemAmount): void {
  if (header === '' || node.tree.conceptsIn(FIELD_WORDS, header, 'markup').has('name')) return;
  for (const concept of node.tree.conceptsIn(AMOUNT_WORDS, header, 'markup'))
    features[`header: ${concept}`] = true;
  for (const concept of node.tree.conceptsIn(FIELD_WORDS, header, 'markup'))
    features[`field: ${concept}`] = true;
}

/** The evidence for each of an item's amounts and, last, for none of them being a price. */
export function itemAmountFeatures({ amounts, node }: ListItem, columns: Map<string, Features>): Features[] {
  const values = [...new Set(amounts.map(({ value }) => value))].sort((one, other) => other - one);
  const isPlain = ({ digits }: ItemAmount): boolean => !digits.isStruck && isShown(digits, node);
  const isQualified = amounts.map(hasQualifyingLabel);
  const plain = amounts.filter(isPlain);
  const described = amounts.map((amount, position) => {
    const { value } = amount;
    const same = amounts.filter((other) => other.value === value);
    const labels = readItemLabels(amount);
    const features = Object.assign(amountFeatures(amount, labels), columns.get(amount.slot));
    Object.assign(features, {
      'look: hidden': !isShown(amount.digits, node),
      'look: struck elsewhere': same.some(({ digits }) => digits.isStruck),
      'look: bare beside marked':
        !amount.mark && same.every(({ mark }) => !mark) && amounts.some(({ mark }) => mark),
      'order: position': logScale(position),
      'order: from first': logScale(Math.abs(amount.first - amounts[0]!.first)),
      'value: only': values.length === 1,
      'value: highest': value === values[0],
      'value: highest plain': plain.every((other) => other.value <= value),
      'value: second': value === values[1] && value > values[0]! * 0.3,
      'value: ratio': Math.max(-3, Math.log(value / values[0]!)),
      'value: tiny': value < values[0]! * 0.25,
      'value: in cents': values.some((other) => Math.abs(other * 100 - value) < 0.5),
    });
    const isInProse = amount.pieces[amount.first]!.text.length > amount.written.length + LONGEST_LABEL;
    features['words: prose'] = isInProse;
    features['words: prose, seldom here'] = isInProse && Number(features['column: filled']) < 0.5;
    features['words: prose, beside prices'] =
      isInProse && Number(features['column: others stand alone']) > 0.5;
    for (const side of ['before', 'after', 'above']) features[`${side}: current`] &&= !amount.digits.isStruck;
    features['words: slash'] &&= !LIST_WORDS.has(labels.after, 'each');
    addHeader(features, amount);
    features['label: qualifies'] = isQualified[position] && isQualified.includes(false);
    return features;
  });
  const all = (name: string): boolean => described.every((features) => features[name]);
  const none = {
    'none: always': true,
    'none: in a usual slot': Math.max(
      ...described.map((features) => Number(features['column: filled'] ?? 0)),
    ),
    'none: only prose, beside prices': all('words: prose, beside prices'),
  };
  return [...described, none];
}
