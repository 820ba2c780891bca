import { minutesOf } from '../../../values/clock.ts';
import { findDate } from '../../../values/date.ts';
import { type Day, DAYS_IN_WEEK } from '../../../values/day.ts';
import { joinPieces } from '../../page/text.ts';
import { closest, commonAncestor } from '../../page/tree.ts';
import type { Row } from '../rows.ts';
import { splitByContainer } from '../strays.ts';
import { saysOnly } from '../words.ts';
import { type DateLabel, findDateLabels } from './date-labels.ts';
import { isHeading, type Labels } from './labels.ts';
import { isChosenTab, matchTabs } from './tabs.ts';

/** Dates are looked for in this many labels before a row. */
const MOST_LABELS = 400;
/** A date that is no heading belongs to a listing that begins within this many labels. */
const CLOSE_ABOVE = 12;
const NOON = 12 * 60;
const LONGEST_ABBREVIATION = 3;
/** An arrow on one side only, or a class that says as much. */
const STEPS_TO_DAY = /^[«‹<←][^»›>→]*$|^[^«‹<←]*[»›>→] |\b(?:prev|previous|next)\b/;

/** Whether a date is a link or a button to another day's page. */
function leadsAway({ node }: DateLabel): boolean {
  if (isHeading(node)) return false;
  const isLink = !/^(?:#|javascript:)/.test(node.link?.attribute('href') ?? '#');
  return isLink || STEPS_TO_DAY.test(`${joinPieces(node.pieces.slice(0, 4)).slice(0, 100)} ${node.naming}`);
}

/** Parts the dates before a row into a strip of tabs, if there is one, and those that stand alone. */
function sortDates(dates: DateLabel[]): { tabs: DateLabel[]; headings: DateLabel[] } {
  const describeBlock = ({ node }: DateLabel): string => {
    const block =
      closest(
        node,
        ({ tag, depth }) => /^(?:a|li|button|td|th|option)$/.test(tag) && depth > node.depth - 4,
      ) ?? node;
    return `${block.parent?.parent?.tag} ${block.parent?.tag} ${block.tag}`;
  };
  // The heading of the first panel may be marked up like the tabs, but it names one of their days again.
  const repeats = (at: number): boolean => dates.slice(0, at).some(({ text }) => text === dates.at(at)?.text);
  const possible = (repeats(-1) && !repeats(-2) ? dates.slice(0, -1) : dates).filter(
    ({ node }) => !node.heading || node.link,
  );
  const strips = [...Map.groupBy(possible, describeBlock).values()].filter(
    (group) => new Set(group.map(({ day }) => day)).size > 1,
  );
  const inStrip = new Set(strips.flat());
  return {
    tabs: strips.at(-1) ?? [],
    headings: dates.filter((date) => !inStrip.has(date) && !leadsAway(date) && date.node.tag !== 'option'),
  };
}

/** The day of the first row. The top of a page also shows today's date, and links to other days. */
function chooseOpeningDate(
  dates: DateLabel[],
  labelCount: number,
  asked: Day | undefined,
): DateLabel | undefined {
  const { tabs, headings } = sortDates(dates);
  const believable = headings.filter((date) => {
    const { node, precision, leftover, to } = date;
    const isClose = labelCount - to <= CLOSE_ABOVE;
    if (precision === 'name' && !isHeading(node)) return isClose && date === dates.at(-1);
    // Further up, a heading with a date in it may be a headline.
    return isClose || (isHeading(node) && (node.heading?.tag === 'h1' || (leftover === 0 && !node.region)));
  });
  const nearest = believable.findLast(({ precision }) => precision !== 'name') ?? believable.at(-1);
  const lastAsked = dates.findLast(({ day, precision }) => day === asked && precision !== 'name');
  if (nearest && (isHeading(nearest.node) || nearest.from > (lastAsked?.from ?? -1))) return nearest;
  const chosen = tabs.filter(({ node, precision }) => precision !== 'name' && isChosenTab(node));
  return lastAsked ?? (chosen.length === 1 ? chosen[0] : asked === undefined ? headings.at(-1) : undefined);
}

function isAbbreviation({ precision, text }: DateLabel): boolean {
  return precision === 'name' && text.length <= LONGEST_ABBREVIATION;
}

/** Lists that each have a logo or heading of their own are channels, even if there are as many as there are tabs. */
function haveOwnNames(firstRows: Row[], labels: Labels): boolean {
  const names = firstRows.map(
    (row) =>
      labels
        .get(row)
        ?.slice(-CLOSE_ABOVE)
        .findLast(({ picture, node }) => picture ?? (isHeading(node) && node.tag !== 'th'))?.text,
  );
  return !names.includes(undefined) && new Set(names).size === names.length;
}

/** Gives the panels under a strip the days of their tabs, unless they have headings of their own. */
function addTabbedDays(
  rows: Row[],
  tabs: DateLabel[],
  listStarts: Set<Row>,
  labels: Labels,
  starts: Map<Row, DateLabel>,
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
    !shown ||
    haveOwnNames(
      firstRows.filter((_, run) => shown[run] !== shown[run - 1]),
      labels,
    )
  )
    return;
  for (const [run, tab] of shown.entries()) starts.set(firstRows[run]!, tabs[tab]!);
}

