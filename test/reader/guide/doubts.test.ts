import { describe, expect, test } from 'vitest';
import { UNSURE } from '../../../src/index.ts';
import { mayHoldGuide } from '../../../src/reader/guide/screening.ts';
import { evening, feed } from './feed/schedule.ts';
import { each, items, learn, open, site, starts } from './listing/pages.ts';
import { learnGuide, readGuide } from './reader.ts';

const SHOWS = ['18:00|Gulls', '19:00|Foghorn', '20:00|Tide Tables', '21:30|Slipway', '23:00|Net Menders'];
const OTHER = ['18:00|Driftwood', '19:15|Moorings', '20:00|Low Water', '21:30|Ballast'];
const daysOf = (reading) => [...new Set(starts(reading).map((line) => line.slice(0, 2)))].map(String).sort();

describe('two bare numbers', () => {
  test.each(['<p>8.13</p>', '<h2>6.12</h2>', '<span>11/6</span>', '<b>6-9</b>', '<p>v 6.14</p>'])(
    'above a guide do not move it: %s',
    (above) => expect(daysOf(learn(above + items(SHOWS)))).toEqual(['10']),
  );

  test('between its rows or beside each do not move it', () => {
    expect(daysOf(learn(`${items(SHOWS.slice(0, 3))}<p>6.12</p>${items(SHOWS.slice(3))}`))).toEqual(['10']);
    const rated = each(SHOWS, (time, title) => `<div><b>${time}</b><h3>${title}</h3><i>6/12</i></div>`);
    expect(daysOf(learn(rated))).toEqual(['10']);
  });

  test('are dates where they follow one another', () => {
    expect(daysOf(learn(`<h3>11.06</h3>${items(SHOWS)}<h3>12.06</h3>${items(OTHER)}`))).toEqual(['11', '12']);
  });
});

test.each([
  'Monday to Friday',
  'Mon–Fri',
  'Montag bis Freitag',
  'De lunes a viernes',
  'Du lundi au vendredi',
])('"%s" is five days', (heading) =>
  expect(daysOf(learn(`<h3>${heading}</h3>${items(SHOWS)}`))).toEqual(['08', '09', '10', '11', '12']),
);

describe('with no zone given', () => {
  const readAt = (url, top = '') => learnGuide(open(top + site(items(SHOWS)), { url, timezone: undefined }));

  test.each([
    ['https://harbour.example.jp/guide', '', 'Asia/Tokyo', 'country'],
    ['https://harbour.example.co.uk/guide', '<html lang="de">', 'Europe/London', 'country'],
    ['https://harbour.example.tv/guide', '<html lang="pt-BR">', 'America/Sao_Paulo', 'language'],
    ['https://harbour.example/guide', '<html lang="fi">', 'Europe/Helsinki', 'language'],
  ])('%s %s is read in %s, as a guess', (url, top, name, from) => {
    const learned = readAt(url, top);
    expect(learned.timezone).toEqual({ name, from });
    expect(learned.confidence).toBeLessThan(UNSURE);
  });

  test('American English says nothing of the country', () => {
    expect(readAt('https://harbour.example/guide', '<html lang="en-US">').timezone.from).toBe('machine');
  });

  test("the zone in the page's data is no guess", () => {
    const learned = readAt(
      'https://harbour.example.de/guide',
      '<script>config = {"timeZone":"Asia/Tokyo"}</script>',
    );
    expect(starts(learned)[0]).toBe('10 09:00 Gulls');
    expect(learned.confidence).toBeGreaterThan(UNSURE);
  });

  test('a later check keeps the guess, and its doubt', () => {
    const { recipe } = readAt('https://harbour.example/guide', '<html lang="fi">');
    const verdict = readGuide(open(`<html lang="ja">${site(items(OTHER))}`, { timezone: undefined }), recipe);
    expect(verdict).toMatchObject({ status: 'ok', timezone: { name: 'Europe/Helsinki' } });
    expect(verdict.confidence).toBeLessThan(UNSURE);
  });
});

