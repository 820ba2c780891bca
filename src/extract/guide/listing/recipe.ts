import { commonest, median, sample } from '../../../reader/statistics.ts';
import { type Memory, memoryOf } from '../memory.ts';
import { overlap } from './fields/columns.ts';
import { titleScore } from './fields/title.ts';
import type { Listing } from './listing.ts';
import type { Mark } from './page/marks.ts';
import type { Scan } from './page/scan.ts';
import { namePath, tagPath } from './page/ways.ts';
import type { Placing } from './placing/placing.ts';
import { marksOutside } from './rows/strays.ts';

/** How to read a guide from markup. It holds no date and no channel: each page tells its own. */
export interface ListingRecipe extends Memory {
  kind: 'guide';
  layout: 'list' | 'grid';
  /** Two ways to the start times: by tags, and by class names. */
  start: { path: string; name: string; form: Mark['form'] };
  /** Ways to the title in a row, best first: by tags, by class names, and by order. */
  title: string[];
  /** A person pointed at the title, so that no other text takes its place for looking more like one. */
  taught?: true;
  /** The markup stands in the page's scripts. */
  isInScripts?: true;
  /** Ways to a row's other texts. If the titles are dropped, none of these has become the title. */
  otherWays?: string[];
  usual: {
    count: number;
    /** Clock times on the page that belong to no programme. */
    otherTimes: number;
    /** The share of rows that are in time order. */
    order: number;
    titleLength: number;
    titleScore: number;
    channels: Placing['channels'];
    isDated: boolean;
    isBackwards?: true;
    confidence: number;
  };
}

const MOST_OTHER_WAYS = 24;
const MOST_TITLE_WAYS = 4;
const SAMPLE_SIZE = 30;

const rounded = (value: number): number => Math.round(value * 100) / 100;

export function recipeOf(
  scan: Scan,
  { draft, programmes, placing, order, isBackwards, confidence }: Listing,
  taught: boolean,
): ListingRecipe {
  const marks = sample(draft.rows, SAMPLE_SIZE).map(({ mark }) => mark);
  const titles = draft.rows.map((row) => draft.titles.get(row)!.text);
  const lesserTexts = sample(draft.rows, SAMPLE_SIZE).flatMap(({ texts }) => texts.map(({ text }) => text));
  const others = draft.columns
    .filter((column) => /^(?:name|path)/.test(column.key) && overlap(column, draft.titleWays[0]) === 0)
    .sort((one, other) => other.fill - one.fill);
  return {
    kind: 'guide',
    layout: draft.layout,
    start: {
      path: commonest(marks.map(({ element }) => tagPath(element)))!,
      name: commonest(marks.map(({ element }) => namePath(element)))!,
      form: commonest(marks.map(({ form }) => form))!,
    },
    title: draft.titleWays.slice(0, MOST_TITLE_WAYS).map(({ key }) => key),
    ...(taught && { taught }),
    otherWays: others.slice(0, MOST_OTHER_WAYS).map(({ key }) => key),
    ...memoryOf(titles, lesserTexts),
    usual: {
      count: programmes.length,
      otherTimes: marksOutside(scan.marks, draft.rows).length,
      order: rounded(order),
      titleLength: median(titles.map(({ length }) => length)),
      titleScore: rounded(titleScore(draft.titleWays[0])),
      channels: placing.channels,
      isDated: placing.isDated,
      ...(isBackwards && { isBackwards }),
      confidence: rounded(confidence),
    },
  };
}
