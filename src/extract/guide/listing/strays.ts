import { fold } from '../../text/tidy.ts';
import { elementsAround } from './columns.ts';
import { type Draft, draftSeries, isInFurniture } from './drafts.ts';
import type { Mark } from './marks.ts';
import { follows, LONGEST_STEP, stepBetween } from './order.ts';
import type { Piece } from './pieces.ts';
import type { Row } from './rows.ts';
import type { Scan } from './scan.ts';
import { seriesOf } from './series.ts';
import { sample, share } from './statistics.ts';
import { likeliestTitles } from './title.ts';
import { UPDATED } from './wording.ts';

const MOST_SERIES = 8;
const SAMPLE_SIZE = 24;
/** A row before or after the listing stands within this many pieces of it. */
const CLOSE = 12;
const LONGEST_TITLE = 100;

/** The marks that are in none of the rows. */
export function marksOutside(marks: Mark[], rows: Row[]): Mark[] {
  const covered = new Set<number>();
  for (const { from, to, mark } of rows) {
    covered.add(mark.first.position);
    for (let position = from; position < to; position += 1) covered.add(position);
  }
  return marks.filter(({ first, form }) => form === 'plain' && !covered.has(first.position));
}

const stepOf = (row: Row, next: Row): number => stepBetween(row.mark.clock, next.mark.clock);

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
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (rows[middle]!.from < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const airingOf = (row: Row, titles: Map<Row, Piece>): string =>
  `${row.mark.date?.replace(/\D/g, '') ?? ''} ${row.mark.clock.hour % 12}:${row.mark.clock.minute} ${titles.get(row)?.text}`;

/** Adds the programmes that are marked up unlike the rest, such as the one on air and the evening's film. */
export function withStrays(scan: Scan, draft: Draft): Draft {
  if (draft.rows.some(({ headers }) => headers)) return draft;
  let { rows } = draft;
  const titles = new Map(draft.titles);
  const airings = new Set(rows.map((row) => airingOf(row, titles)));
  const lesserTexts = new Set(
    sample(rows, SAMPLE_SIZE).flatMap((row) =>
      row.texts.filter((piece) => piece.text !== titles.get(row)?.text).map(({ text }) => text),
    ),
  );
  const taken = new Set<Mark>();
  for (const series of seriesOf(scan.pieces, marksOutside(scan.marks, rows)).slice(0, MOST_SERIES)) {
    const gaps = Map.groupBy(
      series.filter((mark) => !taken.has(mark)),
      ({ first }) => indexAfter(rows, first.position),
    );
    const added: Row[] = [];
    for (const [at, marks] of gaps) {
      const isClose =
        marks[0]!.first.position - (rows[at - 1]?.to ?? -Infinity) <= 2 * CLOSE ||
        (rows[at]?.from ?? Infinity) - marks.at(-1)!.last.position <= 2 * CLOSE;
      const found = isClose ? draftSeries(scan.pieces, marks, likeliestTitles) : undefined;
      if (!found) continue;
      const isNew = (row: Row): boolean => {
        const { text } = found.titles.get(row)!;
        const isRepeat = at === 0 && airings.has(airingOf(row, found.titles));
        return (
          text.length <= LONGEST_TITLE && !UPDATED.test(fold(text)) && !isRepeat && !lesserTexts.has(text)
        );
      };
      // Pop-ups and second views repeat the whole listing.
      const isCopy =
        found.rows.length > 1 && share(found.rows, (row) => airings.has(airingOf(row, found.titles))) > 0.8;
      const strays = isCopy ? [] : found.rows.filter(isNew);
      if (strays.length === 0 || !fits(strays, found.titles, rows[at - 1], rows[at])) continue;
      for (const row of strays) {
        titles.set(row, found.titles.get(row)!);
        taken.add(row.mark);
        added.push(row);
      }
    }
    if (added.length > 0) rows = [...rows, ...added].sort((one, other) => one.from - other.from);
  }
  return { ...draft, rows, titles };
}
