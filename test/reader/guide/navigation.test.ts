import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findDays } from '../../../src/reader/guide/navigation/days.ts';
import { findGuideNavigation } from '../../../src/reader/guide/navigation/navigation.ts';
import { fillTemplate } from '../../../src/reader/guide/navigation/template.ts';
import { parseDay } from '../../../src/values/day.ts';

const SITE = 'https://tv.example';
/** A Wednesday. */
const calendar = { today: parseDay('2026-06-10')!, zone: 'UTC' };

function pageAt(path: string, body: string) {
  return {
    url: SITE + path,
    body: Buffer.from(`<!doctype html><meta charset="utf-8"><title>Alto TV guide</title>${body}`),
  };
}

function offerAt(path: string, body: string, { channels = ['Alto'], today = calendar.today } = {}) {
  const programmes = channels.map((channel) => ({ channel, start: '', stop: null, title: 'Breakfast' }));
  return findGuideNavigation(pageAt(path, body), programmes, SITE + path, { ...calendar, today });
}

/** Entries are "address label". */
function menu(...entries: string[]) {
  const items = entries.map((entry) => entry.replace(/(\S+) (.*)/, '<li><a href="$1">$2</a></li>'));
  return `<ul>${items.join('')}</ul>`;
}

describe('channels', () => {
  const listed = (path: string, body: string) =>
    offerAt(path, body).channels.map(
      ({ name, url, fields }) => `${name} ${url?.replace(SITE, '') ?? fields![0]!.value}`,
    );

  test.each([
    [
      'links',
      '/channel/alto',
      menu('/channel/alto Alto', '/channel/brio?utm_source=menu Brio', '/channel All channels'),
      ['Alto /channel/alto', 'Brio /channel/brio'],
    ],
    [
      'links that leave out the page’s own',
      '/channel/1',
      menu('/channel/2 Brio TV', '/channel/3 Coda TV'),
      ['Alto /channel/1', 'Brio TV /channel/2', 'Coda TV /channel/3'],
    ],
    [
      'links with the day',
      '/alto/2026-06-10',
      menu('/alto/2026-06-10 Alto', '/brio/2026-06-10 Brio'),
      ['Alto /alto/{date}', 'Brio /brio/{date}'],
    ],
    [
      'logos alone',
      '/g?c=1',
      menu('?c=1 <img src=1.png alt=Alto>', '?c=2 <img src=2.png alt="Brio logo">'),
      ['Alto /g?c=1', 'Brio /g?c=2'],
    ],
    [
      'a menu of addresses',
      '/tv/alto',
      '<select id=channels><option value=/tv/alto>Alto<option value=/tv/brio>Brio</select>',
      ['Alto /tv/alto', 'Brio /tv/brio'],
    ],
    [
      'a menu with no form',
      '/tv/A1',
      '<select class=station><option value=A1 selected>Alto<option value=B2>Brio</select>',
      ['Alto /tv/A1', 'Brio /tv/B2'],
    ],
    [
      'radio buttons',
      '/g',
      '<form><label><input type=radio name=channel value=a checked>Alto</label><label><input type=radio name=channel value=b>Brio</label></form>',
      ['Alto a', 'Brio b'],
    ],
    [
      'links that say “guide”',
      '/channel/1',
      menu('/channel/1 Alto', '/channel/2 TV guide Brio'),
      ['Alto /channel/1', 'Brio /channel/2'],
    ],
    [
      'two of one name',
      '/channel/1',
      menu('/channel/1 Alto', '/channel/2 Brio', '/channel/3 Brio'),
      ['Alto /channel/1', 'Brio /channel/2', 'Brio (2) /channel/3'],
    ],
  ])('are found in %s', (_, path, body, expected) => {
    expect(listed(path, body)).toEqual(expected);
  });

  test('come with their numbers and logos', () => {
    const body = menu('/channel/a 101 Alto', '/channel/b <img src=/b.svg> 102 Brio', '/channel/c 5 Star');
    expect(offerAt('/channel/a', body).channels.slice(1)).toEqual([
      { name: 'Brio', number: '102', logo: `${SITE}/b.svg`, url: `${SITE}/channel/b` },
      { name: '5 Star', url: `${SITE}/channel/c` },
    ]);
  });

  test.each([
    [
      'the site’s sections',
      '/schedule',
      menu('/schedule Schedule', '/news News', '/live-tv Live TV', '/contact Contact'),
    ],
    ['genres', '/channel/alto', menu('/channel/film Film', '/channel/sport Sport', '/channel/kids Kids')],
    [
      'programmes',
      '/channel/alto',
      menu('/show/1 <img src=1.jpg>Breakfast', '/show/2 <img src=2.jpg>Quiz 2'),
    ],
    ['time zones', '/g', '<form><select name=tz><option selected>Eastern<option>Pacific</select></form>'],
    [
      'other sites',
      '/channel/alto',
      menu('/channel/alto Alto', 'https://other.example/channel/brio Brio TV'),
    ],
    [
      'a form that logs in',
      '/g',
      '<form method=post><input type=password name=p><select name=channel><option selected>Alto<option>Brio TV</select></form>',
    ],
  ])('are not %s', (_, path, body) => {
    expect(listed(path, body)).toEqual([]);
  });

  test('are not offered by a page that has several', () => {
    const body = menu('/channel/alto Alto', '/channel/brio Brio TV');
    expect(offerAt('/channel/all', body, { channels: ['Alto', 'Brio TV'] }).channels).toEqual([]);
  });
});

