import { expect, test } from 'vitest';
import { compareEpisodes, firstShowings, seriesKey, type Showing } from '../../src/store/guide/identity.ts';
import { HOUR } from '../../src/time-units.ts';

function showing(fields: Partial<Showing>, hours = 0): Showing {
  const blank = { episode: null, season: null, episodeNumber: null, episodeTitle: null, episodeId: null };
  const times = { start: hours * HOUR, ends: (hours + 2) * HOUR };
  return {
    channelId: 1,
    title: 'Dune',
    category: null,
    year: null,
    airing: null,
    ...blank,
    ...times,
    ...fields,
  };
}

test.each([
  ['Law & Order', 'LAW AND ORDER (new)', true],
  ['Spider-Man', 'Spider Man [HD]', true],
  ['The Simpsons', 'Simpsons - S12E3', true],
  ['Tatort', 'Tatort (Wh.)', true],
  ['Café Society', 'Live: Cafe Society (2016)', true],
  ['ニュース7', 'ニュース７', true],
  ['New Tricks', 'Tricks', false],
  ['Law & Order', 'Law & Order: SVU', false],
  ['Rocky 2', 'Rocky 3', false],
  ['Deep 5', 'Deep 6', false],
  ['?', '!', false],
])('%s and %s are one series: %s', (one, other, isSame) => {
  expect(seriesKey(one) === seriesKey(other)).toBe(isSame);
});

test.each([
  [{ episode: 'S2E5 The Letter' }, { episode: 'Series 2, Episode 5' }, 'same'],
  [{ episode: 'S2E5 The Letter' }, { episode: 'Letter' }, 'same'],
  [{ episode: 'S2E5 The Letter' }, { episode: 'Folge 17: The Letter' }, 'same'],
  [{ episode: 'S2E5 The Letter' }, { episode: 'S2026E113 The Letter' }, 'same'],
  [{ episode: 'S2E5' }, { title: 'Dune (5/8)' }, 'same'],
  [{ episode: 'S2E5 Highlights' }, { episode: 'S2E6 Highlights' }, 'different'],
  [{ episode: 'S2E5' }, { episode: 'S3E5' }, 'different'],
  [{ episode: 'Pilot', episodeId: 'EP1' }, { episode: 'Pilot', episodeId: 'EP2' }, 'different'],
  [{ episode: 'S2E5' }, { episode: 'The Letter' }, 'unknown'],
  [{ episode: 'TBA' }, { episode: 'TBA' }, 'unknown'],
  [{ episode: 'Series 3' }, { episode: 'Series 3' }, 'unknown'],
  [{ year: 2026 }, { year: 2026 }, 'unknown'],
  [{ category: 'Film', year: 2021 }, {}, 'same'],
  [{ category: 'Film', year: 2021 }, { title: 'Dune (1984)' }, 'different'],
])('%j and %j are %s', (one, other, expected) => {
  expect([
    compareEpisodes(showing(one), showing(other)),
    compareEpisodes(showing(other), showing(one)),
  ]).toEqual([expected, expected]);
});

test('with no episode, each showing on a channel is an edition, which other channels and marked repeats share', () => {
  const showings = [
    showing({}, 18),
    showing({ channelId: 2 }, 19),
    showing({}, 22),
    showing({ airing: 'repeat' }, 26),
    showing({ channelId: 2 }, 42),
  ];
  expect(firstShowings(showings).map(({ start }) => start / HOUR)).toEqual([18, 22, 42]);
});

test('a slogan in the place of the episode does not make a daily programme one episode', () => {
  const daily = (fields) =>
    [0, 24, 48, 72, 96].map((hours) => showing({ episode: 'The latest news', ...fields }, hours));
  expect(firstShowings(daily({ airing: 'new' }).slice(0, 2))).toHaveLength(2);
  expect(firstShowings(daily({}))).toHaveLength(5);
  expect(firstShowings(daily({}).slice(0, 3))).toHaveLength(1);
});
