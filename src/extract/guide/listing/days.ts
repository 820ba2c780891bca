import { type FoundDate, findDate } from '../../../values/date.ts';
import type { Day } from '../../../values/day.ts';
import { commonAncestor, parentElement } from '../../structure/ancestors.ts';
import { enclosingFurniture } from '../../structure/furniture.ts';
import { type Column, shareOf } from './columns.ts';
import { type DateLabel, dateLabelsIn } from './date-labels.ts';
import { isHeading, type Labels } from './labels.ts';
import { byContainer } from './order.ts';
import type { Piece } from './pieces.ts';
import type { Row } from './rows.ts';
import { bestOf, share } from './statistics.ts';
import { isChosenTab, tabsOfRuns } from './tabs.ts';
import { tagPath } from './ways.ts';

type Named = Pick<FoundDate, 'day' | 'precision' | 'daysAhead'>;

/** The rows at which a day begins, or is named again. */
export type DayStarts = Map<Row, Named>;

export interface DaySetting {
  pieces: Piece[];
  labels: Labels;
  /** The rows, cut where the clock starts again. */
  lists: Row[][];
  asked: Day | undefined;
}

/** Dates are looked for in this many pieces before a row. */
const MOST_LABELS = 400;
/** A date that is no heading belongs to a listing that begins within this many pieces. */
const CLOSE_ABOVE = 12;
const LONGEST_DATE = 40;
const FURTHEST_PANEL = 6;
const SHORTEST_WEEKDAY = 3;
const FURTHEST_DAYS = 62;

function dateOfText(text: string | undefined, asked: Day | undefined): FoundDate | undefined {
  const date = text && text.length <= LONGEST_DATE ? findDate(text, asked) : undefined;
  return date && date.leftover <= (date.precision === 'name' ? 0 : 3) ? date : undefined;
}

/** The column that tells each row's date, or that of the first row of each day. */
export function dateColumn(rows: Row[], columns: Column[], asked: Day | undefined): Column | undefined {
  const isDate = ({ text, position }: Piece, { mark }: Row): boolean => {
    const date = dateOfText(text, asked);
    // After the time, a word that could be a weekday is more likely a badge or a title.
    if (date?.precision === 'name' && position > mark.first.position && text.length < SHORTEST_WEEKDAY)
      return false;
    return date !== undefined && Math.abs(date.day - (asked ?? date.day)) <= FURTHEST_DAYS;
  };
  const dated = columns.filter((column) => column.cells.has(rows[0]!) && shareOf(column, isDate) >= 0.9);
  return bestOf(dated, (column) => column.fill + shareOf(column, ({ text }) => /\d/.test(text)));
}

/** Days that the rows tell themselves: with their time, or in a column. */
function daysInRows(rows: Row[], column: Column | undefined, asked: Day | undefined): DayStarts {
  const told = new Map<string | undefined, FoundDate | undefined>();
  const starts: DayStarts = new Map();
  const isWithTime = share(rows, ({ mark }) => mark.date) >= 0.8 || /\d/.test(rows[0]?.mark.date ?? '');
  for (const row of rows) {
    const text = (isWithTime ? row.mark.date : undefined) ?? column?.cells.get(row)?.text;
    if (!told.has(text)) told.set(text, dateOfText(text, asked));
    const date = told.get(text);
    if (date) starts.set(row, date);
  }
  return starts;
}

function dateInAttribute(name: string, value: string, asked: Day | undefined): FoundDate | undefined {
  if (!/date|day|^id$|^class$/.test(name) || value.length > LONGEST_DATE) return undefined;
  const date = findDate(value.replace(/(?<!\d)[-_]|[-_](?!\d)/g, ' '), asked);
  const isWeekday = date?.precision === 'name' && date.daysAhead === undefined && /\p{L}{6}/u.test(value);
  return date?.precision === 'full' || isWeekday ? date : undefined;
}

function dateInAttributes(row: Row, asked: Day | undefined): FoundDate | undefined {
  let element = row.container;
  for (let climbed = 0; element && climbed < FURTHEST_PANEL; climbed += 1) {
    const date = element.attributes
      .map(({ name, value }) => dateInAttribute(name, value, asked))
      .find(Boolean);
    if (date) return date;
    element = parentElement(element);
  }
  return undefined;
}

/** Days that the lists' containers tell, as in `data-date`, where these tell several apart. */
function daysInAttributes({ lists, asked }: DaySetting): DayStarts {
  const starts: DayStarts = new Map();
  for (const [row] of lists.length > 1 ? lists : []) {
    const date = dateInAttributes(row!, asked);
    if (date) starts.set(row!, date);
  }
  return new Set([...starts.values()].map(({ day }) => day)).size > 1 ? starts : new Map();
}

