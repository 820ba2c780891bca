import { openContent } from '../../../../src/reader/page/open.ts';
import { learnGuide } from '../reader.ts';

const DATE = '2026-06-10';

/** A page with the chrome that real ones have, clock times included. */
export function site(main, title = 'Harbour One | TV guide') {
  return `<!doctype html><meta charset="utf-8"><title>${title}</title>
    <nav><a href="/">Home</a> <a href="/watch">Watch</a> <a href="/help">Help</a></nav>
    <main>${main}</main>
    <footer><p>Phone us on weekdays, 09:00–17:30.</p><p>© 2026</p></footer>`;
}

export function open(html, page = {}) {
  const body = new TextEncoder().encode(html);
  return openContent({ body, url: 'https://harbour.example/guide', date: DATE, timezone: 'UTC', ...page });
}

export function learn(main, page, hints) {
  return learnGuide(open(site(main), page), hints);
}

/** Fills a template once for each line of "a|b|c". */
export function each(lines, template) {
  return lines.map((line) => template(...line.split('|'))).join('\n');
}

export function items(lines) {
  return `<ul>${each(lines, (time, title) => `<li><span>${time}</span> <a href="/p">${title}</a></li>`)}</ul>`;
}

export function table(lines, headers = '') {
  const cells =
    (tag) =>
    (...texts) =>
      `<tr>${texts.map((text) => `<${tag}>${text}</${tag}>`).join('')}</tr>`;
  return `<table>${headers && each([headers], cells('th'))}${each(lines, cells('td'))}</table>`;
}

const recordsOf = (learned) => learned.records ?? [];
const short = (instant) => instant?.slice(8, 16).replace('T', ' ') ?? '?';

/** "10 20:00 Title": the day of the month, the time in UTC and the title. */
export const starts = (learned) => recordsOf(learned).map(({ start, title }) => `${short(start)} ${title}`);
export const spans = (learned) =>
  recordsOf(learned).map(({ start, stop, title }) => `${short(start)} to ${short(stop)} ${title}`);
export const channels = (learned) =>
  recordsOf(learned).map(({ channel, start, title }) => `${channel}: ${short(start)} ${title}`);
