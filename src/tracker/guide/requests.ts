import { TidemarkError } from '../../error.ts';
import { formBody, type PageRequest, sharesOrigin } from '../../fetch/request.ts';
import { DEFAULT_GUIDE_DAYS, MOST_GUIDE_PAGES } from '../../limits.ts';
import { type DatedAddress, parseDatedAddress } from '../../reader/guide/navigation/dated-address.ts';
import type { Calendar } from '../../reader/guide/navigation/days.ts';
import { type Filling, fillTemplate } from '../../reader/guide/navigation/template.ts';
import type { PageLink, SentField } from '../../reader/page/forms.ts';
import type { Page } from '../../reader/page/page.ts';
import { hasDays, placeholdersIn } from '../../text/placeholders.ts';
import { DAY } from '../../time-units.ts';
import { type Day, formatDay, parseDay } from '../../values/day.ts';
import { machineZone, toWallTime } from '../../values/zone.ts';
import type { Target } from '../checks/request.ts';
import type { Context } from '../runtime/context.ts';
import type { GuideOptions } from '../../store/guide/options.ts';

const CHANNEL_LIST = 'channel';

/** One page of a guide. */
export interface GuideRequest {
  request: PageRequest;
  /** The day that it is asked for, as YYYY-MM-DD. */
  date: string;
  /** Its values from the lists. Pages that have the same differ only in their day. */
  variant: string;
  /** A chosen channel; or its value from the list named "channel", and the name that the user gave that. */
  channel?: { value: string; name?: string; number?: string; logo?: string };
}

/** The pages of one channel, or of one value from each list. */
export interface GuideVariant {
  /** Its first page. */
  entry: GuideRequest;
  /** Its page for each day from yesterday on. Absent if its address has no date, and its links lead to the days. */
  byDay?: Map<Day, GuideRequest>;
  /** The page whose form it is asked for by, and the fields that choose it. */
  form?: { page: Page; fields: SentField[] };
}

export interface GuidePlan extends Calendar {
  days: Day[];
  variants: GuideVariant[];
}

/** What decides which pages a guide has. */
type Plan = Pick<Target, 'id' | 'url' | 'timezone' | 'options'>;

export function calendarOf({ timezone, options }: Pick<Plan, 'timezone' | 'options'>, now: number): Calendar {
  const zone = timezone ?? options.guide?.siteZone ?? machineZone();
  return { zone, today: Math.floor(toWallTime(now, zone) / DAY) };
}

function templatesOf({ url, options }: Pick<Plan, 'url' | 'options'>): string[] {
  return [url, ...(options.guide?.form?.fields ?? []).map(({ value }) => value)];
}

export function hasDayTemplate(target: Pick<Plan, 'url' | 'options'>): boolean {
  return templatesOf(target).some(hasDays);
}

