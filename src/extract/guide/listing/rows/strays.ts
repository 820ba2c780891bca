import { fold } from '../../../../text/tidy.ts';
import { LONGEST_STEP } from '../../rollover.ts';
import { firstAtLeast, sample, share } from '../../../../reader/statistics.ts';
import { elementsAround } from '../fields/columns.ts';
import { likeliestTitles } from '../fields/title.ts';
import type { Mark } from '../page/marks.ts';
import type { Piece } from '../page/pieces.ts';
import type { Scan } from '../page/scan.ts';
import { UPDATED } from '../page/wording.ts';
import { type Draft, draftSeries, isInFurniture, type TitleChoice } from './drafts.ts';
import { follows, stepOf } from './order.ts';
import type { Row } from './rows.ts';
import { seriesOf } from './series.ts';

const MOST_SERIES = 8;
const SAMPLE_SIZE = 24;
/** A row before or after the listing stands within this many pieces of it. */
const CLOSE = 12;
const LONGEST_TITLE = 100;
const COPIED = 0.8;

/** The marks that are in none of the rows. */
export function marksOutside(marks: Mark[], rows: Row[]): Mark[] {
  const covered = new Set<number>();
  for (const { from, to, mark } of rows) {
    covered.add(mark.first.position);
    for (let position = from; position < to; position += 1) covered.add(position);
  }
  return marks.filter(({ first, form }) => form === 'plain' && !covered.has(first.position));
}

function carriesOn(row: Row, next: Row): boolean {
  return (
    row.to <= next.from &&
    follows(row, next) &&
    (stepOf(row, next) <= LONGEST_STEP || row.mark.date !== undefined)
  );
}

function standsOut(row: Row, title: Piece): boolean {
  return elementsAround(title, row).some(({ tag }) => /^(?:h[1-6]|strong|b)$/.test(tag));
}

/** Whether stray rows fill the time between two rows of the listing, or carry on from one of its ends. */
function fits(
  strays: Row[],
  titles: Map<Row, Piece>,
  before: Row | undefined,
  after: Row | undefined,
): boolean {
  const [first, last] = [strays[0]!, strays.at(-1)!];
  if (strays.some((row, at) => at > 0 && !follows(strays[at - 1]!, row))) return false;
  const joinsBefore = before && first.from - before.to <= CLOSE && carriesOn(before, first);
  const joinsAfter = after && after.from - last.to <= CLOSE && carriesOn(last, after);
  if (before && after && follows(before, after)) {
    return Boolean(joinsBefore && joinsAfter) && stepOf(before, first) < stepOf(before, after);
  }
  const neighbour = joinsBefore ? before : joinsAfter ? after : undefined;
  if (!neighbour || strays.some(isInFurniture)) return false;
  return strays.length > 1 || standsOut(first, titles.get(first)!);
}

/** The index of the first row that begins at or after a position. */
export function indexAfter(rows: Row[], position: number): number {
  return firstAtLeast(rows, ({ from }) => from, position);
}

/** Tells one showing of a programme from all others on the page.  */
export const airingOf = (row: Row, titles: Map<Row, Piece>): string =>
  `${row.mark.date?.replace(/\D/g, '') ?? ''} ${row.mark.clock.hour % 12}:${row.mark.clock.minute} ${titles.get(row)?.text}`;

/** What the listing already holds. */
interface Known {
  airings: Set<string>;
  /** Texts that are no titles in its rows, and so are none in a stray row. */
  lesserTexts: Set<string>;
  /** A stray row that has the class of the listing's titles has its title there. */
  chooseTitle: TitleChoice;
}

function knownIn({ rows, titles, titleWays }: Draft): Known {
  const lesser = sample(rows, SAMPLE_SIZE).flatMap((row) =>
    row.texts.filter(({ text }) => text !== titles.get(row)?.text),
  );
  const named = titleWays.find(({ key }) => key.startsWith('name'))?.key;
  return {
    chooseTitle: (columns) =>
      columns.find(({ key, fill }) => key === named && fill === 1) ?? likeliestTitles(columns),
    airings: new Set(rows.map((row) => airingOf(row, titles))),
    lesserTexts: new Set(lesser.map(({ text }) => text)),
  };
}

/** The programmes, with their titles, among marks that stand between two rows of the listing or at one of its ends. */
function straysBetween(
  scan: Scan,
  marks: Mark[],
  known: Known,
  before: Row | undefined,
  after: Row | undefined,
): [Row, Piece][] {
  const distance = Math.min(
    marks[0]!.first.position - (before?.to ?? -Infinity),
    (after?.from ?? Infinity) - marks.at(-1)!.last.position,
  );
  const found = distance <= 2 * CLOSE ? draftSeries(scan.pieces, marks, known.chooseTitle) : undefined;
  if (!found) return [];
  const { rows, titles } = found;
  const isRepeat = (row: Row): boolean => known.airings.has(airingOf(row, titles));
  // Pop-ups and second views repeat the whole listing.
  if (rows.length > 1 && share(rows, isRepeat) > COPIED) return [];

  const isTitle = ({ text }: Piece): boolean =>
    text.length <= LONGEST_TITLE && !UPDATED.test(fold(text)) && !known.lesserTexts.has(text);
  const strays = rows.filter((row) => isTitle(titles.get(row)!) && (before || !isRepeat(row)));
  return strays.length > 0 && fits(strays, titles, before, after)
    ? strays.map((row) => [row, titles.get(row)!])
    : [];
}

/** Adds the programmes that are marked up unlike the rest, such as the one on air and the evening's film. */
export function withStrays(scan: Scan, draft: Draft): Draft {
  let { rows } = draft;
  const titles = new Map(draft.titles);
  const known = knownIn(draft);
  const taken = new Set<Mark>();
  for (const series of seriesOf(scan.pieces, marksOutside(scan.marks, rows)).slice(0, MOST_SERIES)) {
    const free = series.filter((mark) => !taken.has(mark));
    const gaps = [...Map.groupBy(free, ({ first }) => indexAfter(rows, first.position))];
    const added = gaps.flatMap(([at, marks]) => straysBetween(scan, marks, known, rows[at - 1], rows[at]));
    for (const [row, title] of added) {
      titles.set(row, title);
      taken.add(row.mark);
    }
    rows = [...rows, ...added.map(([row]) => row)].sort((one, other) => one.from - other.from);
  }
  return { ...draft, rows, titles };
}
