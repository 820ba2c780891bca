import { describe, expect, test } from 'vitest';
import { findCarriedHtml } from '../../../../src/reader/guide/forms/carried.ts';
import { essentials, evening, feed } from './schedule.ts';
import { learnGuide, readGuide } from '../reader.ts';

const one = evening('One');
const two = evening('Two');
const plain = ({ start, stop, title }) => ({ start, stop, title });
const recordsOf = (body, page?, hints?) => {
  const learned = learnGuide(feed(body, page), hints);
  return learned.status === 'ok' ? learned.records : [];
};
const sinceMidnight = (show) => (show.epoch - one[0].epoch) / 60 + 20 * 60;

describe('starts and titles', () => {
  test.each([
    [
      'keys of one letter',
      (s) => ({ a: s.id, b: s.about, c: s.genre, d: s.epoch + s.minutes * 60, e: s.epoch, f: s.title }),
    ],
    ['rows of cells', (s) => [s.id, s.epoch, s.minutes, s.title, s.about]],
    ['another language', (s) => ({ tytul: s.title, opis: s.about, godzina: s.clock })],
    ['keys run together', (s) => ({ channelname: 'One', showname: s.title, begintime: s.wall })],
    ['a date and a clock', (s) => ({ date: s.wall.slice(0, 10), time: s.clock, name: s.title })],
    [
      'a date at midnight and a clock',
      (s) => ({ startDate: `${s.wall.slice(0, 10)}T00:00:00`, startTime: s.clock, name: s.title }),
    ],
    ['a range of clocks', (s) => ({ time: `${s.clock} - 23:59`, programme: s.title })],
    ['a clock without its colon', (s) => ({ start: s.clock.replace(':', ''), title: s.title })],
    ['seconds from midnight', (s) => ({ start: sinceMidnight(s) * 60, title: s.title })],
    ['compact digits', (s) => ({ from: Number(s.wall.replaceAll(/\D/g, '')), title: s.title })],
    ['UTC told by the key', (s) => ({ start_utc: s.start.slice(0, 19), title: s.title })],
    [
      'a zone beside the time',
      (s) => ({ start: { date: s.start.slice(0, 19), timezone: 'UTC' }, title: s.title }),
    ],
    [
      'nested values',
      (s) => ({ slot: { begin: { seconds: s.epoch } }, show: { titles: [{ lang: 'en', value: s.title }] } }),
    ],
    [
      'other times beside the start',
      (s) => ({ updated: s.epoch - 500, recordingStart: s.epoch - 300, on: s.wall, title: s.title }),
    ],
    [
      'other names beside the title',
      (s) => ({
        start: s.start,
        genre: { name: s.genre },
        originalTitle: s.id,
        episodeTitle: s.about,
        name: s.title,
      }),
    ],
    [
      'a series name beside the episode title',
      (s, at) => ({ start: s.start, title: `Part ${at}`, seriesTitle: s.title }),
    ],
    [
      'a series name within the title',
      (s) => ({ start: s.start, title: s.title, seriesTitle: s.title.split(' ')[0] }),
    ],
    ['a title among the details', (s) => ({ start: s.start, kind: s.genre, details: { title: s.title } })],
    ['a clock on a placeholder date', (s) => ({ start: `1900-01-01T${s.clock}:00`, title: s.title })],
    [
      'one availability each',
      (s) => ({
        channelId: 4,
        about: { title: s.title },
        availabilities: [{ availabilityStart: s.start, availabilityEnd: s.stop }],
      }),
    ],
    [
      'a title beside the start, both wrapped',
      (s, at) => ({ name: `Part ${at}`, zz: { qq: { start: s.start, title: s.title } } }),
    ],
    ['dates of first showings', (s, at) => ({ airDate: `202${at}-06-09`, time: s.clock, title: s.title })],
    ['epoch microseconds', (s) => ({ start: s.epoch * 1e6, title: s.title })],
    ['odd separators', (s) => ({ start: s.wall.replaceAll(/\D/g, '-'), title: s.title })],
    ['tags and entities', (s) => ({ start: s.start, title: `<b>${s.title.replace(' ', '&#32;')}</b>` })],
    [
      'a title under either of two keys',
      (s, at) => ({ start: s.start, [at % 3 ? 'title' : 'movieName']: s.title }),
    ],
  ])('%s', (_, write) => {
    expect(essentials(recordsOf({ items: one.map(write) }))).toEqual(essentials(one));
  });

  test.each([
    ['parts of the day', { early: one.slice(0, 2).map(plain), late: one.slice(2).map(plain), count: 6 }],
    [
      'highlights beside the schedule',
      { tips: one.slice(1, 3).map((s) => ({ name: s.title, time: s.clock })), all: one.map(plain) },
    ],
    ['times as keys', Object.fromEntries(one.map((s) => [s.clock, { title: s.title }]))],
    [
      'times as keys of bare titles',
      { '2026-06-10': Object.fromEntries(one.map((s) => [s.clock, s.title])) },
    ],
    [
      'titles in a table of their own',
      {
        slots: one.map((s) => ({ start: s.start, programId: s.id })),
        programs: one.map(({ id, title }) => ({ id, title })),
      },
    ],
    [
      'airings under each show',
      { shows: one.map((s) => ({ title: s.title, airings: [{ start: s.start, end: s.stop }] })) },
    ],
    ['JSON in a string', { d: JSON.stringify(one.map(plain)) }],
    [
      'XML',
      `<day>${one.map((s) => `<item begin="${s.wall}"><name>${s.title}</name></item>`).join('')}</day>`,
    ],
    ['app state', `<p>Loading</p><script>window.state = {guide: ${JSON.stringify(one.map(plain))}}</script>`],
    [
      'an attribute for each programme',
      one.map((s) => `<div data-show='${JSON.stringify(plain(s))}'></div>`).join(''),
    ],
  ])('%s', (_, body) => {
    expect(essentials(recordsOf(body))).toEqual(essentials(one));
  });

  test('a date above the clocks wins over the day that was asked for', () => {
    const days = ['2026-06-11', '2026-06-12'];
    const body = days.map((day) => ({ day, list: one.map(({ clock, title }) => ({ clock, title })) }));
    expect(essentials(recordsOf(body))).toEqual(essentials(days.flatMap((day) => evening('One', day))));
  });

  test('clocks in no order stay on their day', () => {
    const body = [3, 1, 2, 0].map((at) => ({
      time: ['06:00', '11:00', '16:00', '21:00'][at],
      title: one[at].title,
    }));
    expect(recordsOf(body).map(({ start }) => start.slice(0, 10))).toEqual(Array(4).fill('2026-06-10'));
  });

  test("the feed's own zone is used when the user gives none", () => {
    const body = { timezone: 'Europe/Berlin', list: one.map((s) => ({ start: s.wall, title: s.title })) };
    expect(learnGuide(feed(body, { timezone: undefined }))).toMatchObject({
      records: essentials(one),
      timezone: { name: 'Europe/Berlin', from: 'page' },
    });
  });
});

