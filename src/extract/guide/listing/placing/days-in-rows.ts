import type { Element } from '../../../../markup/index.ts';
import { minutesOf } from '../../../../values/clock.ts';
import { type FoundDate, findDate } from '../../../../values/date.ts';
import type { Day } from '../../../../values/day.ts';
import { parentElement } from '../../../structure/ancestors.ts';
import { LONGEST_STEP } from '../../rollover.ts';
import { bestOf, share } from '../../../../reader/statistics.ts';
import { type Column, shareOf, variety } from '../fields/columns.ts';
import { natureOf } from '../page/nature.ts';
import type { Piece } from '../page/pieces.ts';
import type { Row } from '../rows/rows.ts';
import type { DaySetting, DayStarts } from './days.ts';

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
  const isDate = ({ text, position }: Piece, { mark, texts }: Row): boolean => {
    const date = dateOfText(text, asked);
    // A date with a time of its own, further on in the row, is that of another showing.
    const next = texts.find((piece) => piece.position === position + 1);
    if (position > mark.last.position + 1 && next && natureOf(next) === 'time') return false;
    // After the time, a word that could be a weekday is more likely a badge or a title.
    if (date?.precision === 'name' && position > mark.first.position && text.length < SHORTEST_WEEKDAY)
      return false;
    return date !== undefined && Math.abs(date.day - (asked ?? date.day)) <= FURTHEST_DAYS;
  };
  // Dates that change while the clock runs on are those of first showings.
  const changesWithinDay = ({ cells }: Column): boolean =>
    share(rows.slice(1), (row, at) => {
      const [date, before] = [cells.get(row), cells.get(rows[at]!)];
      const step = minutesOf(row.mark.clock) - minutesOf(rows[at]!.mark.clock);
      return date && before && date.text !== before.text && step > 0 && step <= LONGEST_STEP;
    }) > 0.5;
  const isBadge = (column: Column): boolean =>
    variety(column) === 0 && column.sampled[0]![1].text.length < SHORTEST_WEEKDAY;
  const dated = columns.filter(
    (column) =>
      column.cells.has(rows[0]!) &&
      !isBadge(column) &&
      shareOf(column, isDate) >= 0.9 &&
      !changesWithinDay(column),
  );
  return bestOf(dated, (column) => column.fill + shareOf(column, ({ text }) => /\d/.test(text)));
}

/** Days that the rows tell themselves: with their time, or in a column. */
export function daysInRows(rows: Row[], column: Column | undefined, asked: Day | undefined): DayStarts {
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
  const isEnglishOrLong = /\p{L}{6}|^(?:mon|tue|wed|thu|fri|sat|sun)$/iu.test(value);
  const isWeekday = date?.precision === 'name' && date.daysAhead === undefined && isEnglishOrLong;
  return date?.precision === 'full' || isWeekday ? date : undefined;
}

function dateOfElement({ attributes }: Element, asked: Day | undefined): FoundDate | undefined {
  return attributes.map(({ name, value }) => dateInAttribute(name, value, asked)).find(Boolean);
}

function dateAround(row: Row, asked: Day | undefined): FoundDate | undefined {
  let element = row.container;
  for (let climbed = 0; element && climbed < FURTHEST_PANEL; climbed += 1) {
    const date = dateOfElement(element, asked);
    if (date) return date;
    element = parentElement(element);
  }
  return undefined;
}

function ifSeveralDays(dates: (readonly [Row, FoundDate | undefined])[]): DayStarts {
  const starts: DayStarts = new Map(dates.flatMap(([row, date]) => (date ? [[row, date]] : [])));
  return new Set(starts.values().map(({ day }) => day)).size > 1 ? starts : new Map();
}

/** Days that the lists' containers tell, as in `data-date`, where these tell several apart. */
export function daysOfContainers({ lists, asked }: DaySetting): DayStarts {
  return ifSeveralDays(
    lists.length > 1 ? lists.map(([row]) => [row!, dateAround(row!, asked)] as const) : [],
  );
}

/** Days that a menu offers, one for each list, where nothing stands between the lists to name them. */
export function daysInMenu({ lists, labels, asked }: DaySetting): DayStarts {
  const firstRows = lists.map(([row]) => row!);
  if (lists.length < 2 || firstRows.slice(1).some((row) => labels.has(row))) return new Map();
  const dates = firstRows[0]!.element.document
    .byTag('select')
    .map((menu) => menu.byTag('option'))
    .filter(({ length }) => length === lists.length)
    .map((options) => options.map(({ textContent }) => dateOfText(textContent.trim(), asked)))
    .find((each) => each.every(Boolean));
  return ifSeveralDays(firstRows.map((row, at) => [row, dates?.[at]] as const));
}

/** Days that the rows' own attributes tell, where a script picks one day's rows from the week's. */
export function daysOfElements(rows: Row[], asked: Day | undefined): DayStarts {
  const isDated = ({ element, container }: Row): boolean =>
    element !== container && dateOfElement(element, asked) !== undefined;
  if (!isDated(rows[0]!) || !isDated(rows.at(-1)!)) return new Map();
  const starts = ifSeveralDays(rows.map((row) => [row, dateOfElement(row.element, asked)] as const));
  // An id may hold digits that pass for a date.
  const days = [...starts.values()].map(({ day }) => day);
  return days.length === rows.length &&
    days.every((day) => Math.abs(day - (asked ?? days[0]!)) <= FURTHEST_DAYS)
    ? starts
    : new Map();
}