describe('days', () => {
  const ahead = (path: string, body: string) => {
    const { links } = findDays(pageAt(path, body), calendar);
    return Object.fromEntries(
      [...links].map(([day, { url }]) => [day - calendar.today, url.replace(SITE, '')]),
    );
  };

  test.each([
    [
      'words',
      '/tv/heute',
      menu('/tv/gestern Gestern', '/tv/morgen Morgen', '/tv/übermorgen Übermorgen'),
      { '-1': '/tv/gestern', 1: '/tv/morgen' },
    ],
    [
      'arrows',
      '/tv/2026-06-10',
      menu('/tv/2026-06-09 ‹', '/tv/2026-06-11 ›'),
      { '-1': '/tv/2026-06-09', 1: '/tv/2026-06-11' },
    ],
    ['one dated arrow', '/tv', menu('/tv?date=2026-06-11 Next'), { 1: '/tv?date=2026-06-11' }],
    [
      'a script call',
      '/tv',
      `<button onclick="location.href='/tv?p=7'" class="next-day">›</button>`,
      { 1: '/tv?p=7' },
    ],
    [
      'a week that began on Monday',
      '/tv?d=3',
      menu('?d=1 Mon', '?d=2 Tue', '?d=3 Wed', '?d=4 Thu'),
      { '-2': '/tv?d=1', 0: '/tv?d=3', 1: '/tv?d=4' },
    ],
    [
      'short weekdays in the address',
      '/tv?day=Wed',
      menu('?day=Wed Wed', '?day=Thu Thu', '?day=Fri Fri'),
      { 0: '/tv?day=Wed', 2: '/tv?day=Fri' },
    ],
  ])('are found in %s', (_, path, body, expected) => {
    expect(ahead(path, body)).toMatchObject(expected);
  });

  test.each([
    ['the weather’s', '/tv/alto', menu('/weather/2026-06-10 Today', '/weather/2026-06-11 Tomorrow')],
    ['those of all channels', '/tv?ch=5', menu('/tv?day=0 Today', '/tv?day=1 Tomorrow')],
    ['another channel’s', '/tv/alto', menu('/tv/brio/2026-06-10 Today', '/tv/brio/2026-06-11 Tomorrow')],
    ['showings', '/tv', menu('/tv/2026-06-11/quiz Thu 20:00', '/tv/2026-06-12/film Fri 21:00')],
    ['an archive', '/', menu('/2026-05-30 30 May', '/2026-06-02 2 June')],
    [
      'channels named like days',
      '/tv/1',
      menu('/tv/2 Thu 11', '/tv/3 Sun 14', '/tv/4 Brio', '/tv/5 Coda', '/tv/6 Duo'),
    ],
    ['the next page', '/tv', menu('/tv?page=2 Next')],
  ])('are not %s', (_, path, body) => {
    expect(ahead(path, body)).toEqual({});
  });

  test('the template of an address gives the site’s own address on any later day', async () => {
    const formats = [
      'YYYY-MM-DD',
      'DD.MM.YYYY',
      'MM-DD-YYYY',
      'YYYYMMDD',
      'YYMMDD',
      'YYYY/MM/DD',
      'D-mmmm-YYYY',
      'MM-DD',
    ];
    const days = fc.integer({ min: calendar.today, max: calendar.today + 1500 });
    // On 1 January and 2 February, an address alone does not show which number is the month.
    const todays = fc.oneof(days, fc.constantFrom(parseDay('2027-01-01')!, parseDay('2027-02-02')!));
    const fill = (template: string, day: number) =>
      fillTemplate(template, { ...calendar, day, values: new Map() });
    const property = fc.asyncProperty(
      fc.constantFrom(...formats),
      todays,
      days,
      async (format, today, later) => {
        const template = `/tv/{date:${format}}`;
        const links = menu(...[1, 2, 3].map((at) => fill(`${template} {date:DDD D MMM}`, today + at)));
        expect(fill(offerAt(fill(template, today), links, { today }).url, later)).toBe(
          SITE + fill(template, later),
        );
      },
    );
    await fc.assert(property, { seed: 15, numRuns: 80 });
  });
});
