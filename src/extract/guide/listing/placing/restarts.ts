import { follows, runsOf, stepOf } from '../rows/order.ts';
import type { Row } from '../rows/rows.ts';
import type { Labels } from './labels.ts';

type Cut = (row: Row, previous: Row) => boolean;

/** One day's listing may run from the small hours to the next morning, but no longer. */
const LONGEST_DAY = 30 * 60;

const gapOf = (row: Row, next: Row): number => (follows(row, next) ? stepOf(row, next) : 0);

/** Columns that have the same header, or none, may be the halves of one list. */
const headingOf = ({ headers = [] }: Row): string => headers.map(({ text }) => text).join();

export function lengthOf(rows: Row[]): number {
  return rows.reduce((sum, row, at) => sum + (at === 0 ? 0 : gapOf(rows[at - 1]!, row)), 0);
}

/** Joins sections for as long as each carries on from the one before, within one day. */
function joinDays(sections: Row[][], mustPart: Cut): Row[][] {
  const lists: Row[][] = [];
  let elapsed = 0;
  for (const section of sections) {
    const last = lists.at(-1)?.at(-1);
    const first = section[0]!;
    const length = lengthOf(section);
    elapsed += (last ? gapOf(last, first) : 0) + length;
    if (last && follows(last, first) && elapsed <= LONGEST_DAY && !mustPart(first, last)) {
      for (const row of section) lists.at(-1)!.push(row);
    } else {
      lists.push([...section]);
      elapsed = length;
    }
  }
  return lists;
}

/**
 * Cuts rows where the clock starts again, as it does for another channel or day. Sections that
 * carry on from one another, such as morning and evening, stay together.
 */
export function listsOf(rows: Row[], labels: Labels, knownStarts?: Set<Row>): Row[][] {
  const mustPart = (row: Row, previous: Row): boolean =>
    headingOf(row) !== headingOf(previous) || knownStarts?.has(row) === true;
  const changesBox = (row: Row, previous: Row): boolean =>
    row.container !== previous.container || row.headers !== previous.headers;
  // From the least likely place for a cut to the likeliest, which is joined last.
  const cuts: Cut[] = [
    changesBox,
    (row) => labels.has(row),
    (row, previous) => labels.has(row) && changesBox(row, previous),
  ];
  const listsIn = (run: Row[], level: number): Row[][] => {
    if (level < 0) return [run];
    const parts = runsOf(run, (row, previous) => cuts[level]!(row, previous) || mustPart(row, previous));
    return joinDays(
      parts.flatMap((part) => listsIn(part, level - 1)),
      mustPart,
    );
  };
  return listsIn(rows, cuts.length - 1);
}
