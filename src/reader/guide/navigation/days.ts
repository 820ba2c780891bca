// Which of a page's links and choices lead to its other days.
import { calendarWord, namesDay } from '../../../values/calendar-words.ts';
import { findDate, type FoundDate } from '../../../values/date.ts';
import { type Day, DAYS_IN_WEEK, formatDay, nextWeekday, parseDay, weekdayOf } from '../../../values/day.ts';
import { tidy } from '../../../text/tidy.ts';
import { MENU_WORDS } from '../../lexicon/guide-menus.ts';
import type { PageLink, SentField } from '../../page/forms.ts';
import { spellOut } from '../../page/naming.ts';
import type { Page } from '../../page/page.ts';
import { fieldsOfKey, hasAny } from '../words.ts';
import { type AddressParts, findLostParts, parseAddressParts } from './address-parts.ts';
import { type MenuChoice, type Menus, readMenus } from './choices.ts';
import { parseDatedAddress } from './dated-address.ts';
import { fillTemplate } from './template.ts';

export interface Calendar {
  today: Day;
  zone: string;
}

export interface DayLinks {
  /** The page's own day, if its address or its menu tells it. */
  own: Day | undefined;
  links: Map<Day, PageLink>;
  /** The part of the page's address that stands for its day, where no link says which day that is. */
  unknownPart?: string;
}

interface DayChoice extends MenuChoice {
  /** Absent for a link that says only "next day" or "previous day". */
  day?: Day;
  step?: number;
  /** The label's date. */
  said?: FoundDate;
  isAddressDated: boolean;
  parts: AddressParts;
}

const MOST_LEFT_OVER = 8;
const LONGEST_LABEL = 80;
const MOST_TEXTS = 8;
const FURTHEST_DAY = 45;
const PRECISIONS = ['full', 'month', 'day', 'name'];

function dayInAddress(address: string, { today, zone }: Calendar): Day | undefined {
  const date = parseDatedAddress(address, today, zone)?.date;
  return date === undefined ? undefined : parseDay(date);
}

/** The most exact date among a label and its parts. */
function dateInLabel({ label, element }: MenuChoice, today: Day): FoundDate | undefined {
  const inner = element.select('*').slice(0, MOST_TEXTS);
  const texts = [label, element.attribute('data-date'), ...inner.map(({ textContent }) => textContent)];
  return texts
    .flatMap((text) => (text && findDate(tidy(text), today)) || [])
    .filter(({ leftover, precision }) => leftover <= (precision === 'name' ? 2 : MOST_LEFT_OVER))
    .sort((one, other) => PRECISIONS.indexOf(one.precision) - PRECISIONS.indexOf(other.precision))[0];
}

function stepOf({ label, element }: MenuChoice): number | undefined {
  const names = ['title', 'aria-label', 'class', 'id'].map((name) => spellOut(element.attribute(name) ?? ''));
  const said = MENU_WORDS.conceptsIn([label, ...names].join(' '), 'markup');
  return said.has('nextDay') ? 1 : said.has('previousDay') ? -1 : undefined;
}

function toDayChoice(choice: MenuChoice, calendar: Calendar): DayChoice[] {
  const { label, link, field } = choice;
  if (label.length > LONGEST_LABEL || /\d[:h]\d\d/.test(label)) return [];
  const addressed = dayInAddress(field?.value ?? link.url, calendar);
  const step = stepOf(choice);
  // A month's calendar shows only the numbers of its days.
  const isNumbered = addressed !== undefined && Number(label) === Number(formatDay(addressed).slice(-2));
  const numbered = isNumbered ? { day: addressed, precision: 'day' as const, leftover: 0 } : undefined;
  const said = step ? undefined : (numbered ?? dateInLabel(choice, calendar.today));
  const day = addressed ?? said?.day;
  if (day === undefined ? !step : Math.abs(day - calendar.today) > FURTHEST_DAY) return [];
  return [
    {
      ...choice,
      day,
      step,
      said,
      isAddressDated: addressed !== undefined,
      parts: parseAddressParts(link.url),
    },
  ];
}

