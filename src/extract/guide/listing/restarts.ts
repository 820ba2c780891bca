import type { Labels } from './labels.ts';
import { follows, runsOf, stepBetween } from './order.ts';
import type { Row } from './rows.ts';

/** One day's listing may run from the small hours to the next morning, but no longer. */
const LONGEST_DAY = 30 * 60;

function lengthOf(run: Row[]): number {
  const steps = run
    .slice(1)
    .map((row, at) => (follows(run[at]!, row) ? stepBetween(run[at]!.mark.clock, row.mark.clock) : 0));
  return steps.reduce((sum, step) => sum + step, 0);
}

/**
 * Cuts rows where the clock starts again, as it does for another channel or day. Sections that
 * carry on from one another, such as morning and evening, stay together.
 */
export function listsOf(rows: Row[], labels: Labels, dayStarts?: ReadonlyMap<Row, unknown>): Row[][] {
  const sections = runsOf(
    rows,
    (row, previous) =>
      labels.has(row) || dayStarts?.has(row) === true || row.container !== previous.container,
  );
  const lists: Row[][] = [];
  let elapsed = 0;
  for (const section of sections) {
    const list = lists.at(-1);
    const last = list?.at(-1);
    const first = section[0]!;
    const length = lengthOf(section);

    elapsed += last ? stepBetween(last.mark.clock, first.mark.clock) + length : length;
    const isOtherColumn = first.headers !== last?.headers;
    const carriesOn = last && follows(last, first) && elapsed <= LONGEST_DAY;
    if (list && carriesOn && !isOtherColumn && !dayStarts?.has(first)) {
      for (const row of section) list.push(row);
    } else {
      lists.push(section);
      elapsed = length;
    }
  }
  return lists;
}
