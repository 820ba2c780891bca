import { minutesOf } from '../../../values/clock.ts';
import type { Place } from '../../../reader/outcome.ts';
import type { Programme } from '../../../reader/kinds.ts';
import { doubted } from '../doubt.ts';
import { clockAt, minutesUntil } from '../rollover.ts';
import { type GuideZone, hasDateInAddress, zoneOf } from '../setting.ts';
import { buildTimeline, type Slot } from '../timeline.ts';
import { overlap } from './fields/columns.ts';
import { extraColumns, extrasOf } from './fields/extras.ts';
import { statedZone } from './fields/stated-zone.ts';
import { timesReader } from './fields/times.ts';
import { titleText } from './fields/row-titles.ts';
import type { Piece } from './page/pieces.ts';
import type { Scan } from './page/scan.ts';
import { type Placing, placeRows } from './placing/placing.ts';
import { isGuideBackwards, isSomethingElse, plausibilityOf } from './plausibility.ts';
import { withoutCopies, withoutNews, withoutNowBox, withoutOtherLists, withoutPicks } from './rows/boxes.ts';
import { type Draft, draftOf, type TitleChoice } from './rows/drafts.ts';
import { opensOnAir } from './rows/on-air.ts';
import { orderliness } from './rows/order.ts';
import type { Row } from './rows/rows.ts';
import { withStrays } from './rows/strays.ts';
import { withTornRows } from './rows/torn-rows.ts';

/** A guide as read from a page's markup. */
export interface Listing {
  draft: Draft;
  /** Empty if the page does not say which day it lists. */
  programmes: Programme[];
  timezone: GuideZone;
  placing: Placing;
  /** The share of rows that follow their neighbour in time. */
  order: number;
  /** It lists the newest first, as a box of catch-up does, and so may be of any past day. */
  isBackwards: boolean;
  /** How likely it is that these are programmes; and the same, less any doubt about their days and channels. */
  plausibility: number;
  confidence: number;
}

const TAUGHT_CONFIDENCE = 0.8;
const MOST_PLACED_ROWS = 100;

/** A row's later showings are in no order with other rows, so each is a list of its own. */
function repeatsOf({ mark }: Row, slot: Omit<Slot, 'start'>): Slot[] {
  const clocks = mark.repeats ?? [];
  return clocks.map((clock, at) => {
    const minutes = minutesOf(mark.clock) + minutesUntil(clockAt(minutesOf(clock)), minutesOf(mark.clock));
    return { ...slot, start: { clock: clockAt(minutes) }, list: `${mark.first.position} ${at}` };
  });
}

/** Drops the rows of other boxes from a list, and adds those of its own that are marked up differently. */
export function mended(scan: Scan, draft: Draft, chooseTitle: TitleChoice): Draft {
  if (draft.layout === 'grid' || draft.rows.some(({ headers }) => headers)) return draft;
  const rows = withoutOtherLists(scan, draft);
  // The other lists had a say in which text is the title.
  const own = (rows.length < draft.rows.length && draftOf('list', rows, chooseTitle)) || { ...draft, rows };
  const whole = withStrays(scan, withTornRows(scan, own));
  return withoutNowBox(scan, withoutCopies(withoutPicks(scan, withoutNews(whole))));
}

/** Places a draft's rows in time, with their channels and lesser fields. Undefined if they are plainly no programmes. */
export function readListing(scan: Scan, draft: Draft, isTaught: boolean): Listing | undefined {
  const { rows, titles, titleWays } = draft;
  const { page, document, pieces, asked } = scan;
  const columns = draft.columns.filter((column) => overlap(column, titleWays[0]) < 0.5);
  const placing = placeRows(rows, { document, address: page.url, pieces, titles, columns, asked });
  const listed = [...Map.groupBy(rows, (row) => Object.values(placing.headings.get(row)!).join()).values()];
  const isBackwards = isGuideBackwards(scan, listed);
  const lists = isBackwards ? listed.map((list) => list.toReversed()) : listed;
  if (!isTaught && isSomethingElse(scan, draft, lists)) return undefined;

  const timezone = zoneOf(page, page.timezone ? undefined : statedZone(scan, rows));
  const timesOf = timesReader(rows, columns, timezone, asked);
  const extras = extraColumns(columns, placing.used);
  const base =
    URL.parse(document.selectFirst('base[href]')?.attribute('href') ?? '', page.url)?.href ?? page.url;
  const onAir = new Set(lists.filter((list) => opensOnAir(pieces, list)).map(([first]) => first));
  const slots = (isBackwards ? lists.flat() : rows).flatMap((row): Slot[] => {
    const title = titles.get(row)!;
    const slot = {
      ...placing.headings.get(row)!,
      ...extrasOf(row, title, extras, base),
      title: titleText(title, row),
    };
    return [{ ...slot, ...timesOf(row), isOnAir: onAir.has(row) }, ...repeatsOf(row, slot)];
  });

  const order = orderliness(lists) ?? 1;
  const plausibility = Math.max(
    isTaught ? TAUGHT_CONFIDENCE * order : 0,
    plausibilityOf(scan, draft, lists, order),
  );
  const { programmes, isDayInDoubt } = buildTimeline(slots, {
    day: asked,
    zone: timezone.name,
    isWholeDay: hasDateInAddress(page.url),
  });
  const isGuess = placing.channels === 'guessed' || placing.isAssumed || isDayInDoubt || isBackwards;
  return {
    draft,
    programmes,
    timezone,
    placing,
    order,
    isBackwards,
    plausibility,
    confidence: doubted(plausibility, isGuess),
  };
}

function placeOf({ document }: Scan, field: string, first: Piece, last: Piece, text: string): Place {
  const start = document.nodeAt(first.node)?.startOffset ?? 0;
  const end = document.nodeAt(last.node)?.endOffset ?? start;
  const within = document.source.slice(start, end).indexOf(text);
  return within < 0
    ? { field, start, end }
    : { field, start: start + within, end: start + within + text.length };
}

export function placesOf(scan: Scan, { rows, titles }: Draft): Place[] {
  return rows.slice(0, MOST_PLACED_ROWS).flatMap((row: Row) => {
    const { first, last, rest } = row.mark;
    const title = titles.get(row)!;
    const time = first === last ? first.text.replace(rest, '').trim() : '\n';
    return [
      placeOf(scan, 'start', first, last, time || first.text),
      placeOf(scan, 'title', title, title, title.text),
    ];
  });
}