test.each([
  ['minutes', (minutes) => minutes],
  ['seconds', (minutes) => minutes * 60],
  ['milliseconds', (minutes) => minutes * 60_000],
  ['ISO 8601', (minutes) => `PT${minutes}M`],
  ['a clock', (minutes) => new Date(minutes * 60_000).toISOString().slice(11, 19)],
])('a length in %s gives the last stop', (_, write) => {
  const body = one.map((s) => ({ start: s.start, title: s.title, x: write(s.minutes) }));
  expect(recordsOf(body).map(plain)).toEqual(one.map(plain));
});

describe('channels', () => {
  const both = [...one, ...two];
  const withId = both.map((s) => ({ ...plain(s), channelId: s.channel === 'One' ? 1 : 2 }));

  test.each([
    ['in the record', both.map((s) => ({ ...plain(s), station: { id: 7, name: s.channel } }))],
    ['in the parent', [one, two].map((list, id) => ({ id, n: list[0].channel, p: list.map(plain) }))],
    [
      'in the parent, by its id',
      [one, two].map((list, id) => ({
        id: `c-100${id}`,
        title: list[0].channel,
        items: list.map((s) => ({ ...plain(s), channel: { id: `c-100${id}` } })),
      })),
    ],
    ['in the key', { One: one.map(plain), Two: two.map(plain) }],
    [
      'in a list of channels',
      {
        events: withId,
        channels: [
          { id: 2, name: 'Two' },
          { id: 1, name: 'One' },
        ],
      },
    ],
    ['in a map of names', { events: withId, channels: { 1: 'One', 2: 'Two' } }],
  ])('%s', (_, body) => {
    expect(recordsOf(body)).toEqual(both.map((s) => ({ ...plain(s), channel: s.channel })));
  });

  test('nameless lists are kept apart', () => {
    const channels = recordsOf([one.map(plain), two.map(plain)]).map(({ channel }) => channel);
    expect([...new Set(channels)]).toEqual(['Channel 1', 'Channel 2']);
  });

  test('the recipe holds neither the channel nor the date', () => {
    const learned = learnGuide(feed({ data: { zorba: { '2026-06-10': one.map(plain) } } }));
    const later = evening('One', '2026-06-11');
    const verdict = readGuide(feed({ data: { alexis: { '2026-06-11': later.map(plain) } } }), learned.recipe);
    expect(verdict).toMatchObject({ status: 'ok', records: later.map(plain) });
  });
});

