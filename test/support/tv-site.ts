import { createHash } from 'node:crypto';
import { listenOnLoopback } from '../../src/listen.ts';
import { onTestFinished } from 'vitest';
import { DAY } from '../../src/time-units.ts';

export const CHANNELS = ['North One', 'North Two', 'Isle TV', 'Film Dock'];
const TITLES = ['Breakfast', 'Garden Hour', 'Evening News', 'Quiz', 'Harbour Lights', 'Night Owls'];
const TIMES = ['06:00', '12:00', '18:00', '20:00', '23:00', '02:00'];

export const slugOf = (name: string) => name.toLowerCase().replaceAll(' ', '-');
export const isoOf = (day: number) => new Date(day * DAY).toISOString().slice(0, 10);
const format = (day: number, options: Intl.DateTimeFormatOptions, language = 'en-GB') =>
  new Date(day * DAY).toLocaleDateString(language, { ...options, timeZone: 'UTC' });
const short = (day: number) => format(day, { weekday: 'short', day: 'numeric' });
const weekday = (day: number) => format(day, { weekday: 'long' });
const token = (day: number) => createHash('md5').update(String(day)).digest('hex').slice(0, 12);
const range = (from: number, count: number) => Array.from({ length: count }, (_, at) => from + at);

interface DayStyle {
  /** What follows the channel's path. */
  suffix: (day: number, today: number) => string;
  /** The days that a page links to, with their labels. Its own day is shown as plain text. */
  strip: (day: number, today: number) => [number, string][];
}

const week =
  (label: (day: number, today: number) => string): DayStyle['strip'] =>
  (_, today) =>
    range(today - 1, 8).map((day) => [day, label(day, today)]);
const relative = (day: number, today: number) =>
  ['Yesterday', 'Today', 'Tomorrow'][day - today + 1] ?? weekday(day);

export const DAY_STYLES = {
  dates: { suffix: (day) => `/${isoOf(day)}`, strip: week(short) },
  'short dates': { suffix: (day) => `?d=${isoOf(day).slice(2).replaceAll('-', '')}`, strip: week(short) },
  offsets: { suffix: (day, today) => `?day=${day - today}`, strip: week(relative) },
  'offsets under German weekdays': {
    suffix: (day, today) => `?tag=${day - today + 1}`,
    strip: (_, today) => range(today, 7).map((day) => [day, format(day, { weekday: 'short' }, 'de')]),
  },
  weekdays: {
    suffix: (day) => `/${weekday(day).toLowerCase()}`,
    strip: (_, today) =>
      range(today, 7)
        .map((day) => [day, weekday(day)])
        .sort(([a], [b]) => ((a + 3) % 7) - ((b + 3) % 7)),
  },
  'dates with a token': { suffix: (day) => `/${isoOf(day)}_${token(day)}`, strip: week(short) },
  'next day': {
    suffix: (day) => `?p=${token(day)}`,
    strip: (day) => [
      [day - 1, '« Previous day'],
      [day + 1, 'Next day »'],
    ],
  },
} satisfies Record<string, DayStyle>;

/** A broadcast day from 06:00, which states no date. Its quiz is named for its channel and day. */
export function listing(channel: string, day: number) {
  const rows = TITLES.map((title, at) => {
    const name = title === 'Quiz' ? `Quiz ${channel} ${isoOf(day)}` : title;
    return `<li class="programme"><span class="time">${TIMES[at]}</span><h3 class="title">${name}</h3></li>`;
  });
  return `<h1>${channel}</h1><ul class="listing">${rows.join('')}</ul>`;
}

export function html(title: string, body: string) {
  const sections = ['Home', 'News', 'Sport', 'Contact'].map(
    (name) => `<a href="/${slugOf(name)}">${name}</a>`,
  );
  return new Response(`<!doctype html><title>${title}</title><header>${sections.join('')}</header>${body}`, {
    headers: { 'content-type': 'text/html; charset=utf-8' },
  });
}

/** A site with a page for each channel and day, which keeps time with `now`. `answers` overrule pages by path. */
export async function startTvSite(
  now: () => number,
  style: DayStyle = DAY_STYLES.dates,
  channels = CHANNELS,
) {
  const requests: string[] = [];
  const answers = new Map<string, () => Response>();
  const today = () => Math.floor(now() / DAY);
  const pathOf = (channel: string, day?: number) =>
    `/tv/${slugOf(channel)}${day === undefined ? '' : style.suffix(day, today())}`;
  const listener = await listenOnLoopback((request) => {
    const { pathname, search } = new URL(request.url);
    const path = pathname + search;
    requests.push(path);
    const overruled = answers.get(path) ?? answers.get(pathname.split('/').slice(0, 3).join('/'));
    if (overruled) return overruled();
    const channel = channels.find((name) => pathname.split('/')[2] === slugOf(name));
    const days = [...range(today(), 8), ...range(today() - 800, 800)];
    const day =
      channel && (path === pathOf(channel) ? today() : days.find((each) => pathOf(channel, each) === path));
    if (!channel || !day) return new Response('Not found', { status: 404 });
    const menu = channels.map(
      (name) => `<a href="${pathOf(name)}"><img src="/logos/${slugOf(name)}.png" alt=""> ${name}</a>`,
    );
    const strip = style
      .strip(day, today())
      .map(([each, label]) =>
        each === day ? `<b>${label}</b>` : `<a href="${pathOf(channel, each)}">${label}</a>`,
      );
    return html(
      `${channel} TV guide`,
      `<nav>${menu.join('')}</nav><div>${strip.join(' ')}</div>${listing(channel, day)}`,
    );
  });
  onTestFinished(listener.close);
  /** The address of a channel, or of its day that is `ahead` of today. */
  const address = (channel: string, ahead?: number) =>
    new URL(pathOf(channel, ahead === undefined ? undefined : today() + ahead), listener.url).href;
  return { address, answers, requests };
}
