import { clip } from '../../../text/tidy.ts';
import { distinctShare, median, sample, share } from '../../statistics.ts';
import { shareOfType } from '../fields/columns.ts';
import { findArea } from '../forms/areas.ts';
import type { ParsedGuide } from '../guide.ts';
import { measureClashes } from '../placing/channel-column.ts';
import type { GuideRow } from '../rows.ts';
import { findTimesOutside } from '../strays.ts';
import { LONGEST_STEP } from '../times/rollover.ts';
import { minutesBetween } from '../times/time.ts';
import { isWordy, textTypeOf } from '../words.ts';
import type { GuideProfile, GuideRecipe } from './recipe.ts';

const MOST_KNOWN = 24;
const MOST_OTHERS = 12;
const KNOWN_LENGTH = 40;

export function asKnownText(text: string): string {
  return clip(text, KNOWN_LENGTH);
}

function round(value: number): number {
  return Math.round(value * 100) / 100;
}

export function rememberTexts({ rows, columns }: ParsedGuide): Pick<GuideRecipe, 'titles' | 'labels'> {
  const titles = new Set(rows.map(({ title }) => title.text));
  const labels = columns.flatMap(({ sampled }) => {
    const texts = sampled.filter(isWordy).map(({ text }) => text);
    return texts.filter(
      (text, at) => texts.indexOf(text) < at && text.length <= KNOWN_LENGTH && !titles.has(text),
    );
  });
  return {
    titles: [...new Set(sample([...titles], MOST_KNOWN).map(asKnownText))],
    labels: sample([...new Set(labels)], MOST_KNOWN),
  };
}

/** For a guide in a page's data: whether the page's markup has its titles too. */
export function areTitlesShown({ candidate: { source }, rows }: ParsedGuide): boolean {
  if (!source.tree.isData || source.content.tree.isData) return false;
  const shown = new Set(source.content.tree.pieces.map(({ text }) => text));
  return share(sample(rows, MOST_KNOWN), ({ title }) => shown.has(title.text)) > 0.5;
}

function hasEarlierTime({ start, times }: GuideRow): boolean {
  return times
    .values()
    .some((time) => minutesBetween(time, start) > 0 && minutesBetween(time, start) <= LONGEST_STEP);
}

export function buildGuideProfile(guide: ParsedGuide): GuideProfile {
  const { candidate, rows, columns, placing, stops } = guide;
  const { isData } = candidate.source.tree;
  const titles = sample(rows, MOST_KNOWN).map(({ title }) => title);
  const area = !isData && rows[0]!.record.node.tag === 'tr' ? findArea(titles[0]!.node) : undefined;
  const secondTimes = stops ? 'stops' : share(sample(rows, MOST_KNOWN), hasEarlierTime) > 0.7 && 'earlier';
  const others = columns.filter(
    (column) =>
      !column.slots[0]!.startsWith('#') &&
      column.fill > 0.5 &&
      shareOfType(column, 'words', 'genre', 'episode') > 0.5,
  );
  return {
    form: isData ? 'data' : candidate.step?.endsWith('grid') ? 'grid' : area ? 'table' : 'list',
    ...(area && { column: area.column + 1 }),
    count: guide.programmes.length,
    otherTimes: isData ? 0 : findTimesOutside(candidate.source, rows).length,
    dropped: guide.droppedShare,
    order: round(guide.order),
    clashes: round(
      measureClashes(
        rows,
        placing.headings.map(({ channel, date }) => `${channel} ${date?.day}`),
      ),
    ),
    ...(secondTimes && { secondTimes }),
    hasOffsets: 'instant' in rows[0]!.start.moment,
    isShown: areTitlesShown(guide),
    title: {
      length: median(titles.map(({ text }) => text.length)),
      variety: round(distinctShare(titles.map(({ text }) => text))),
      genres: round(share(titles, (title) => textTypeOf(title) === 'genre')),
      words: round(
        share(titles, (title) => !['code', 'number', 'time', 'length'].includes(textTypeOf(title))),
      ),
    },
    others: others
      .slice(0, MOST_OTHERS)
      .map(({ slots, length, variety }) => ({ slot: slots[0]!, length, variety: round(variety) })),
    doubts: guide.doubts,
  };
}