test('finds the details', () => {
  const body = one.map((s, at) => ({
    ...plain(s),
    image: `/stills/${at}.jpg`,
    link: `/show/${at}`,
    synopsis: s.about,
    genres: [s.genre],
    season: 2,
    episode: { number: at + 1, title: `Part ${at + 1}` },
  }));
  expect(recordsOf(body)[0]).toEqual({
    ...plain(one[0]),
    channel: null,
    episode: 'S2E1 Part 1',
    season: 2,
    episodeNumber: 1,
    episodeTitle: 'Part 1',
    category: 'News',
    description: one[0].about,
    url: 'https://site.example/show/0',
  });
});

test('reads schema.org events', () => {
  const scripts = one.map((s) => {
    const event = {
      '@type': 'BroadcastEvent',
      startDate: s.start,
      endDate: s.stop,
      publishedOn: { name: 'One' },
      workPerformed: { name: s.title },
    };
    return `<script type="application/ld+json">${JSON.stringify(event)}</script>`;
  });
  expect(recordsOf(scripts.join(''))).toEqual(one.map((s) => ({ ...plain(s), channel: 'One' })));
});

test('reads XMLTV, and takes missing stops from the next start', () => {
  const programmes = one.map(
    (s) =>
      `<programme start="${s.wall.replaceAll(/\D/g, '')}" channel="a"><title>${s.title}</title></programme>`,
  );
  const records = recordsOf(
    `<tv><channel id="a"><display-name>One</display-name></channel>${programmes.join('')}</tv>`,
  );
  expect(records[0]).toEqual({ ...plain(one[0]), channel: 'One' });
});

describe('hints', () => {
  const body = one.map((s) => ({
    title: s.title,
    other: `Die ${s.id} Schau`,
    start: s.start,
    later: s.epoch + 3600,
  }));

  test('choose the title and the start', () => {
    const fields = {
      title: { by: 'example', value: body[2].other },
      start: { by: 'jsonpath', path: '$[2].later' },
    };
    expect(recordsOf(body, {}, { fields })[0]).toMatchObject({
      title: body[0].other,
      start: '2026-06-10T19:00:00Z',
    });
  });

  test('a title that is not there is named in the error', () => {
    expect(() => recordsOf(body, {}, { fields: { title: { by: 'example', value: 'Absent' } } })).toThrow(
      'Absent',
    );
  });
});

describe('what is not a guide', () => {
  test.each([
    ['reviews', one.map((s, at) => ({ title: s.title, date: `2026-0${at + 1}-03T10:1${at}:27Z`, stars: 4 }))],
    ['news of the day', one.map((s) => ({ title: s.title, publishedAt: s.epoch + 17 }))],
    [
      'sale periods',
      one.map((s) => ({
        name: s.title,
        price: 9,
        startDate: '2026-06-01T00:00:00Z',
        endDate: '2026-06-30T00:00:00Z',
      })),
    ],
    [
      'one promotion in a page',
      `<p>Pan</p><script>sale = {"name":"Flash sale","start":"${one[0].start}","end":"${one[2].stop}"}</script>`,
    ],
    [
      'opening hours in a page',
      `<p>Shop</p><script>hours = ${JSON.stringify(['Monday', 'Tuesday', 'Friday'].map((name) => ({ name, start: '09:00', end: '13:00' })))}</script>`,
    ],
  ])('%s', (_, body) => {
    expect(learnGuide(feed(body)).status).toBe('empty');
  });

  test('says when the JSON is cut off, or the date is missing', () => {
    const body = JSON.stringify(one.map(({ clock, title }) => ({ clock, title })));
    expect(learnGuide(feed(body.slice(0, -9)))).toMatchObject({
      reason: expect.stringContaining('cut off'),
    });
    expect(learnGuide(feed(body, { date: undefined }))).toMatchObject({
      reason: expect.stringContaining('no date'),
    });
  });
});

test('HTML inside JSON is opened as a page, with its rows whole', () => {
  const html = findCarriedHtml(feed({ ok: true, rows: '<tr><td>20:15</td><td>Café</td></tr>' }));
  expect(html?.document.select('td').map((cell) => cell.textContent)).toEqual(['20:15', 'Café']);
  expect(findCarriedHtml(feed({ message: '<p>Nothing today</p>' }))).toBeUndefined();
});
