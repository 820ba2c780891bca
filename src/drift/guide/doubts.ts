import { shareOf, shareOfNature, variety } from '../../extract/guide/listing/fields/columns.ts';
import type { Listing } from '../../extract/guide/listing/listing.ts';
import { isWordy } from '../../extract/guide/listing/page/nature.ts';
import type { Scan } from '../../extract/guide/listing/page/scan.ts';
import { FIELD_NAMES, isOnly } from '../../extract/guide/listing/page/wording.ts';
import type { ListingRecipe } from '../../extract/guide/listing/recipe.ts';
import { type Draft, titleLead } from '../../extract/guide/listing/rows/drafts.ts';
import { marksOutside } from '../../extract/guide/listing/rows/strays.ts';
import { median, share } from '../../reader/statistics.ts';
import { counted, quoted } from '../../text/phrases.ts';
import { DAY } from '../../values/zone.ts';
import {
  areKnownLabels,
  displacedShare,
  knownShareIn,
  RECOGNISED,
  recognisedTitles,
} from './known-titles.ts';

/** By how much another column must look more like titles, when no class name vouches for ours, and when one does. */
const TITLE_LEAD = { byPlace: 0.75, byName: 3 };
const ORDER_TOLERANCE = 0.2;
const LEAST_ROWS_TO_JUDGE_ORDER = 4;
/** Titles this long, and this many times longer than usual, are descriptions. */
const LONG_TITLE = 60;
const TITLE_GROWTH = 2.5;
const LEAST_MISSED_TIMES = 2;
const MISSED_SHARE = 0.1;
const SEVERAL_DAYS = 1.5 * DAY;

const MOST_DISPLACED = 0.1;
const NEARLY_ALL = 0.9;
const GENRE_SHARE = 0.8;
const PLACEHOLDER = /^(?:loading|undefined|null|lorem ipsum|\{\{|\$\{|\[object )/i;

function isHeadedAsOtherField(header: string): boolean {
  const { category, description, channel, aside } = FIELD_NAMES;
  return [category, description, channel, aside].some((names) => isOnly(names, header));
}

/** Whether a second text has joined the title in its place, so that only their order tells them apart. */
function hasNewTwin(
  { columns, titleWays: [title] }: Draft,
  { title: ways, otherWays }: ListingRecipe,
): boolean {
  if (!otherWays || !ways.includes(title.key) || !/^(?:name|path).* 1$/.test(title.key)) return false;
  const twin = columns.find(({ key }) => key === title.key.replace(/1$/, '2'));
  return (
    twin !== undefined &&
    twin.fill >= NEARLY_ALL &&
    ![...ways, ...otherWays].includes(twin.key) &&
    shareOf(twin, isWordy) >= NEARLY_ALL
  );
}

/** What speaks against the texts that were read as titles. */
export function titleDoubt(listing: Listing, recipe: ListingRecipe): string | undefined {
  const { columns, titleWays, titles } = listing.draft;
  const [title] = titleWays;
  const known = knownShareIn(title, recipe);
  const recognised = recognisedTitles(columns, recipe);
  if (recognised && knownShareIn(recognised, recipe) > 2 * known)
    return 'The titles are now in another place in each row.';
  if (displacedShare(listing.draft, recipe) > MOST_DISPLACED)
    return 'In some rows other text would be taken for the title.';
  if (known >= RECOGNISED) return undefined;

  const texts = [...titles.values()];
  if (
    median(texts.map(({ text }) => text.length)) >
    Math.max(LONG_TITLE, TITLE_GROWTH * recipe.usual.titleLength)
  ) {
    return 'The titles have become as long as descriptions.';
  }
  if (share(texts, ({ text }) => PLACEHOLDER.test(text)) > 0.5) return 'The titles have become placeholders.';
  if (
    areKnownLabels(
      texts.map(({ text }) => text),
      recipe,
    )
  )
    return 'The titles have become genres or other labels.';
  if (hasNewTwin(listing.draft, recipe)) return 'Each row now has two texts where its title was.';
  if (recipe.taught) return undefined;
  if (texts.length > 2 && shareOfNature(title, 'genre') > GENRE_SHARE && variety(title) > 0)
    return 'The titles have become genres.';
  if (isHeadedAsOtherField(title.header)) return `The titles' column is now headed ${quoted(title.header)}.`;
  if (texts.length > 2 && title.cells.values().next().value?.kind === 'text' && share(texts, isWordy) < 0.3) {
    return 'The titles have become codes or numbers.';
  }
  const isNamed = title.key.startsWith('name') && recipe.title.includes(title.key);
  const isOutdone = titleLead(listing.draft) < -(isNamed ? TITLE_LEAD.byName : TITLE_LEAD.byPlace);
  return isOutdone ? 'Other text in each row now looks more like its title.' : undefined;
}

/** What speaks against the days, channels and times that the rows were given. */
export function timelineDoubt(
  { draft, order, isBackwards, placing, programmes }: Listing,
  { usual }: ListingRecipe,
): string | undefined {
  if (placing.channels === 'guessed' && usual.channels !== 'guessed') {
    return 'The page has several lists and no longer says which channel or day each is for.';
  }
  if (isBackwards && !usual.isBackwards)
    return 'The page now lists the newest first, so its day is not clear.';
  if (draft.rows.length >= LEAST_ROWS_TO_JUDGE_ORDER && order < usual.order - ORDER_TOLERANCE) {
    return 'The programmes are no longer in time order.';
  }
  const span = Date.parse(programmes.at(-1)?.start ?? '') - Date.parse(programmes[0]?.start ?? '');
  if (span > SEVERAL_DAYS && usual.channels === 'named' && placing.channels === 'one' && !placing.isDated) {
    return 'The channels are no longer named.';
  }
  if (span > SEVERAL_DAYS && usual.isDated && !placing.isDated)
    return 'The page lists several days and no longer names them.';
  return undefined;
}

/** Whether the page has more clock times outside the listing than it used to. They may be programmes. */
export function hasMoreOtherTimes(scan: Scan, { draft }: Listing, { usual }: ListingRecipe): boolean {
  const more = marksOutside(scan.marks, draft.rows).length - usual.otherTimes;
  return more >= Math.max(LEAST_MISSED_TIMES, MISSED_SHARE * Math.min(usual.count, draft.rows.length));
}

/** Many new times among the rows, or as many anywhere as the listing has lost, are programmes that were not read. */
export function lossDoubt(scan: Scan, listing: Listing, recipe: ListingRecipe): string | undefined {
  if (!hasMoreOtherTimes(scan, listing, recipe)) return undefined;
  const { rows } = listing.draft;
  const { count, otherTimes } = recipe.usual;
  const outside = marksOutside(scan.marks, rows);
  const among = outside.filter(
    ({ first }) => first.position > rows[0]!.from && first.position < rows.at(-1)!.to,
  );
  const hasHoles = among.length - otherTimes >= Math.max(LEAST_MISSED_TIMES, 2 * MISSED_SHARE * rows.length);
  const hasShrunk = rows.length < 0.7 * count && outside.length - otherTimes >= (count - rows.length) / 2;
  if (!hasHoles && !hasShrunk) return undefined;
  return `The guide had about ${counted(count, 'programme')}; now ${rows.length} can be read, and ${counted(outside.length - otherTimes, 'more time')} cannot.`;
}
