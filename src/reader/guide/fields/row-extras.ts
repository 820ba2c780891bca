// All that a listing says of its programmes beside their times and titles.
import { fold } from '../../../text/tidy.ts';
import type { Placing } from '../placing/place.ts';
import type { GuideRow } from '../rows.ts';
import type { GuideSource } from '../source.ts';
import { type ChannelMarks, makeMarksFinder, readDataMarks } from './channel-marks.ts';
import { type ExtraColumns, type Extras, readExtras } from './extras.ts';
import { type Facts, joinFacts, readDataFacts, splitCategories } from './facts.ts';
import { readRecordFacts } from './shown-facts.ts';

/** A picture that more titles share is that of a genre or a channel, or stands in for a missing one. */
export const MOST_TITLES_SHARING = 2;
/** Where only some rows have a drawing, and there are so few, they are marks such as a flag. */
const FEW_PICTURES = 3;

function findMarks(
  source: GuideSource,
  rows: GuideRow[],
  { headings, channelColumn }: Placing,
): Map<string | null, ChannelMarks> {
  const firsts = new Map(headings.map(({ channel }, at) => [channel, at] as const).reverse());
  const names = new Set([...firsts.keys()].filter((name) => name !== null));
  const findShown = source.tree.isData || names.size === 0 ? undefined : makeMarksFinder(source, names);
  const marks = [...firsts].map(([name, at]): [string | null, ChannelMarks] => {
    const cell = channelColumn?.cells[at];
    if (name === null) return [name, {}];
    return [name, findShown?.(name) ?? (cell ? readDataMarks(source, cell, rows[at]!.record.node) : {})];
  });
  // What all channels have is the site's.
  const isShared = (field: keyof ChannelMarks): boolean =>
    marks.length > 2 && new Set(marks.map(([, each]) => each[field])).size === 1;
  const shared = (['channelLogo', 'channelNumber'] as const)
    .filter(isShared)
    .map((field) => [field, undefined]);
  return new Map(marks.map(([name, each]) => [name, { ...each, ...Object.fromEntries(shared) }]));
}

/** Puts what a column says together with what keys and labels do. `category` is the first of the categories. */
export function withFacts<Told extends Pick<Extras, 'category' | keyof Facts>>(
  told: Told,
  facts: Facts,
): Told {
  const { category, isNew, episodeTitle } = told;
  const joined = joinFacts([
    { isNew, episodeTitle, categories: category ? splitCategories(category) : [] },
    facts,
  ]);
  const { categories = [] } = joined;
  return {
    ...told,
    ...joined,
    category: categories[0] ?? category,
    categories: categories.length > 1 ? categories : undefined,
  };
}

export function readRowExtras(
  source: GuideSource,
  rows: GuideRow[],
  placing: Placing,
  columns: ExtraColumns,
): Extras[] {
  const { content, tree } = source;
  const marks = findMarks(source, rows, placing);
  const described = rows.map((row, at): Extras => {
    const { record, title } = row;
    const facts = tree.isData
      ? readDataFacts(record.node.value, content.page.url)
      : readRecordFacts(content, record, title.pieces);
    if (facts.episodeTitle && fold(facts.episodeTitle) === fold(title.text)) facts.episodeTitle = undefined;
    const extras = withFacts(readExtras(source, row, at, columns), facts);
    return {
      ...extras,
      episode: extras.episode || extras.episodeTitle,
      ...marks.get(placing.headings[at]!.channel),
    };
  });
  return tree.isData ? described : withoutIcons(described, rows);
}

/** Markup does not say what an image is of, so those are left out that seem to be no programme's own. */
function withoutIcons(described: Extras[], rows: GuideRow[]): Extras[] {
  const titles = new Map<string | undefined, Set<string>>();
  for (const [at, { picture }] of described.entries())
    titles.set(picture, (titles.get(picture) ?? new Set<string>()).add(rows[at]!.title.text));
  const isIcon = (picture: string): boolean =>
    titles.get(picture)!.size > MOST_TITLES_SHARING ||
    (titles.has(undefined) && titles.size <= FEW_PICTURES && /\.png\b/i.test(picture));
  return described.map((extras) => {
    const { picture, channelLogo } = extras;
    return picture && (picture === channelLogo || isIcon(picture))
      ? { ...extras, picture: undefined }
      : extras;
  });
}
