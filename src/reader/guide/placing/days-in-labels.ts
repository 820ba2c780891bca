import { findDate } from '../../../values/date.ts';
import { type Day, DAYS_IN_WEEK } from '../../../values/day.ts';
import { closest, commonAncestor } from '../../page/tree.ts';
import { type GuideRow, splitByContainer } from '../rows.ts';
import { type DateLabel, findDateLabels } from './date-labels.ts';
import { type GuideLabel, isHeading, type LabelsByRow } from './labels.ts';
import { isChosenTab, matchTabs } from './tabs.ts';

/** Dates are looked for in this many labels before a row. */
const MOST_LABELS = 400;
/** A date that is no heading belongs to a listing that begins within this many labels. */
const CLOSE_ABOVE = 12;
const LONGEST_ABBREVIATION = 3;
/** An arrow on one side only, or a class that says as much. */
const STEPS_TO_DAY = /^[«‹<←][^»›>→]*$|^[^«‹<←]*[»›>→] |\b(?:prev|previous|next)\b/;

/** Whether a date is a link or a button to another day's page. */
function leadsAway({ node, text }: DateLabel): boolean {
  const isLink = !/^(?:#|javascript:)/.test(node.link?.attribute('href') ?? '#');
  return !isHeading(node) && (isLink || node.tag === 'option' || STEPS_TO_DAY.test(`${text} ${node.naming}`));
}

function controlKeyOf({ node }: DateLabel): string {
  const block =
    closest(node, ({ tag, depth }) => /^(?:a|li|button|td|th)$/.test(tag) && depth > node.depth - 4) ?? node;
  return `${block.parent?.parent?.tag} ${block.parent?.tag} ${block.tag}`;
}

/** Parts the dates before a row into a strip of tabs, if there is one, and those that stand alone. */
function sortDates(dates: DateLabel[]): { tabs: DateLabel[]; headings: DateLabel[] } {
  // The heading of the first panel may be marked up like the tabs, but it names one of their days again.
  const repeats = (at: number): boolean => dates.slice(0, at).some(({ text }) => text === dates.at(at)?.text);
  const possible = (repeats(-1) && !repeats(-2) ? dates.slice(0, -1) : dates).filter(
    ({ node }) => !node.heading || node.link,
  );
  const strips = [...Map.groupBy(possible, controlKeyOf).values()].filter((group) =>
    group.some(({ day }) => day !== group[0]!.day),
  );
  const inStrip = new Set(strips.flat());
  return {
    tabs: strips.at(-1) ?? [],
    headings: dates.filter((date) => !inStrip.has(date) && !leadsAway(date)),
  };
}

/** The day of the first row. The top of a page also shows today's date, and links to other days. */
function chooseOpeningDate(
  dates: DateLabel[],
  labelCount: number,
  asked: Day | undefined,
): DateLabel | undefined {
  const { tabs, headings } = sortDates(dates);
  const isExact = ({ precision }: DateLabel): boolean => precision !== 'name';
  // Further up, a date in a lesser heading may be a headline's.
  const near = headings.filter(
    ({ node, to }) => labelCount - to <= CLOSE_ABOVE || node.heading?.tag === 'h1',
  );
  const nearest =
    near.findLast(isExact) ?? near.findLast((date) => isHeading(date.node) || date === dates.at(-1));
  const lastAsked = dates.findLast((date) => date.day === asked && isExact(date));
  if (nearest && (isHeading(nearest.node) || nearest.from > (lastAsked?.from ?? -1))) return nearest;
  const chosen = tabs.filter((tab) => isExact(tab) && isChosenTab(tab.node));
  return lastAsked ?? (chosen.length === 1 ? chosen[0] : asked === undefined ? headings.at(-1) : undefined);
}

/** Lists that each have a logo or heading of their own are channels, even if there are as many as there are tabs. */
function haveOwnNames(firstRows: GuideRow[], labels: LabelsByRow): boolean {
  const isName = ({ picture, node }: GuideLabel): unknown => picture ?? node.heading;
  const names = firstRows.map((row) => labels.get(row)?.slice(-CLOSE_ABOVE).findLast(isName)?.text);
  return !names.includes(undefined) && new Set(names).size === names.length;
}

/** Gives the panels under a strip the days of their tabs, unless they have headings of their own. */
function addTabbedDays(
  rows: GuideRow[],
  tabs: DateLabel[],
  listStarts: Set<GuideRow>,
  labels: LabelsByRow,
  starts: Map<GuideRow, DateLabel>,
): void {
  const section = commonAncestor(tabs[0]!.node, rows[0]!.record.node);
  const firstRows = splitByContainer(rows.filter(({ record }) => section.holds(record.node))).map(
    (run) => run[0]!,
  );
  if (firstRows.slice(1).every((row) => starts.has(row) || !listStarts.has(row))) return;
  const shown = matchTabs(
    tabs.map(({ node }) => node),
    firstRows,
  );
  if (
    haveOwnNames(
      firstRows.filter((_, run) => shown[run] !== shown[run - 1]),
      labels,
    )
  )
    return;
  for (const [run, tab] of shown.entries()) starts.set(firstRows[run]!, tabs[tab]!);
}

/** Whether a page's only date is none of its listing's. */
function isUnrelatedDate(
  { day, node, precision, text }: DateLabel,
  listCount: number,
  asked: Day | undefined,
): boolean {
  // "SAT" or "CET" is more likely a channel or a zone than a weekday; and so is any lone weekday among many lists.
  if (precision === 'name' && (text.length <= LONGEST_ABBREVIATION || listCount > DAYS_IN_WEEK)) return true;
  // It is just today's, if a day picker below it shows the day asked for.
  const picked = node.tree
    .byTag('input')
    .filter((field) => field.index > node.index && field.attribute('type') !== 'hidden');
  return (
    day !== asked &&
    picked.some((field) => findDate(field.attribute('value') ?? '', asked)?.day === (asked ?? null))
  );
}

/** Two bare numbers are a date only if that is the day asked for, or if a like label names the day beside it. */
function findDates(labels: LabelsByRow, asked: Day | undefined): Map<GuideRow, DateLabel[]> {
  let near = asked;
  const found = [...labels].map(([row, above]): [GuideRow, DateLabel[]] => {
    const dates = findDateLabels(above.slice(-MOST_LABELS), near);
    near ??= dates.at(-1)?.day;
    return [row, dates];
  });
  const known = new Set(found.flatMap(([, dates]) => dates.map(({ node, day }) => `${node.tag} ${day}`)));
  const isDate = ({ isBare, day, node }: DateLabel): boolean =>
    !isBare || day === asked || known.has(`${node.tag} ${day - 1}`) || known.has(`${node.tag} ${day + 1}`);
  return new Map(found.map(([row, dates]) => [row, dates.filter(isDate)]));
}

/** Days that headings, table headers and tabs tell. */
export function findDaysInLabels(
  rows: GuideRow[],
  labels: LabelsByRow,
  lists: GuideRow[][],
  asked: Day | undefined,
): Map<GuideRow, DateLabel> {
  const found = findDates(labels, asked);
  const starts = new Map<GuideRow, DateLabel>();
  const strips: { at: number; tabs: DateLabel[] }[] = [];
  for (const [at, row] of rows.entries()) {
    const dates = found.get(row);
    if (!dates?.length) continue;
    const { tabs, headings } = sortDates(dates);
    if (tabs.length > 0) strips.push({ at, tabs });
    const labelCount = row.header ? 0 : Math.min(MOST_LABELS, labels.get(row)!.length);
    // Between two rows, a short word that could be a weekday is one only as a heading.
    const heading = headings.findLast(
      ({ text, node }) => text.length > LONGEST_ABBREVIATION || isHeading(node),
    );
    const date =
      dates.findLast(({ node }) => row.header?.holds(node)) ??
      (at === 0 ? chooseOpeningDate(dates, labelCount, asked) : heading);
    if (date) starts.set(row, date);
  }
  if (starts.size === 1 && isUnrelatedDate([...starts.values()][0]!, lists.length, asked)) starts.clear();
  const listStarts = new Set(lists.map((list) => list[0]!));
  for (const [number, { at, tabs }] of strips.entries())
    addTabbedDays(rows.slice(at, strips[number + 1]?.at), tabs, listStarts, labels, starts);
  return starts;
}
