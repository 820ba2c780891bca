import { TidemarkError } from '../../error.ts';
import type { PageRequest } from '../../fetch/gate.ts';
import { type Day, formatDay, parseDay } from '../../values/day.ts';
import { DAY, machineZone, toWallTime } from '../../values/zone.ts';
import type { Context } from '../runtime/context.ts';
import type { Target } from '../checks/visit.ts';
import { type DatedAddress, datedAddress } from './dated-address.ts';
import { formIn, formRequest, type Submit } from './form.ts';
import type { GuideOptions } from './options.ts';
import { type Filling, fillTemplate, hasDays, placeholdersIn } from './template.ts';

const DEFAULT_DAYS = 7;
const MOST_PAGES = 500;
const CHANNEL_LIST = 'channel';

/** One page of a guide. */
export interface GuideRequest {
  request: PageRequest;
  /** The day that it is asked for, as YYYY-MM-DD. */
  date: string;
  /** Its values from the lists. Pages that have the same differ only in their day. */
  variant: string;
  /** Its value from the list named "channel", and the name that the user gave that. */
  channel?: { value: string; name?: string };
}

/** What decides which pages a guide has. */
type Plan = Pick<Target, 'id' | 'url' | 'timezone' | 'options'>;

function zoneOf({ timezone }: Plan): string {
  return timezone ?? machineZone();
}

function todayIn(zone: string, now: number): Day {
  return Math.floor(toWallTime(now, zone) / DAY);
}

function templatesOf({ url, options }: Plan): string[] {
  return [url, ...(options.guide?.form?.fields ?? []).map(({ value }) => value)];
}

export function spansDays(target: Plan): boolean {
  return templatesOf(target).some(hasDays);
}

function splitChannel(written: string): NonNullable<GuideRequest['channel']> {
  const [value, ...name] = written.split('=');
  return { value: value!.trim(), name: name.join('=').trim() || undefined };
}

/** Every way to take one value from each list. */
function combinations(lists: NonNullable<GuideOptions['lists']>): Map<string, string>[] {
  let all = [new Map<string, string>()];
  for (const { name, values } of lists) {
    all = all.flatMap((chosen) => [...new Set(values)].map((value) => new Map(chosen).set(name, value)));
  }
  return all;
}

function checkPlan(target: Plan, days: number): void {
  const { lists = [], days: askedDays = 1 } = target.options.guide ?? {};
  const placeholders = templatesOf(target).flatMap(placeholdersIn);
  const unused = lists.find(({ name }) => !placeholders.includes(name));
  if (unused)
    throw new TidemarkError('invalid', `The address has no {${unused.name}} to put that list’s values in.`);
  if (placeholders.includes(CHANNEL_LIST) && !lists.some(({ name }) => name === CHANNEL_LIST)) {
    throw new TidemarkError(
      'invalid',
      'The address has {channel}, so it needs a list of values named channel.',
    );
  }
  if (askedDays > days)
    throw new TidemarkError('invalid', 'To cover several days, the address needs {date} or {day}.');
  const pages = lists.reduce((count, { values }) => count * values.length, days);
  if (pages > MOST_PAGES) {
    throw new TidemarkError(
      'limit',
      `These days and values make ${pages} pages, and a guide can have ${MOST_PAGES}.`,
    );
  }
}

function escapeValue(value: string): string {
  return encodeURIComponent(value.toWellFormed()).replaceAll('%2F', '/');
}

/** A form that has to be read from its page is read once for each check. */
async function requestMaker(
  { gate }: Context,
  target: Plan,
  first: Filling,
): Promise<(filling: Filling) => PageRequest> {
  const { form } = target.options.guide ?? {};
  const addressFor = (filling: Filling): string => fillTemplate(target.url, filling, escapeValue);
  if (!form) return (filling) => ({ url: addressFor(filling) });
  const names = form.fields.map(({ name }) => name);
  const submit: Submit | undefined = form.method
    ? undefined
    : formIn(await gate.fetch({ url: addressFor(first) }), names);
  return (filling) => {
    const fields = form.fields.map(({ name, value }) => ({ name, value: fillTemplate(value, filling) }));
    return submit ? submit(fields) : formRequest(addressFor(filling), form.method!, fields);
  };
}

/** The date in an address that is not a template yet, and the template that it suggests. */
export function dateInAddress(target: Plan, now: number): DatedAddress | undefined {
  const zone = zoneOf(target);
  return spansDays(target) ? undefined : datedAddress(target.url, todayIn(zone, now), zone);
}

/** `--date` speaks for the first check. An address with a date in it asks for that day ever after. */
export function firstDayOf(target: Plan, now: number): Day {
  const given = target.id === undefined ? target.options.date : undefined;
  const date = given ?? dateInAddress(target, now)?.date;
  return date === undefined ? todayIn(zoneOf(target), now) : parseDay(date)!;
}

/** The pages that make up one check, day by day. */
export async function guideRequests(context: Context, target: Plan): Promise<GuideRequest[]> {
  const { guide = {} } = target.options;
  const days = spansDays(target) ? (guide.days ?? DEFAULT_DAYS) : 1;
  checkPlan(target, days);
  const zone = zoneOf(target);
  const today = todayIn(zone, context.now());
  const firstDay = firstDayOf(target, context.now());
  const variants = combinations(guide.lists ?? []).map((values) => {
    const channel = values.has(CHANNEL_LIST) ? splitChannel(values.get(CHANNEL_LIST)!) : undefined;
    if (channel) values.set(CHANNEL_LIST, channel.value);
    return { values, channel, variant: [...values.values()].join(', ') };
  });
  const requestFor = await requestMaker(context, target, {
    day: firstDay,
    today,
    zone,
    values: variants[0]!.values,
  });
  return Array.from({ length: days }, (_, offset) => firstDay + offset).flatMap((day) =>
    variants.map(({ values, channel, variant }) => ({
      request: requestFor({ day, today, zone, values }),
      date: formatDay(day),
      variant,
      channel,
    })),
  );
}
