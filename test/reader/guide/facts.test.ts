import { describe, expect, test } from 'vitest';
import { readProgrammeDetails } from '../../../src/reader/guide/details.ts';
import { parseEpisodeText } from '../../../src/reader/guide/fields/episode.ts';
import { learn } from '../../../src/reader/learn.ts';
import { openContent } from '../../../src/reader/page/open.ts';

const SITE = 'https://tv.example';
const TITLES = ['Breakfast', 'News at Noon', 'Garden Hour', 'Harbour Lights', 'Quiz Night', 'Night Owls'];
const pageOf = (text: string) => ({
  body: Buffer.from(text),
  url: `${SITE}/channel/alto`,
  date: '2026-06-10',
  timezone: 'UTC',
});

/** The second programme of a page, each of whose rows ends in `more`. */
function shown(more: string | ((at: number) => string), heading = '<h1>Alto</h1>') {
  const rows = TITLES.map(
    (title, at) =>
      `<li class="programme"><span class="time">${10 + at}:00</span><h3 class="title">${title}</h3>${typeof more === 'string' ? more : more(at)}</li>`,
  );
  return learn(
    pageOf(`<!doctype html><title>Alto TV listings</title>${heading}<ul>${rows.join('')}</ul>`),
    'guide',
  ).records[1];
}

function fed(more: object, channel: object = {}) {
  const events = TITLES.map((title, at) => ({ title, start: `2026-06-10T${10 + at}:00:00Z`, ...more }));
  return learn(pageOf(JSON.stringify({ channels: [{ id: 100, name: 'Alto', ...channel, events }] })), 'guide')
    .records[1];
}

const BARE = {
  channel: 'Alto',
  start: '2026-06-10T11:00:00Z',
  stop: '2026-06-10T12:00:00Z',
  title: 'News at Noon',
};
const actors = (...names: string[]) => names.map((name) => ({ role: 'actor', name }));

test.each([
  ['Series 3, Episode 1: Chapter 1', 3, 1, 'Chapter 1'],
  ['Episode 4, Series 2', 2, 4, undefined],
  ['S2 E4 The Letter', 2, 4, 'The Letter'],
  ['2x04 - The Letter', 2, 4, 'The Letter'],
  ['Episode 3 of 10', undefined, 3, undefined],
  ['Folge 12/26: Der Brief', undefined, 12, 'Der Brief'],
  ['The 39 Steps', undefined, undefined, 'The 39 Steps'],
])('the episode “%s” is taken apart', (text, season, episodeNumber, episodeTitle) => {
  expect(parseEpisodeText(text)).toEqual({ season, episodeNumber, episodeTitle });
});

describe('a page', () => {
  test('gives episode, genre, badge, picture and logo apart', () => {
    const row = (
      at: number,
    ) => `<img src="/still/${at}.jpg" alt=""><span class="episode">Series 3, Episode 1: Chapter 1</span>
      <span class="genre">Entertainment</span><span class="badge">New</span>`;
    expect(
      shown(row, '<h1><img src="/l/alto.svg" alt=""> Alto</h1><p class="channel-number">Channel 7</p>'),
    ).toEqual({
      ...BARE,
      episode: 'Series 3, Episode 1: Chapter 1',
      season: 3,
      episodeNumber: 1,
      episodeTitle: 'Chapter 1',
      category: 'Entertainment',
      isNew: true,
      picture: `${SITE}/still/1.jpg`,
      channelLogo: `${SITE}/l/alto.svg`,
      channelNumber: '7',
    });
  });

  test.each([
    ['<span class="badge">Repeat</span>', { isRepeat: true }],
    ['<span class="genre">Drama, Crime</span>', { category: 'Drama', categories: ['Drama', 'Crime'] }],
    [
      '<p><b>Cast:</b> Ada Marsh (Nell), Tom Reed</p><p>Director: Ivy Cole</p>',
      { people: [...actors('Ada Marsh', 'Tom Reed'), { role: 'director', name: 'Ivy Cole' }] },
    ],
    [
      '<p class="film-cast"><a href="/p/1">Ada Marsh</a> <a href="/p/2">Tom Reed</a></p>',
      { people: actors('Ada Marsh', 'Tom Reed') },
    ],
    ['<span class="year">1999</span><span class="age">6</span>', { year: 1999, rating: '6' }],
    ['<span>TV-14</span>', { rating: 'TV-14' }],
    ['<abbr>S2</abbr>, <abbr>Ep 4</abbr>', { season: 2, episodeNumber: 4 }],
  ])('gives what %s shows', (more, expected) => {
    expect(shown(more)).toMatchObject(expected);
  });

  test.each([
    ['marks out of ten', '<span class="rating">7</span>'],
    ['a number with no label', '<span>1999</span>'],
    ['one picture for all', '<img src="/genre/news.jpg">'],
    ['an icon', (at: number) => `<img src="/i/${at}.jpg" width="16" height="16">`],
    ['a sentence under a label', '<p>Cast: to be announced</p>'],
    ['two badges at odds', '<b>New</b> <b>Repeat</b>'],
  ])('gives nothing for %s', (_, more) => {
    const { description: _description, ...rest } = shown(more);
    expect(rest).toEqual(BARE);
  });
});