describe('a later check', () => {
  const write = ({ start, title, about }) => ({ start, title, about });
  const { recipe, confidence } = learnGuide(feed(evening().map(write)));
  const readAfter = (change) =>
    readGuide(feed(evening('Two').map((show, at) => ({ ...write(show), ...change(show, at) }))), recipe);

  test('is less sure when a record cannot be read', () => {
    expect(readAfter(() => ({})).confidence).toBe(confidence);
    expect(readAfter((_, at) => (at === 2 ? { title: null } : {})).confidence).toBeLessThan(UNSURE);
  });

  test.each([
    ['become one text', () => ({ title: 'Watch now' })],
    ['change places with the descriptions', ({ title, about }) => ({ title: about, about: title })],
  ])('is not ok when the titles %s', (_, change) => {
    expect(readAfter(change).status).not.toBe('ok');
  });

  test('is not ok when titles change places with hosts that come round', () => {
    const cards = (lines, isSwapped) =>
      each(lines, (time, title) => {
        const texts = [title, time < '20' ? 'Ann Lee' : 'Bo Dahl'];
        return `<div><i>${time}</i><h3>${texts[Number(isSwapped)]}</h3><p>${texts[Number(!isSwapped)]}</p></div>`;
      });
    expect(readGuide(open(site(cards(OTHER, true))), learn(cards(SHOWS, false)).recipe).status).not.toBe(
      'ok',
    );
  });
});

test('an episode, a genre and a badge in one line are told apart', () => {
  const row = (time, title) =>
    `<li><time>${time}</time><h3>${title}</h3><p><span>Series 3, Episode 1: Low Tide</span> <span>Drama</span> <span>New</span></p></li>`;
  expect(learn(`<ul>${each(SHOWS, row)}</ul>`).records[0]).toMatchObject({
    title: 'Gulls',
    season: 3,
    episodeNumber: 1,
    episodeTitle: 'Low Tide',
    category: 'Drama',
    isNew: true,
  });
});

describe('a long page that does not call itself a guide', () => {
  const isSearched = (main) =>
    mayHoldGuide(
      open(site('<p>Pans</p>'.repeat(100) + main, 'Harbour'), { url: 'https://harbour.example/' }),
    );

  test('is searched if its times or those in its data follow one another', () => {
    expect(isSearched(items(SHOWS))).toBe(true);
    expect(isSearched(`<script>shows = ${JSON.stringify(evening())}</script>`)).toBe(true);
  });

  test('is not searched for its opening hours or the lengths of its videos', () => {
    expect(
      isSearched(
        items(['Monday|09:00–17:00', 'Tuesday|09:00–17:00', 'Friday|09:00–18:00', 'Sunday|10:00–16:00']),
      ),
    ).toBe(false);
    expect(isSearched(items(['1:23|Unboxing', '4:07|Review', '5:02|Setup', '8:28|Test']))).toBe(false);
  });
});

test.each([[['One']], [['One', 'Two']]])(
  'a feed with no titles is not sure of its channels %j as such',
  (names) => {
    const lines = names.flatMap((name) => evening(name).map(({ start }) => `${name},${start}`));
    expect(learnGuide(feed(['Channel,Start', ...lines].join('\n'))).confidence ?? 0).toBeLessThan(UNSURE);
  },
);

test('a channel that one row spells in another way stays one channel', () => {
  const spellings = ['One', 'ONE', 'One.', 'Ｏｎｅ', 'One', 'One +1'];
  const { records } = learnGuide(
    feed(evening().map(({ start, title }, at) => ({ start, title, channel: spellings[at] }))),
  );
  expect(records.map(({ channel }) => channel)).toEqual([...Array(5).fill('One'), 'One +1']);
});

test('times of day that run on for days are unsure in data too', () => {
  const rows = Array.from({ length: 72 }, (_, at) => ({
    start: `${at % 24}:00`,
    title: `Gulls ${'aeiou'[at % 5]}`,
  }));
  expect(learnGuide(feed(rows)).confidence).toBeLessThan(UNSURE);
});

test('a channel that a feed lists twice does not run on into the next day', () => {
  const shows = ['00:00', '06:00', '12:00', '17:00', '22:00'].map((start, at) => ({
    start,
    title: SHOWS[at].slice(6),
  }));
  const { records } = learnGuide(
    feed({ channels: [1, 2].map(() => ({ name: 'One', shows })) }, { timezone: 'UTC' }),
  );
  expect(daysOf({ records })).toEqual(['10']);
});