/** Whether its days move on with the clock. */
export function spansDays(target: Plan): boolean {
  const { days = 1, pages } = target.options.guide ?? {};
  return hasDayTemplate(target) || days > 1 || pages !== undefined;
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

export function countDays(target: Plan): number {
  return target.options.guide?.days ?? (hasDayTemplate(target) ? DEFAULT_GUIDE_DAYS : 1);
}

export function checkPlan(target: Plan): void {
  const days = countDays(target);
  const { lists = [], pages: channels, form } = target.options.guide ?? {};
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
  if (channels && (lists.length > 0 || form))
    throw new TidemarkError(
      'invalid',
      'A guide has either chosen channels, or lists and form fields of your own.',
    );
  const pages = lists.reduce((count, { values }) => count * values.length, days * (channels?.length ?? 1));
  if (pages > MOST_GUIDE_PAGES) {
    throw new TidemarkError(
      'limit',
      `These days and ${channels ? 'channels' : 'values'} make ${pages} pages, and a guide can have ${MOST_GUIDE_PAGES}.`,
    );
  }
}

function escapeValue(value: string): string {
  return encodeURIComponent(value.toWellFormed()).replaceAll('%2F', '/');
}

export function toRequest({ url, body }: PageLink): PageRequest {
  return body === undefined ? { url } : { url, body: formBody(body) };
}

function sendStraight(address: string, method: 'get' | 'post', fields: SentField[]): PageRequest {
  const form = new URLSearchParams(fields.map(({ name, value }): [string, string] => [name, value]));
  if (method === 'post') return { url: address, body: formBody(form.toString()) };
  const url = new URL(address);
  for (const name of form.keys()) url.searchParams.delete(name);
  for (const [name, value] of form) url.searchParams.append(name, value);
  return { url: url.href };
}

/** The date in an address that is not a template yet, and the template that it suggests. */
export function dateInAddress(target: Plan, now: number): DatedAddress | undefined {
  const { today, zone } = calendarOf(target, now);
  return spansDays(target) ? undefined : parseDatedAddress(target.url, today, zone);
}

/** `--date` speaks for the first check. An address with a date in it asks for that day ever after. */
export function firstDayOf(target: Plan, now: number): Day {
  const given = target.id === undefined ? target.options.date : undefined;
  const date = given ?? dateInAddress(target, now)?.date;
  return date === undefined ? calendarOf(target, now).today : parseDay(date)!;
}

/** What is filled in to ask for one variant. */
interface Templates extends Pick<GuideRequest, 'variant' | 'channel'> {
  url: string;
  fields?: SentField[];
  values: Map<string, string>;
}

function listTemplates({ url, options: { guide = {} } }: Plan): Templates[] {
  if (guide.pages) {
    return guide.pages.map(({ name, number, logo, ...page }) => ({
      url: page.url ?? url,
      fields: page.fields,
      values: new Map(),
      variant: name,
      channel: { value: name, name, number, logo },
    }));
  }
  return combinations(guide.lists ?? []).map((values) => {
    const channel = values.has(CHANNEL_LIST) ? splitChannel(values.get(CHANNEL_LIST)!) : undefined;
    if (channel) values.set(CHANNEL_LIST, channel.value);
    return { url, fields: guide.form?.fields, values, channel, variant: [...values.values()].join(', ') };
  });
}

/** The pages that make up one check. A form that has to be read from its page is read once. */
export async function planGuide({ gate, pool, now }: Context, target: Plan): Promise<GuidePlan> {
  const { guide = {} } = target.options;
  checkPlan(target);
  const calendar = calendarOf(target, now());
  const firstDay = firstDayOf(target, now());
  const days = Array.from({ length: countDays(target) }, (_, offset) => firstDay + offset);
  const all = listTemplates(target);
  const method = guide.form?.method;
  const fill = ({ values }: Templates, day: Day): Filling => ({ ...calendar, day, values });
  const addressOf = (each: Templates, day: Day): string =>
    fillTemplate(each.url, fill(each, day), escapeValue);
  const fieldsOf = (each: Templates, day: Day): SentField[] =>
    each.fields!.map(({ name, value }) => ({ name, value: fillTemplate(value, fill(each, day)) }));
  // The address of a chosen channel's form has only to be today's: the form itself gives the days.
  const isByDay = ({ url, fields = [] }: Templates): boolean =>
    [...(guide.pages && fields.length > 0 ? [] : [url]), ...fields.map(({ value }) => value)].some(hasDays);
  const asks = all.flatMap((each) =>
    (isByDay(each) ? [firstDay - 1, ...days] : [firstDay]).map((day) => ({ each, day })),
  );

  const byForm = asks.filter(({ each }) => each.fields && !method);
  const answer = byForm[0] && (await gate.fetch({ url: addressOf(byForm[0].each, firstDay) }));
  const page = answer && { body: answer.body, url: answer.url, contentType: answer.contentType };
  const sets = byForm.map(({ each, day }) => fieldsOf(each, day));
  const links = page ? await pool.run('submitForms', page, sets) : [];
  const requestOf = (ask: (typeof asks)[number]): PageRequest => {
    const { each, day } = ask;
    const url = addressOf(each, day);
    if (each.fields && method) return sendStraight(url, method, fieldsOf(each, day));
    if (each.fields) return { ...toRequest(links[byForm.indexOf(ask)]!), suppliedBy: answer!.network };
    // A channel's address came from a page, and is trusted only on the site that the user named.
    const address = URL.parse(url);
    return !guide.pages || (address && sharesOrigin(address, target.url))
      ? { url }
      : { url, suppliedBy: 'public' };
  };

  const variants = [...Map.groupBy(asks, ({ each }) => each)].map(([each, its]): GuideVariant => {
    const { variant, channel, fields } = each;
    const byDay = new Map(
      its.map((ask) => [ask.day, { request: requestOf(ask), date: formatDay(ask.day), variant, channel }]),
    );
    return {
      entry: byDay.get(firstDay)!,
      byDay: isByDay(each) ? byDay : undefined,
      form: page && fields && { page, fields: fieldsOf(each, firstDay) },
    };
  });
  return { ...calendar, days, variants };
}