test('a channel with only three titles keeps their pictures', () => {
  const rows = [0, 1, 2, 0, 1, 2].map(
    (show, at) =>
      `<li><img src="/still/${show}.png"><span class="time">${10 + at}:00</span><h3 class="title">${TITLES[show]}</h3></li>`,
  );
  const { records } = learn(pageOf(`<title>TV guide</title><ul>${rows.join('')}</ul>`), 'guide');
  expect(records[1].picture).toBe(`${SITE}/still/1.png`);
});

describe('a feed', () => {
  test('gives every field', () => {
    const event = {
      episodeTitle: 'Chapter 1',
      season: 3,
      episode: 1,
      genres: [
        { id: 4, name: 'Drama' },
        { id: 9, name: 'Crime' },
        { id: 2, name: 'Mystery' },
      ],
      image: { url: '//img.example/s.jpg' },
      isRepeat: true,
      rating: '12',
      productionYear: 2019,
      cast: ['Ada Marsh', 'Tom Reed', 'Una Bell'],
      credits: [
        { role: 'Director', person: { name: 'Ivy Cole' } },
        { role: 'Caterer', name: 'Al Fry' },
      ],
    };
    expect(fed(event, { number: 11, logo: 'https://img.example/alto.png' })).toEqual({
      ...BARE,
      episode: 'S3E1 Chapter 1',
      season: 3,
      episodeNumber: 1,
      episodeTitle: 'Chapter 1',
      category: 'Drama',
      categories: ['Drama', 'Crime', 'Mystery'],
      picture: 'https://img.example/s.jpg',
      isRepeat: true,
      rating: '12',
      year: 2019,
      people: [...actors('Ada Marsh', 'Tom Reed', 'Una Bell'), { role: 'director', name: 'Ivy Cole' }],
      channelLogo: 'https://img.example/alto.png',
      channelNumber: '11',
    });
  });

  test.each([
    { rating: 8 },
    { imdbRating: 14 },
    { willRepeat: true, repeat: false },
    { actors: ['PER170727'] },
    { image: '/cdn/s.jpg' },
    { image: 'https://img.example/{size}/s.jpg' },
    { year: 2026, month: 6 },
  ])('gives nothing for %j', (more) => {
    expect(fed(more)).toEqual(BARE);
  });

  test('takes no subcategory for an episode', () => {
    expect(fed({ category: 'Sport', subCategory: 'Rowing' })).toEqual({
      ...BARE,
      category: 'Sport',
      categories: ['Sport', 'Rowing'],
    });
  });
});

describe('a programme’s own page', () => {
  const read = (text: string) => readProgrammeDetails(openContent(pageOf(text)));

  test('gives its structured data', () => {
    const data = {
      '@type': 'TVEpisode',
      name: 'The Letter',
      partOfSeries: { name: 'Foghorn' },
      episodeNumber: 4,
      genre: ['Drama', 'Crime'],
      actor: [{ '@type': 'Person', name: 'Ada Marsh' }],
      contentRating: 'PG',
      image: `${SITE}/s.jpg`,
      datePublished: '2026-06-10',
    };
    expect(
      read(`<script type="application/ld+json">${JSON.stringify(data)}</script><h1>Foghorn</h1>`),
    ).toEqual({
      episode: 'E4',
      episodeNumber: 4,
      episodeTitle: 'The Letter',
      category: 'Drama',
      categories: ['Drama', 'Crime'],
      people: actors('Ada Marsh'),
      rating: 'PG',
      picture: `${SITE}/s.jpg`,
    });
  });

  test('gives its labels, and not those of the programmes that it recommends', () => {
    const page = `<meta property="og:image" content="/s.jpg"><h1>Foghorn</h1><dl><dt>Year</dt><dd>1999</dd><dt>Cast</dt><dd>Ada Marsh</dd></dl>
      <h2>You may also like</h2><p>Director: Ivy Cole</p>`;
    expect(read(page)).toEqual({ year: 1999, people: actors('Ada Marsh'), picture: `${SITE}/s.jpg` });
  });
});