/** Parts the dates before a row into a strip of tabs, if there is one, and those that stand alone. */
function sortDates(dates: DateLabel[]): { tabs: DateLabel[]; headings: DateLabel[] } {
  const isTitle = ({ element }: DateLabel): boolean => /^h[1-6]$/.test(element.tag) && !element.closest('a');
  const blockOf = ({ element }: DateLabel): string =>
    tagPath(element.closest('a, li, button, td, th') ?? element).replace(/\d/g, '');
  const groups = [
    ...Map.groupBy(
      dates.filter((date) => !isTitle(date)),
      blockOf,
    ).values(),
  ];
  const strips = groups.filter((group) => new Set(group.map(({ day }) => day)).size > 1);
  const inStrip = new Set(strips.flat());
  const leadsAway = ({ element }: DateLabel): boolean =>
    !isHeading(element) && element.closest('a[href]') != null;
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

function daysInLabels(rows: Row[], { pieces, labels, lists, asked }: DaySetting): DayStarts {
  const starts: DayStarts = new Map();
  const strips: { at: number; tabs: DateLabel[] }[] = [];
  const listStarts = new Set(lists.map(([row]) => row));
  let near = asked;
  for (const [at, row] of rows.entries()) {
    const before = labels.get(row)?.slice(-MOST_LABELS);
    if (!before) continue;
    const dates = dateLabelsIn(pieces, before, near);
    const { tabs, headings } = sortDates(dates);
    if (tabs.length > 0) strips.push({ at, tabs });
    // A word that could be a weekday is one only as a heading, or where the clock starts again.
    const isDayBreak = ({ precision, element }: DateLabel): boolean =>
      precision !== 'name' ||
      isHeading(element) ||
      listStarts.has(row) ||
      element.textContent.trim().length > SHORTEST_WEEKDAY;
    const inHeader = dates.findLast(({ from }) => row.headers?.some(({ position }) => position === from));
    const date = inHeader ?? (at === 0 ? openingDate(row, dates, asked) : headings.findLast(isDayBreak));
    if (date) starts.set(row, date);
    near ??= date?.day;
  }

  for (const [number, { at, tabs }] of strips.entries()) {
    const section = commonAncestor(tabs[0]!.element, rows[at]!.element);
    const runs = byContainer(
      rows.slice(at, strips[number + 1]?.at).filter(({ element }) => section?.contains(element)),
    );
    const laterLists = runs.slice(1).filter(([row]) => listStarts.has(row));
    if (laterLists.every(([row]) => starts.has(row!))) continue;
    const shown = tabsOfRuns(
      tabs.map(({ element }) => element),
      runs,
    );
    for (const [run, tab] of shown?.entries() ?? []) starts.set(runs[run]![0]!, tabs[tab]!);
  }
  return starts;
}

/** The day of the first label. "Today" was true when the page was made, so the next label knows better. */
function firstDayOf([first, ...later]: Named[], asked: Day): Day {
  if (first!.daysAhead === undefined) return first!.day;
  const absolute = later.findIndex(({ daysAhead }) => daysAhead === undefined);
  const next = later[absolute];
  if (next) return next.day - new Set([first!, ...later.slice(0, absolute)].map(({ day }) => day)).size;
  return later.some(({ day }) => day !== first!.day) ? first!.day : asked;
}

/** Names of days are read as one week, in page order, that holds the day asked for. */
function inOneWeek(starts: DayStarts, asked: Day | undefined): DayStarts {
  const dates = [...starts.values()];
  if (dates.length === 0 || asked === undefined) return starts;
  const first = firstDayOf(dates, asked);
  const dayOf = ({ day, daysAhead }: Named): Day =>
    daysAhead === undefined || dates[0]!.daysAhead === undefined
      ? first + ((((day - first) % 7) + 7) % 7)
      : first + daysAhead - dates[0]!.daysAhead;
  const isAllNames = dates.every(({ precision }) => precision === 'name');
  const shift = isAllNames && first > asked && dates.some((date) => dayOf(date) - 7 >= asked) ? -7 : 0;
  return new Map(
    [...starts].map(([row, date]) => [
      row,
      date.precision === 'name' ? { ...date, day: dayOf(date) + shift } : date,
    ]),
  );
}

/** Finds the rows at which the page names a day. */
export function findDayStarts(rows: Row[], column: Column | undefined, setting: DaySetting): DayStarts {
  const inRows = daysInRows(rows, column, setting.asked);
  if (inRows.has(rows[0]!)) return inOneWeek(inRows, setting.asked);
  const inLabels = daysInLabels(rows, setting);
  const isSaid = setting.lists.every(([row]) => inLabels.has(row!));
  const found = new Map([...inLabels, ...(isSaid ? [] : daysInAttributes(setting)), ...inRows]);
  const inPageOrder = rows.filter((row) => found.has(row)).map((row) => [row, found.get(row)!] as const);
  return inOneWeek(new Map(inPageOrder), setting.asked);
}
