import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { guideQuery } from '../../src/store/guide/query.ts';
import { searchGuide } from '../../src/tracker/guide/views.ts';

/** "10 20:15" is that day of June 2026, in UTC. */
export function at(time: string) {
  return Date.parse(`2026-06-${time.replace(' ', 'T')}:00Z`);
}

type Extras = { desc?: string; category?: string; 'sub-title'?: string; url?: string };
export type Show = [channel: string, start: string, minutes: number | null, title: string, extras?: Extras];

export function stamp(instant: number) {
  return `${new Date(instant).toISOString().slice(0, 19).replaceAll(/\D/g, '')} +0000`;
}

/** A channel is "Name", or "id=Name". */
export function xmltv(shows: Show[]) {
  const channels = [...new Set(shows.map(([channel]) => channel))].map((channel) => channel.split('='));
  const programmes = shows.map(([channel, start, minutes, title, extras = {}]) => {
    const stop = minutes === null ? '' : ` stop="${stamp(at(start) + minutes * 60_000)}"`;
    const children = Object.entries({ title, ...extras }).map(([tag, text]) => `<${tag}>${text}</${tag}>`);
    const id = channel.split('=')[0];
    return `<programme start="${stamp(at(start))}"${stop} channel="${id}">${children.join('')}</programme>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>\n<tv>',
    ...channels.map(
      ([id, name = id]) => `<channel id="${id}"><display-name>${name}</display-name></channel>`,
    ),
    ...programmes,
    '</tv>',
  ].join('\n');
}

/** More programmes than one batch holds: one an hour on each channel, from 10 June. */
export function manyShows(channels: number, title = 'Filler'): Show[] {
  return Array.from({ length: channels * 240 }, (_, index) => {
    const hour = index % 240;
    const start = `${10 + Math.floor(hour / 24)} ${String(hour % 24).padStart(2, '0')}:00`;
    return [`Channel ${Math.floor(index / 240)}`, start, 60, `${title} ${hour}`];
  });
}

/** Each name is a guide of its own. */
export function importShows(world, shows: Show[], name = 'guide.xml') {
  const path = join(world.folder, name);
  writeFileSync(path, xmltv(shows));
  const isKnown = world.store.guide.lineups.files().some((file) => file.name === name);
  return world.tracker.guide.importGuide(isKnown ? { path, update: name } : { path, as: 'new' });
}

export function hits(world, query = {}, limit = 100) {
  return searchGuide(world.store, guideQuery.parse({ timezone: 'UTC', ...query }), world.now(), limit);
}

export function titles(world, query = {}) {
  return hits(world, query).map(({ title }) => title);
}

/** Each hit as "North 10 20:15 Title". */
export function lines(world, query = {}) {
  const time = (instant: number) => new Date(instant).toISOString().slice(8, 16).replace('T', ' ');
  return hits(world, query).map(({ channel, start, title }) => `${channel} ${time(start)} ${title}`);
}

export function alertsOf(world, type: string) {
  return world.store.alerts
    .latest()
    .filter((alert) => alert.type === type)
    .map(({ message }) => message);
}

/** A page that lists one channel's evening, and states no date. `link` gives each title's address. */
export function eveningPage(names: string[], { heading = 'North', link = (_index: number) => '' } = {}) {
  const rows = names.map((name, index) => {
    const title = link(index) ? `<a href="${link(index)}">${name}</a>` : name;
    return `<tr><td>${17 + index}:00</td><td>${title}</td></tr>`;
  });
  return `<!doctype html><meta charset="utf-8"><title>TV guide</title><h1>${heading}</h1><table>${rows.join('')}</table>`;
}

export const EVENING = [
  'Garden Hour',
  'Evening News',
  'Quiz Night',
  'Harbour Lights',
  'Late Film',
  'Night Owls',
];
