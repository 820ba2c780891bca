// Parts a page's rows into lists that are each in time order.
import { share, splitRuns } from '../../statistics.ts';
import { findArea, layOut } from '../forms/areas.ts';
import { changesContainer, type GuideRow } from '../rows.ts';
import { follows, measureOrder, measureSpan, minutesBetween } from '../times/time.ts';
import type { LabelsByRow } from './labels.ts';

const MOST_HEADER_ROWS = 3;
/** In minutes. One day's listing may run from the small hours to the next morning, but no longer. */
const LONGEST_DAY = 30 * 60;

/** Where each column of a table is a listing of its own, puts the rows in that order, under their headers. */
export function putInReadingOrder(rows: GuideRow[]): GuideRow[] {
  if (rows[0]!.header || !findArea(rows[0]!.start.node)) return rows;
  const areas = rows.map(({ start }) => findArea(start.node));
  if (new Set(areas.map((area) => area?.column)).size < 2 || share(areas, Boolean) < 1) return rows;
  const orderAlong = (lane: 'row' | 'column'): number =>
    measureOrder(Map.groupBy(rows, (_, at) => `${areas[at]!.table.index} ${areas[at]![lane]}`).values()) ?? 0;
  const [down, across] = [orderAlong('column'), orderAlong('row')];
  const runsOnDown =
    measureOrder([[...Map.groupBy(rows, (_, at) => areas[at]!.column).values()].flat()])! >
    measureOrder([rows])!;
  if (across > down || (across === down && areas[0]!.row === 0 && !runsOnDown)) return rows;
  return [...Map.groupBy(rows.keys(), (at) => areas[at]!.table)].flatMap(([table, members]) => {
    const top = Math.min(areas[members[0]!]!.row, MOST_HEADER_ROWS);
    // The topmost cell that is the column's own; a title above the headers spans them all.
    const heads = [...layOut(table).values()]
      .filter(({ row, columns }) => row < top && columns <= 2)
      .toReversed();
    const headers = new Map(
      heads.flatMap(({ node, column, columns }) => [
        [column + columns - 1, node],
        [column, node],
      ]),
    );
    return members
      .toSorted((one, other) => areas[one]!.column - areas[other]!.column)
      .map((at) => ({ ...rows[at]!, header: headers.get(areas[at]!.column) }));
  });
}

type Cut = (row: GuideRow, previous: GuideRow) => boolean;

/** Joins sections for as long as each carries on from the one before, within one day. */
function joinSections(sections: GuideRow[][], mustPart: Cut): GuideRow[][] {
  const lists: GuideRow[][] = [];
  let elapsed = 0;
  for (const section of sections) {
    const [last, first] = [lists.at(-1)?.at(-1), section[0]!];
    const span = measureSpan(section);
    const carriesOn = last && follows(last.start, first.start) && !mustPart(first, last);
    elapsed += span + (carriesOn ? minutesBetween(last.start, first.start) : 0);
    if (carriesOn && elapsed <= LONGEST_DAY) for (const row of section) lists.at(-1)!.push(row);
    else {
      lists.push([...section]);
      elapsed = span;
    }
  }
  return lists;
}

/**
 * Cuts rows where the clock starts again, as it does for another channel or day. Sections that
 * carry on from one another, such as morning and evening, stay together.
 */
export function splitLists(rows: GuideRow[], labels: LabelsByRow, knownStarts?: Set<GuideRow>): GuideRow[][] {
  const mustPart: Cut = (row, previous) =>
    knownStarts?.has(row) === true || row.header?.pieces[0]?.text !== previous.header?.pieces[0]?.text;
  // From the likeliest place for a cut, which is joined last, to the least likely.
  const cuts: Cut[] = [
    (row, previous) => labels.has(row) && changesContainer(row, previous),
    (row) => labels.has(row),
    changesContainer,
  ];
  const split = (run: GuideRow[], [cut, ...finer]: Cut[]): GuideRow[][] => {
    const parts = cut && splitRuns(run, (row, previous) => cut(row, previous) || mustPart(row, previous));
    return parts
      ? joinSections(
          parts.flatMap((part) => split(part, finer)),
          mustPart,
        )
      : [run];
  };
  return split(rows, cuts);
}
