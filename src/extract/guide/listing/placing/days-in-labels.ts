import type { Element } from '../../../../markup/index.ts';
import { minutesOf } from '../../../../values/clock.ts';
import { findDate } from '../../../../values/date.ts';
import type { Day } from '../../../../values/day.ts';
import { commonAncestor } from '../../../structure/ancestors.ts';
import { enclosingFurniture } from '../../../structure/furniture.ts';
import { fold } from '../../../../text/tidy.ts';
import type { Piece } from '../page/pieces.ts';
import { tagPath } from '../page/ways.ts';
import { isOnly, PART_OF_DAY } from '../page/wording.ts';
import { byContainer } from '../rows/order.ts';
import type { Row } from '../rows/rows.ts';
import { type DateLabel, dateLabelsIn } from './date-labels.ts';
import type { DaySetting, DayStarts } from './days.ts';
import { isHeading, type Labels } from './labels.ts';
import { isChosenTab, tabsOfRuns } from './tabs.ts';

/** Dates are looked for in this many pieces before a row. */
const MOST_LABELS = 400;
/** A date that is no heading belongs to a listing that begins within this many pieces. */
const CLOSE_ABOVE = 12;
const NOON = 12 * 60;
const LONGEST_ABBREVIATION = 3;

/** An arrow on one side only, or a class that says as much. */
const STEPS_TO_DAY = /^[«‹<←][^»›>→]*$|^[^«‹<←]*[»›>→] |\b(?:prev|previous|next)\b/;

/** A strip of day tabs, and the index of the row that it stands before. */
interface Strip {
  at: number;
  tabs: DateLabel[];
}

/** Whether a date is a link or a button to another day's page. */
function leadsAway({ element }: DateLabel): boolean {
  if (isHeading(element)) return false;
  const isLink = element.closest('a[href]:not([href^="#"], [href^="javascript:"])') != null;
  return isLink || STEPS_TO_DAY.test(`${element.textContent.trim()} ${element.classes.join(' ')}`);
}

/** Parts the dates before a row into a strip of tabs, if there is one, and those that stand alone. */
function sortDates(dates: DateLabel[]): { tabs: DateLabel[]; headings: DateLabel[] } {
  const isTitle = ({ element }: DateLabel): boolean => /^h[1-6]$/.test(element.tag) && !element.closest('a');
  const blockOf = ({ element }: DateLabel): string =>
    tagPath(element.closest('a, li, button, td, th') ?? element).replace(/\d/g, '');
  // The heading of the first panel may be marked up like the tabs, but it names one of their days again.
  const textOf = (date: DateLabel | undefined): string | undefined => date?.element.textContent.trim();
  const repeats = (at: number): boolean =>
    dates.slice(0, at).some((date) => textOf(date) === textOf(dates.at(at)));
  const endsInHeading = repeats(-1) && !repeats(-2);
  const possibleTabs = (endsInHeading ? dates.slice(0, -1) : dates).filter((date) => !isTitle(date));
  const groups = [...Map.groupBy(possibleTabs, blockOf).values()];
  const strips = groups.filter((group) => new Set(group.map(({ day }) => day)).size > 1);
  const inStrip = new Set(strips.flat());

  return {
    tabs: strips.at(-1) ?? [],
    headings: dates.filter((date) => !inStrip.has(date) && !leadsAway(date)),
  };
}

/** The day of the first row. The top of a page also shows today's date, and links to other days. */
function openingDate(row: Row, dates: DateLabel[], asked: Day | undefined): DateLabel | undefined {
  const { tabs, headings } = sortDates(dates);
  const isClose = (date: DateLabel): boolean =>
    row.headers !== undefined || row.from - date.to <= CLOSE_ABOVE;
  const believable = headings.filter((date) => {
    if (date.precision === 'name' && !isHeading(date.element)) return isClose(date) && date === dates.at(-1);
    // Further up, a heading with a date in it may be a headline.
    const isPageHeading =
      date.element.closest('h1') != null || (date.leftover === 0 && !enclosingFurniture(date.element));
    return isClose(date) || (isHeading(date.element) && isPageHeading);
  });
  const nearest = believable.findLast(({ precision }) => precision !== 'name') ?? believable.at(-1);
  const lastAsked = dates.findLast(({ day, precision }) => day === asked && precision !== 'name');
  if (nearest && (isHeading(nearest.element) || nearest.from > (lastAsked?.from ?? -1))) return nearest;
  if (lastAsked) return lastAsked;
  const chosen = tabs.filter(({ element, precision }) => precision !== 'name' && isChosenTab(element));
  if (chosen.length === 1) return chosen[0];
  return asked === undefined ? headings.at(-1) : undefined;
}

function isAbbreviation({ precision, element }: DateLabel): boolean {
  return precision === 'name' && element.textContent.trim().length <= LONGEST_ABBREVIATION;
}