/** Whether a page's only date is just today's, since its day picker shows another: the one asked for. */
function isOverruled({ day, node, from }: DateLabel, tabs: DateLabel[], asked: Day | undefined): boolean {
  if (asked === undefined || day === asked) return false;
  const isPicked = node.tree
    .byTag('input')
    .some(
      (field) =>
        field.index > node.index &&
        field.attribute('type') !== 'hidden' &&
        findDate(field.attribute('value') ?? '', asked)?.day === asked,
    );
  return isPicked || tabs.some((tab) => tab.from > from && tab.day === asked && isChosenTab(tab.node));
}

/** Days that headings, table headers and tabs tell. */
export function findDaysInLabels(
  rows: Row[],
  labels: Labels,
  lists: Row[][],
  asked: Day | undefined,
): Map<Row, DateLabel> {
  let near = asked;
  const found = new Map<Row, DateLabel[]>();
  for (const [row, above] of labels) {
    found.set(row, findDateLabels(above.slice(-MOST_LABELS), near));
    near ??= found.get(row)!.at(-1)?.day;
  }
  // Two bare numbers are a date only if that is the day asked for, or if a like label names the day beside it.
  const known = new Set([...found.values()].flat().map(({ node, day }) => `${node.tag} ${day}`));
  const isDate = ({ isBare, day, node }: DateLabel): boolean =>
    !isBare || day === asked || known.has(`${node.tag} ${day - 1}`) || known.has(`${node.tag} ${day + 1}`);
  // "Morgen" and "Mañana" are tomorrow; but among headings for other parts of the day, they are the morning.
  const meansMorning = ({ daysAhead, text, node }: DateLabel, { start }: Row): boolean =>
    daysAhead === 1 &&
    minutesOf(start.clock) < NOON &&
    saysOnly(text, 'partOfDay') &&
    (partTags ??= findPartOfDayTags(labels)).has(node.tag);
  // Among more lists than a week has days, a lone "Friday" is a channel.
  const isWeekday = ({ precision, daysAhead }: DateLabel): boolean =>
    precision === 'name' && daysAhead === undefined;
  const withWeekdays = rows.slice(1).filter((row) => found.get(row)?.some(isWeekday));
  if (
    withWeekdays.length === 1 &&
    lists.length > DAYS_IN_WEEK &&
    found.get(withWeekdays[0]!)!.every(isWeekday)
  )
    found.delete(withWeekdays[0]!);
  let partTags: Set<string> | undefined;

  const starts = new Map<Row, DateLabel>();
  const strips: { at: number; tabs: DateLabel[] }[] = [];
  const listStarts = new Set(lists.map((list) => list[0]!));
  for (const [at, row] of rows.entries()) {
    const dates = found.get(row)?.filter((date) => isDate(date) && !meansMorning(date, row));
    if (!dates?.length) continue;
    const { tabs, headings } = sortDates(dates);
    if (tabs.length > 0) strips.push({ at, tabs });
    // A short word that could be a weekday is one only as a heading, or where the clock starts again.
    const opensDay = (date: DateLabel): boolean =>
      !isAbbreviation(date) || listStarts.has(row) || isHeading(date.node);
    const labelCount = row.header ? 0 : Math.min(MOST_LABELS, labels.get(row)!.length);
    const date =
      dates.findLast(({ node }) => row.header?.holds(node)) ??
      (at === 0 ? chooseOpeningDate(dates, labelCount, asked) : headings.findLast(opensDay));
    if (date) starts.set(row, date);
  }
  const [sole] = starts.size === 1 ? starts.values() : [];
  // "SAT" or "CET" by itself is more likely a channel or a zone than a weekday.
  if (sole && (isAbbreviation(sole) || isOverruled(sole, strips[0]?.tabs ?? [], asked))) starts.clear();
  for (const [number, { at, tabs }] of strips.entries())
    addTabbedDays(rows.slice(at, strips[number + 1]?.at), tabs, listStarts, labels, starts);
  return starts;
}

function findPartOfDayTags(labels: Labels): Set<string> {
  const near = [...labels.values()].flatMap((above) => above.slice(-CLOSE_ABOVE));
  return new Set(
    near.filter(({ text }) => saysOnly(text, 'partOfDay') && !findDate(text, 0)).map(({ node }) => node.tag),
  );
}