/** "So" is Sunday in German and Saturday in Polish, so the neighbours in a menu decide. */
function withWeekdays(menu: DayChoice[], today: Day): DayChoice[] {
  const isNamed = ({ said, isAddressDated }: DayChoice): boolean =>
    !isAddressDated && said?.precision === 'name' && said.daysAhead === undefined;
  const meanings = menu.map((choice) => {
    if (!isNamed(choice)) return choice.day === undefined ? [] : [weekdayOf(choice.day)];
    return (
      calendarWord(/[\p{L}\p{M}]+/u.exec(choice.label)?.[0] ?? '-')?.weekdays ?? [weekdayOf(choice.day!)]
    );
  });
  const fits = (at: number, weekday: number): number =>
    [-2, -1, 1, 2].filter((step) =>
      meanings[at + step]?.includes((weekday + step + DAYS_IN_WEEK) % DAYS_IN_WEEK),
    ).length;
  const placed = menu.map((choice, at) => {
    if (!isNamed(choice)) return choice;
    const [best, second] = meanings[at]!.toSorted((one, other) => fits(at, other) - fits(at, one));
    const isOpen = best === undefined || (second !== undefined && fits(at, best) === fits(at, second));
    return { ...choice, day: isOpen ? undefined : nextWeekday(today, best) };
  });
  // A weekday before today's entry is past, unless the site keeps one page for each weekday.
  const worded = placed.findIndex(({ said }) => said?.daysAhead === 0);
  const soonest = Math.min(...placed.map(({ day }) => (day !== undefined && day >= today ? day : Infinity)));
  const turn = worded >= 0 ? worded : placed.findIndex(({ day }) => day === soonest);
  const isWeekly = ({ link }: DayChoice): boolean =>
    worded < 0 && (link.url.match(/\p{L}{3,}/gu) ?? []).some(namesDay);
  return placed
    .filter(({ day, step }) => day !== undefined || step)
    .map((choice) =>
      isNamed(choice) && placed.indexOf(choice) < turn && !isWeekly(choice)
        ? { ...choice, day: choice.day! - DAYS_IN_WEEK }
        : choice,
    );
}

/** The entries of a menu that ask for the same listing as the page, on another day. `whole` has its other entries too. */
function keepSameListing(menu: DayChoice[], whole: MenuChoice[], own: AddressParts): DayChoice[] {
  const varies = (place: string): boolean => new Set(menu.map(({ parts }) => parts.get(place))).size > 1;
  // In a menu of channels, a few have names like "Sat.1".
  const countChanges = (entries: MenuChoice[]): Map<string, MenuChoice[]> =>
    Map.groupBy(entries, ({ link }) => findLostParts(own, parseAddressParts(link.url)).join());
  const [ofDays, ofAll] = [countChanges(menu), countChanges(whole)];
  const changesDay = (place: string): boolean =>
    varies(place) && (ofDays.get(place)?.length ?? 0) >= (ofAll.get(place)?.length ?? 0) / 2;
  const mayChoose = (place: string): boolean =>
    !place.startsWith('?') || place.length < 4 || hasAny(fieldsOfKey(place), 'channel', 'id');
  const saysDays = menu.filter(({ said, step }) => said ?? step).length >= menu.length / 2;
  return menu.filter(({ parts, field, said, step }) => {
    if (field) return saysDays && menu.length >= whole.length / 2;
    const lost = findLostParts(own, parts).filter((place) => parts.has(place) || mayChoose(place));
    if (!saysDays) return lost.length === 0 && findLostParts(parts, own).length === 0;
    // An offset or a token is the one part that may differ.
    const [place] = lost;
    const isDayPart = (said ?? step) && place && parts.has(place) && (step ?? changesDay(place));
    return lost.length === 0 || (lost.length === 1 && isDayPart);
  });
}

function typedDays({ dateFields }: Menus, calendar: Calendar): DayChoice[][] {
  const { today, zone } = calendar;
  return dateFields.flatMap(({ value, choose }) => {
    const template = value === '' ? '{date}' : parseDatedAddress(value, today, zone)?.template;
    if (!template) return [];
    const days = Array.from({ length: FURTHEST_DAY }, (_, at) => today - 1 + at);
    const write = (day: Day): string => fillTemplate(template, { day, today, zone, values: new Map() });
    return [days.map((day) => ({ ...choose(write(day)), day, isAddressDated: true, parts: new Map() }))];
  });
}

