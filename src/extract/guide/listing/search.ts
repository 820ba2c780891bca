import { bestOf } from '../../../reader/statistics.ts';
import { likeliestTitles } from './fields/title.ts';
import { type Listing, mended, readListing } from './listing.ts';
import { attributeMarks } from './page/attribute-marks.ts';
import type { Mark } from './page/marks.ts';
import type { Scan } from './page/scan.ts';
import { findBoxRows } from './rows/box-grid.ts';
import { type Draft, draftOf, draftSeries, type TitleChoice, worthOf } from './rows/drafts.ts';
import { findGridRows } from './rows/grid.ts';
import { stepOf } from './rows/order.ts';
import type { Row } from './rows/rows.ts';
import { seriesOf } from './rows/series.ts';
import { indexAfter } from './rows/strays.ts';

/** Narrows the search, by a recipe or by what a person pointed at. */
export interface Guidance {
  /** Whether the listing is the one that has this start. */
  isStart?: (mark: Mark) => boolean;
  chooseTitle?: TitleChoice;
  /** Listings that are less plausible are not returned. */
  leastConfidence: number;
  /** A person has said that these rows are programmes. */
  isTaught?: boolean;
}

const MOST_SERIES = 16;
const MOST_READINGS = 4;
/** One row is a guide only on a page that has hardly another time. */
const MOST_TIMES_AROUND_ONE_ROW = 2;
/** A draft that is worth less than this share of a sure one's is not read. */
const RIVAL_SHARE = 0.5;
const SURE = 0.7;
/** A grid has fewer doubts about its times than the same table read as a list. */
const GRID_WEIGHT = 1.2;
/** A part of another draft must be clearly better, not just by the luck of sampling, to leave rows out. */
const PART_WEIGHT = 0.95;

const isSure = ({ plausibility, isBackwards }: Listing): boolean => plausibility >= SURE && !isBackwards;

function draftsFrom(
  scan: Scan,
  marks: Mark[],
  { isStart, chooseTitle = likeliestTitles, leastConfidence }: Guidance,
): Draft[] {
  const leastRows = leastConfidence > 0 && marks.length > MOST_TIMES_AROUND_ONE_ROW ? 2 : 1;
  const drafts: Draft[] = [];
  let highest = 0;
  const wanted = seriesOf(scan.pieces, marks).filter((series) => !isStart || series.some(isStart));
  for (const series of wanted.slice(0, MOST_SERIES)) {
    if (series.length < Math.max(leastRows, RIVAL_SHARE * highest)) break;
    const draft = draftSeries(scan.pieces, series, chooseTitle);
    if (!draft || draft.rows.length < leastRows) continue;
    drafts.push(draft);
    highest = Math.max(highest, worthOf(draft));
  }
  return drafts;
}

function gridDrafts(scan: Scan, { isStart, chooseTitle = likeliestTitles }: Guidance): Draft[] {
  const rows = [...findGridRows(scan), ...findBoxRows(scan)];
  const isWanted = rows.some(({ mark }) => !isStart || isStart(mark));
  const draft = isWanted ? draftOf('grid', rows, chooseTitle) : undefined;
  return draft ? [draft] : [];
}

function weightAmong(drafts: Draft[], { layout, rows }: Draft): number {
  if (layout === 'grid') return GRID_WEIGHT;
  const marks = new Set(rows.map(({ mark }) => mark));
  const wholes = drafts.filter(
    (other) => other.rows.length > rows.length && other.rows.some(({ mark }) => marks.has(mark)),
  );
  const containers = new Set(rows.map(({ container }) => container));
  // A pop-up or a row of details repeats the time of the row that it follows.
  const isCopy = (row: Row): boolean => {
    const before = rows[indexAfter(rows, row.from) - 1];
    return before !== undefined && stepOf(before, row) === 0;
  };
  const isSkipped = (row: Row): boolean =>
    !marks.has(row.mark) && row.container !== row.element && containers.has(row.container) && !isCopy(row);
  // A draft that skips rows among its own is never the listing.
  if (wholes.some((whole) => whole.layout === 'list' && whole.rows.some(isSkipped))) return 0;
  return wholes.length > 0 ? PART_WEIGHT : 1;
}

function bestListing(
  scan: Scan,
  drafts: Draft[],
  { leastConfidence, chooseTitle = likeliestTitles, isTaught = false }: Guidance,
): Listing | undefined {
  const ranked = drafts
    .map((draft) => ({ draft, worth: worthOf(draft) * weightAmong(drafts, draft) }))
    .filter(({ worth }) => worth > 0)
    .sort((one, other) => other.worth - one.worth);
  const listings: Listing[] = [];
  for (const { draft } of ranked.slice(0, MOST_READINGS)) {
    const listing = readListing(scan, mended(scan, draft, chooseTitle), isTaught);
    if (!listing || listing.confidence < leastConfidence) continue;
    listings.push(listing);
    if (isSure(listing)) break;
  }
  const forwards = listings.filter(({ isBackwards }) => !isBackwards);
  return bestOf(
    forwards.length > 0 ? forwards : listings,
    ({ plausibility, draft }) => plausibility * Math.sqrt(draft.rows.length),
  );
}

/** The page's main listing. */
export function findListing(scan: Scan, guidance: Guidance): Listing | undefined {
  const shown = bestListing(
    scan,
    [...gridDrafts(scan, guidance), ...draftsFrom(scan, scan.marks, guidance)],
    guidance,
  );
  if (shown && isSure(shown)) return shown;
  const unshown = bestListing(scan, draftsFrom(scan, attributeMarks(scan), guidance), guidance);
  return unshown && unshown.programmes.length > 2 * (shown?.draft.rows.length ?? 0) ? unshown : shown;
}
