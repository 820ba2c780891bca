import { describe, expect, test } from 'vitest';
import { feed } from './schedule.ts';
import { learnGuide, readGuide } from '../reader.ts';

const SHOWS = [
  { time: '18:00', title: 'Gulls' },
  { time: '19:30', title: 'Foghorn' },
  { time: '21:00', title: 'Tide Tables' },
  { time: '23:00', title: 'Slipway' },
];
const EVENING = SHOWS.map(({ time, title }) => `10T${time} ${title}`);
const open = (body) => feed(body, { date: '2026-06-10', timezone: 'UTC' });
const startsOf = (reading) =>
  (reading.records ?? []).map(({ start, title }) => `${start.slice(8, 16)} ${title}`);
const learn = (body) => startsOf(learnGuide(open(body)));
const hourOf = (time) => Number(time.slice(0, 2));

test.each([
  ['columns', { times: SHOWS.map(({ time }) => time), titles: SHOWS.map(({ title }) => title) }],
  [
    'rows under a header',
    [['Time', 'Host', 'Title'], ...SHOWS.map(({ time, title }) => [time, `Friends of ${title}`, title])],
  ],
  ['CSV', ['Start,Title,Genre', ...SHOWS.map(({ time, title }) => `${time},${title},Drama`)].join('\n')],
  ['lines of text', { lines: SHOWS.map(({ time, title }) => `${time} ${title}`) }],
  [
    'pm in a field of its own',
    SHOWS.map(({ time, title }) => ({ title, time: `${hourOf(time) - 12}${time.slice(2)}`, half: 'PM' })),
  ],
  [
    'clocks with an offset',
    SHOWS.map(({ time, title }) => ({ title, start: `${hourOf(time) - 3}${time.slice(2)}:00-03:00` })),
  ],
])('%s are learned and read again', (_, body) => {
  const learned = learnGuide(open(body));
  expect(startsOf(learned)).toEqual(EVENING);
  expect(startsOf(readGuide(open(body), JSON.parse(JSON.stringify(learned.recipe))))).toEqual(EVENING);
});

test.each([[[1, 3, 7]], [[1, 3, 0]], [['mon', 'wed', 'sun']]])(
  'weekdays %j are of the week asked for',
  (weekdays) => {
    const starts = learn(weekdays.flatMap((weekday) => SHOWS.map((show) => ({ weekday, ...show }))));
    expect([...new Set(starts.map((start) => start.slice(0, 2)))]).toEqual(['08', '10', '14']);
  },
);

test('the small hours may carry the date of the day that they end', () => {
  const body = [...SHOWS, { time: '00:30', title: 'Lamps Out' }].map(({ time, title }) => ({
    start: `2026-06-10 ${time}`,
    title,
  }));
  expect(learn(body).at(-1)).toBe('11T00:30 Lamps Out');
});

test('a list with one start for all its programmes takes their starts from their lengths', () => {
  expect(
    learn({ start: '2026-06-10T18:00:00Z', items: SHOWS.map(({ title }) => ({ title, duration: 3600 })) }),
  ).toEqual(['10T18:00 Gulls', '10T19:00 Foghorn', '10T20:00 Tide Tables', '10T21:00 Slipway']);
});

describe('a single record', () => {
  const start = '2026-06-10T18:00:00Z';
  test.each([
    [
      'inside its query',
      {
        title: 'EPG',
        from: '2026-06-10T00:00:00Z',
        to: '2026-06-11T00:00:00Z',
        data: [{ name: 'Gulls', start }],
      },
    ],
    ['whose title is that of the episode', [{ show: 'Gulls', title: 'The Long Flight', start }]],
    [
      'with an epoch time for its date',
      [{ date: Date.UTC(2026, 5, 10) / 1000, time: '18:00', title: 'Gulls' }],
    ],
    ['with an interval', [{ slot: `${start}/2026-06-10T19:00:00Z`, title: 'Gulls' }]],
    ['with frames after its seconds', [{ startTime: '18000000', title: 'Gulls' }]],
  ])('%s', (_, body) => {
    expect(learn(body)).toEqual(['10T18:00 Gulls']);
  });
});

test.each(['name', 'episodeTitle'])(
  'when the title is dropped, the %s beside it does not take its place',
  (key) => {
    const write = ({ time, title }) => ({
      start: `2026-06-10T${time}:00Z`,
      minutes: 60,
      [key]: `Crew ${title.length} of the pier`,
    });
    const { recipe } = learnGuide(open(SHOWS.map((show) => ({ ...write(show), title: show.title }))));
    expect(readGuide(open(SHOWS.map(write)), recipe).status).toBe('broken');
  },
);

describe('starts that are counted from a base', () => {
  const minutesFromSix = (time) => (hourOf(time) - 6) * 60 + Number(time.slice(3));

  test.each([1, 60, 60_000])('in units of which a minute has %i', (perMinute) => {
    const events = SHOWS.map(({ time, title }) => ({ offset: minutesFromSix(time) * perMinute, title }));
    expect(learn({ baseTime: '2026-06-10T06:00:00Z', events })).toEqual(EVENING);
  });

  test('that stands beside the channels', () => {
    const events = SHOWS.map(({ time, title }) => ({ startOffset: minutesFromSix(time) * 60, title }));
    expect(learn({ startTime: '2026-06-10T06:00:00Z', channels: [{ name: 'One', events }] })).toEqual(
      EVENING,
    );
  });

  test('the offset of a zone is no such count', () => {
    const events = SHOWS.map(({ title }) => ({ utcOffset: 120, title }));
    expect(learn({ baseTime: '2026-06-10T06:00:00Z', events })).not.toContain('10T08:00 Gulls');
  });
});

test.each([0, 2])('"now" and "next" join the list beside them, which opens with programme %i', (first) => {
  const shows = SHOWS.map(({ time, title }) => ({ start: `2026-06-10T${time}:00Z`, title }));
  expect(learn({ now: shows[0], next: shows[1], later: shows.slice(first) })).toEqual(EVENING);
});

test('the start of a recording is not that of the programme', () => {
  const shows = SHOWS.map(({ time, title }) => {
    const early = Date.parse(`2026-06-10T${time}:00Z`) / 1000 - 300;
    return { recordStart: early, recordEnd: early + 6000, start: `2026-06-10 ${time}`, title };
  });
  expect(learn(shows)).toEqual(EVENING);
});