/** A short word that could be a weekday is one only as a heading, or where the clock starts again. */
function opensDay(date: DateLabel, opensList: boolean): boolean {
  return !isAbbreviation(date) || opensList || isHeading(date.element);
}

/** Lists that each have a logo or heading of their own are channels, even if there are as many as there are tabs. */
function haveOwnNames(firstRows: Row[], labels: Labels): boolean {
  const names = firstRows.map(
    (row) =>
      labels
        .get(row)
        ?.slice(-CLOSE_ABOVE)
        .findLast(({ kind, element }) => kind !== 'text' || (isHeading(element) && element.tag !== 'th'))
        ?.text,
  );
  return !names.includes(undefined) && new Set(names).size === names.length;
}

/** Gives the panels under a strip the days of their tabs, unless they have headings of their own. */
function addTabbedDays(
  rows: Row[],
  tabs: DateLabel[],
  listStarts: Set<Row>,
  labels: Labels,
  starts: DayStarts,
): void {
  const elements = tabs.map(({ element }) => element);
  const section = commonAncestor(elements[0]!, rows[0]!.element);
  const runs = byContainer(rows.filter(({ element }) => section?.contains(element)));
  const firstRows = runs.map((run) => run[0]!);
  if (firstRows.slice(1).every((row) => starts.has(row) || !listStarts.has(row))) return;
  const shown = tabsOfRuns(elements, runs);
  const panelStarts = firstRows.filter((_, run) => run === 0 || shown?.[run] !== shown?.[run - 1]);
  if (!shown || haveOwnNames(panelStarts, labels)) return;
  for (const [run, tab] of shown.entries()) starts.set(firstRows[run]!, tabs[tab]!);
}

/** Whether a page's only date is just today's, since its day picker shows another: the one asked for. */
function isOverruled({ day, element, from }: DateLabel, tabs: DateLabel[], asked: Day | undefined): boolean {
  if (asked === undefined || day === asked) return false;
  const fields = element.document.select('input[value]:not([type=hidden]), option[selected]');
  const isPicked = (field: Element): boolean =>
    field.index > element.index &&
    findDate(field.attribute('value') ?? field.textContent, asked)?.day === asked;
  return (
    fields.some(isPicked) ||
    tabs.some((tab) => tab.from > from && tab.day === asked && isChosenTab(tab.element))
  );
}

/** "Morgen" and "Mañana" are tomorrow; but among headings for other parts of the day, they are the morning. */
function meansMorning(
  { daysAhead, from }: DateLabel,
  { mark }: Row,
  pieces: Piece[],
  labels: Labels,
): boolean {
  const isPartOfDay = ({ text }: Piece): boolean => isOnly(PART_OF_DAY, fold(text));
  const label = pieces[from]!;
  if (daysAhead !== 1 || minutesOf(mark.clock) >= NOON || !isPartOfDay(label)) return false;
  const isOtherPart = (piece: Piece): boolean =>
    piece.element.tag === label.element.tag && isPartOfDay(piece) && !findDate(piece.text, 0);
  return labels.values().some((above) => above.slice(-CLOSE_ABOVE).some(isOtherPart));
}

/** Days that headings, table headers and tabs tell. */
export function daysInLabels(rows: Row[], { pieces, labels, lists, asked }: DaySetting): DayStarts {
  const starts = new Map<Row, DateLabel>();
  const strips: Strip[] = [];
  const listStarts = new Set(lists.map((list) => list[0]!));
  let near = asked;
  for (const [at, row] of rows.entries()) {
    const before = labels.get(row)?.slice(-MOST_LABELS);
    if (!before) continue;
    const dates = dateLabelsIn(pieces, before, near).filter(
      (date) => !meansMorning(date, row, pieces, labels),
    );
    const { tabs, headings } = sortDates(dates);
    if (tabs.length > 0) strips.push({ at, tabs });
    const inHeader = dates.findLast(({ from }) => row.headers?.some(({ position }) => position === from));
    const above =
      at === 0
        ? openingDate(row, dates, asked)
        : headings.findLast((date) => opensDay(date, listStarts.has(row)));
    const date = inHeader ?? above;
    if (date) starts.set(row, date);
    near ??= date?.day;
  }
  const [sole] = starts.size === 1 ? starts.values() : [];
  // "SAT" or "CET" by itself is more likely a channel or a zone than a weekday.
  if (sole && (isAbbreviation(sole) || isOverruled(sole, strips[0]?.tabs ?? [], asked))) starts.clear();
  for (const [number, { at, tabs }] of strips.entries()) {
    addTabbedDays(rows.slice(at, strips[number + 1]?.at), tabs, listStarts, labels, starts);
  }
  return starts;
}
