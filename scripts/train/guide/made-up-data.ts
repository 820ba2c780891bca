import type { Random } from '../random.ts';
import { type MadeUpPage, makeShows, makeWords, type Show, shuffle, toClock, toInstant } from './shows.ts';

type Member = [key: string, write: (show: Show) => unknown];

const toEpoch = (minutes: number): number => Date.parse(toInstant(minutes)) / 1000;
const TIMES = [toInstant, toInstant, toEpoch, toClock, (minutes: number) => toInstant(minutes).slice(0, 19)];
const TIME_KEYS = [
  ['start', 'end'],
  ['startTime', 'endTime'],
  ['from', 'to'],
  ['begin', 'stop'],
  ['time', 'until'],
  ['airing', 'off'],
];

function makeMembers(random: Random): Member[] {
  const write = random.pick(TIMES);
  const [start, stop] = random.pick(TIME_KEYS) as [string, string];
  const some = (chance: number, keys: string[], value: Member[1]): Member[] =>
    random.chance(chance) ? [[random.pick(keys), value]] : [];
  const named = (text: (show: Show) => string): Member[1] =>
    random.chance(0.25) ? (show) => ({ name: text(show) }) : text;
  // Where the series has a key of its own, "title" is the episode's.
  const titles: Member[] = random.chance(0.12)
    ? [
        [random.pick(['seriesTitle', 'show', 'seriesName', 'showName']), ({ title }) => title],
        ['title', ({ episode }) => episode],
      ]
    : [
        random.chance(0.15)
          ? [random.pick(['program', 'details', 'content']), ({ title }) => ({ title })]
          : [
              random.pick([
                'title',
                'title',
                'title',
                'name',
                'name',
                'programName',
                'programme',
                'eventTitle',
              ]),
              ({ title }) => title,
            ],
        ...some(
          0.3,
          ['episodeTitle', 'subtitle', 'episode', 'episodeName'],
          named(({ episode }) => episode),
        ),
        ...some(0.06, ['seriesTitle'], ({ title }) => title.split(' ')[0]),
      ];
  const members: Member[] = [
    [start, (show) => write(show.start)],
    ...some(0.6, [stop], (show) => write(show.start + show.length)),
    ...titles,
    ...some(
      0.5,
      ['description', 'synopsis', 'summary', 'text', 'headline'],
      ({ description }) => description,
    ),
    ...some(
      0.4,
      ['genre', 'category', 'type'],
      named(({ genre }) => genre),
    ),
    ...some(
      0.25,
      ['duration', 'length'],
      random.pick<Member[1]>([({ length }) => length, ({ length }) => `${toClock(length)}:00`]),
    ),
    ...some(
      0.3,
      ['channel', 'channelName', 'station'],
      named(({ channel }) => channel),
    ),
    ...some(0.2, ['originalTitle', 'shortName', 'director', 'host', 'imageTitle'], ({ person }) => person),
    ...some(
      0.15,
      ['updatedAt', 'created', 'recordingStart', 'catchupStart', 'paddedStart'],
      random.pick<Member[1]>([(show) => toEpoch(show.start - 5), () => toEpoch(-random.integer(0, 9000))]),
    ),
    ...some(0.1, ['date'], () => toInstant(0)),
    ...some(0.06, ['clips', 'segments', 'chapters'], (show) =>
      [1, 4, 6].map((ahead) => ({ title: makeWords(random, 1, 3), start: toEpoch(show.start + ahead) })),
    ),
  ];
  if (members.some(([key]) => key === 'title')) members.push(...some(0.15, ['name'], ({ person }) => person));
  if (random.chance(0.85)) return shuffle(random, members);
  // With keys that say nothing, the title comes before the other texts more often than not.
  const plain = members
    .slice(0, 7)
    .filter(([key]) => !/series|show|original|short|director|host|image|At$|.Start|created/.test(key));
  return (random.chance(0.3) ? shuffle(random, plain) : plain).map(([, value], at) => [
    String.fromCharCode(107 + at),
    value,
  ]);
}

/** Timed records that are no programmes: posts, offers or opening hours. */
function makeOtherRecords(random: Random): object[] {
  let minutes = 5 * random.integer(0, 180);
  const key = random.pick(['publishedAt', 'date', 'created', 'timestamp']);
  const step = random.pick([-1, 1]) * random.pick([90, 90, 90, 9000, 50_000]);
  // Posts may be scheduled for round times.
  const isRound = key !== 'timestamp' && random.chance(0.5);
  const wait = (): number => (isRound ? (step * random.integer(1, 6)) / 6 : step * random.next());
  const writePost = (): object => ({
    title: makeWords(random, 2, 8, false),
    [key]: toInstant((minutes += wait())),
  });
  const write = random.pick<(at: number) => object>([
    writePost,
    writePost,
    writePost,
    () => ({
      name: makeWords(random, 2, 5),
      price: 12,
      startDate: toInstant(-9 * 1440),
      endDate: toInstant(20 * 1440),
    }),
    (at) => ({ name: ['Monday', 'Wednesday', 'Friday', 'Sunday'][at % 4], start: '08:00', end: '17:00' }),
  ]);
  return Array.from({ length: random.integer(3, 9) }, (_, at) => write(at));
}

export function makeUpData(random: Random): MadeUpPage {
  const shows = random.chance(0.25)
    ? []
    : makeShows(random, random.chance(0.7) ? 1 : 3, random.pick([1, 2, 4, 6, 12]));
  const members = makeMembers(random);
  const write = (list: Show[]): object[] =>
    list.map((show) => Object.fromEntries(members.map(([key, value]) => [key, value(show)])));
  const key = random.pick(['items', 'events', 'programs', 'data', 'list']);
  const channels = [...Map.groupBy(shows, ({ channel }) => channel)];
  const form = random.next();
  const guide =
    form < 0.07
      ? { shows: shows.map(({ title, start }) => ({ title, airings: [{ start: toInstant(start) }] })) }
      : form < 0.12
        ? {
            slots: shows.map(({ start }, at) => ({ programId: at, start: toInstant(start) })),
            programs: shows.map(({ title }, id) => ({ id, title })),
          }
        : channels.length > 1 || form > 0.8
          ? {
              channels: channels.map(([name, list]) => ({
                [random.pick(['name', 'title'])]: name,
                start: toInstant(0),
                [key]: write(list),
              })),
            }
          : { title: makeWords(random, 1, 2), [key]: write(shows) };
  const others = shows.length === 0 || random.chance(0.15) ? makeOtherRecords(random) : [];
  const json = JSON.stringify({ ...guide, [random.pick(['posts', 'results', 'entries'])]: others });
  const isEmbedded = random.chance(0.2) && shows.length !== 1;
  const title = random.chance(shows.length > 0 ? 0.85 : 0.3) ? 'TV schedule' : 'Home';
  return {
    body: isEmbedded ? `<title>${title}</title><script type="application/json">${json}</script>` : json,
    url: 'https://made-up.example/',
    shows,
  };
}
