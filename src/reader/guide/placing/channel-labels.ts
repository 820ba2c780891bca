import { findDate } from '../../../values/date.ts';
import type { Day } from '../../../values/day.ts';
import { bestOf, distinctShare, mean, share } from '../../statistics.ts';
import type { GuideRow } from '../rows.ts';
import { fieldsNamed, isWordy, says, textTypeOf } from '../words.ts';
import { findChannelName } from './channel-name.ts';
import { type GuideLabel, isHeading, type LabelsByRow } from './labels.ts';

/** The rows at which a channel is named. */
export type ChannelStarts = Map<GuideRow, string>;

const MOST_LABELS = 60;
const LONGEST_LABEL = 60;
const MOSTLY = 0.8;
const CHANNEL_LIKE = /\p{L} ?\d{1,2}$|TV\b|\b(?:One|Two|Three|Channel|Network|Plus|HD)\b/u;

function mayNameChannel(label: GuideLabel): boolean {
  return label.text.length <= LONGEST_LABEL && !['sign', 'time', 'length'].includes(textTypeOf(label));
}

function markupKeyOf({ node, picture }: GuideLabel): string {
  return `${picture} ${node.parent?.parent?.tag} ${node.parent?.tag} ${node.signature}`;
}

function isCalledChannel({ node }: GuideLabel): boolean {
  return [node, node.parent].some((each) => each && fieldsNamed(each).has('channel'));
}

/** How many signs of being channels' names some like labels have. */
function countSigns(names: GuideLabel[]): number {
  const signs = (label: GuideLabel): unknown[] => [
    label.picture === 'alt',
    label.picture !== 'file',
    isWordy(label),
    isHeading(label.node),
    isCalledChannel(label),
  ];
  return (
    3 * distinctShare(names.map(({ text }) => text)) +
    mean(names, (label) => signs(label).filter(Boolean).length)
  );
}

/** For each way that labels are marked up, the rows that such a label stands before. */
function groupLabels(labels: LabelsByRow, asked: Day | undefined): Map<GuideRow, GuideLabel>[] {
  const series = new Map<string, Map<GuideRow, GuideLabel>>();
  const isDate = (text: string): boolean => findDate(text, asked)?.leftover === 0;
  for (const [row, all] of labels) {
    const near = all.slice(-MOST_LABELS);
    for (const [at, label] of near.entries()) {
      if (!mayNameChannel(label) || (!label.picture && label.node.tree.cached(isDate, label.text))) continue;
      // A logo may stand beside a sponsor's or an arrow, marked up alike.
      const isLastPicture = label.picture && near[at + 1]?.picture !== label.picture;
      const key = row.header?.holds(label)
        ? `header ${label.picture} ${isWordy(label)}`
        : `${markupKeyOf(label)} ${isLastPicture}`;
      const found = series.get(key) ?? new Map<GuideRow, GuideLabel>();
      // Of the pieces of one heading the first is the name; of several headings, the last is the one in force.
      const name = found.get(row);
      if (label.picture || !name || name !== near[at - 1] || textTypeOf(name) === 'number')
        found.set(row, label);
      series.set(key, found);
    }
  }
  return [...series.values()];
}

/** Names that stand in a strip of their own, one for each list, as beside a grid. */
function findNamesInStrip(labels: LabelsByRow, openers: GuideRow[]): Map<GuideRow, GuideLabel> | undefined {
  const above = (labels.get(openers[0]!) ?? []).filter(mayNameChannel);
  const strips = [...Map.groupBy(above, markupKeyOf).values()].filter(
    (names) => names.length === openers.length && distinctShare(names.map(({ text }) => text)) === 1,
  );
  const isName = ({ node, picture }: GuideLabel): unknown =>
    (picture === 'alt' && !node.region) || node.link?.attribute('href')?.startsWith('#');
  const names = bestOf(
    strips.filter((strip) => strip.every((label) => isName(label) || isCalledChannel(label))),
    countSigns,
  );
  return names && new Map(openers.map((row, at) => [row, names[at]!]));
}

/**
 * The channels that headings or logos name. `openers` are the rows at which the clock starts
 * again on the same day, with the first row: each needs a name.
 */
export function findChannelsInLabels(
  labels: LabelsByRow,
  openers: GuideRow[],

  asked: Day | undefined,
): ChannelStarts {
  const labelled = openers.filter((row) => labels.has(row));
  const fits = (series: Map<GuideRow, GuideLabel>): boolean => {
    const names = [...series.values()];
    if (!series.has(openers[0]!) || new Set(names.map(({ text }) => text)).size < 2) return false;
    if (share(names, ({ text }) => says(text, 'partOfDay')) >= 0.5) return false;
    if (openers.length > 1) return share(labelled, (row) => series.has(row)) >= MOSTLY;
    return names.every(({ node }) => isHeading(node)) && names.some(({ text }) => CHANNEL_LIKE.test(text));
  };
  const score = (series: Map<GuideRow, GuideLabel>): number =>
    countSigns([...series.values()]) + 3 * Math.min(1, openers.length / series.size);
  const best = labels.size > 1 ? bestOf(groupLabels(labels, asked).filter(fits), score) : undefined;
  const written = [...(best ?? (openers.length > 1 ? findNamesInStrip(labels, openers) : undefined) ?? [])];

  // Dates and words such as "guide" come off the names, unless that would make two the same.
  const texts = written.map(([, { text }]) => text);
  const tidied = texts.map((text) => findChannelName(text, asked) ?? text);
  const mayTidy = distinctShare(tidied) === distinctShare(texts);
  return new Map(written.map(([row], at) => [row, (mayTidy ? tidied : texts)[at]!]));
}