/** A menu shows its current day as plain text, which leaves a gap in its links. */
function findUnlinkedDay(menu: DayChoice[], own: AddressParts, url: string, today: Day): Day | undefined {
  const word = new URL(url).href
    .replace(/^.*?\/\/[^/]*/, '')
    .match(/\p{L}{3,}/gu)
    ?.find(namesDay);
  if (word && menu.length > 0) return findDate(word, today)?.day;
  const days = menu.flatMap(({ day, parts }) => (findLostParts(own, parts).length > 0 ? (day ?? []) : []));
  if (days.length < 2) return undefined;
  const linked = new Set(menu.map(({ day }) => day));
  let day = today;
  while (linked.has(day)) day++;
  return day;
}

/** `asked` is the day of the link that led to the page. */
export function findDaysIn(menus: Menus, calendar: Calendar, asked?: Day): DayLinks {
  const { today } = calendar;
  const { addresses } = menus;
  const owns = addresses.map(parseAddressParts);
  const dated = menus.choices.flatMap((choice) => toDayChoice(choice, calendar));
  const wholes = Map.groupBy(menus.choices, ({ menu }): string | undefined => menu);
  const countDays = (menu: DayChoice[]): number => new Set(menu.map(({ day }) => day)).size;
  const dayOfAddress = asked ?? dayInAddress(addresses[0]!.href, calendar);
  const leadsOn = ({ day, step, said }: DayChoice): boolean =>
    step !== undefined || (said ? said.daysAhead === 1 : day === (dayOfAddress ?? today) + 1);
  const listed = [...Map.groupBy(dated, ({ menu }) => menu).values()]
    .map((menu) => withWeekdays(menu, today))
    .map((menu) => [
      ...new Set(owns.flatMap((own) => keepSameListing(menu, wholes.get(menu[0]?.menu) ?? [], own))),
    ])
    .filter((menu) => menu.some(({ day, step }) => step ?? day! >= today - 1))
    // One date alone may be that of an article, and many links for each day are programmes.
    .filter((menu) => countDays(menu) > 1 || menu.some(leadsOn))
    .filter((menu) => new Set(menu.map(({ link }) => link.url + link.body)).size <= 2 * countDays(menu) + 1)
    .sort((one, other) => countDays(other) - countDays(one));
  const choices = [...listed, ...typedDays(menus, calendar)].flat();
  const isOwn = ({ link, isSelected, field }: DayChoice): boolean =>
    field ? isSelected === true : link.url === addresses[0]!.href;
  const own =
    dayOfAddress ??
    choices.find((choice) => choice.day !== undefined && isOwn(choice))?.day ??
    findUnlinkedDay(listed[0] ?? [], owns[0]!, addresses[0]!.href, today);
  const links = new Map<Day, PageLink>();
  // "Today" means what the site's clock says, so a date in the address is surer.
  for (const { day, step, link } of choices.toSorted(
    (a, b) => Number(b.isAddressDated) - Number(a.isAddressDated),
  )) {
    const to = day ?? (own ?? today) + step!;
    if (!links.has(to)) links.set(to, link);
  }
  const [step] = choices.every(({ day }) => day === undefined) ? choices : [];
  const unknownPart = step && findLostParts(owns[0]!, step.parts).find((place) => step.parts.has(place));
  return { own, links, unknownPart };
}

export interface DayQuery extends Calendar {
  asked?: Day;
  sent?: SentField[];
  /** Leaves out plain links, which on the page of a form lead to the channel that it happens to show. */
  isFormOnly?: boolean;
}

export function findDays(page: Page, { asked, sent, isFormOnly, ...calendar }: DayQuery): DayLinks {
  const menus = readMenus(page, sent);
  const choices = menus.choices.filter(({ field }) => field ?? !isFormOnly);
  return findDaysIn({ ...menus, choices }, calendar, asked);
}
