import { spawnSync } from 'node:child_process';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { GuideQuery } from '../../src/store/guide/query.ts';
import { Store } from '../../src/store/store.ts';
import { DAY, HOUR, MINUTE } from '../../src/time-units.ts';
import { searchGuide } from '../../src/tracker/guide/views.ts';
import { formatDay } from '../../src/values/day.ts';
import { startServer, TIDEMARK, tidemark } from '../command.ts';
import { CATEGORIES, COMMON_WORDS, inventedGuide, vocabulary } from '../invented-guide.ts';
import { type Figure, percentile, type Suite } from '../measure.ts';

const PROGRAMMES = 1_000_000;
/** The XMLTV tools would take minutes over all of it. They read a file in linear time, so rates are compared. */
const PEER_PROGRAMMES = 20_000;
const HITS = 100;
const TARGET_MS = 20;
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Undefined where the program is not installed. */
function peerRate(program: string, ...rest: string[]): number | undefined {
  const start = performance.now();
  const { error, status } = spawnSync(program, rest, { stdio: 'ignore' });
  return error || status !== 0 ? undefined : PEER_PROGRAMMES / ((performance.now() - start) / 1000);
}

/** A process of its own, so that its peak memory is this command's alone. */
function commandFigure(work: string, words: string[], catRate: number | undefined): Figure {
  const command = ['--import', REPORT_MEMORY, TIDEMARK, ...words];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8' });
  const rate = PROGRAMMES / ((performance.now() - start) / 1000);
  if (status !== 0) throw new Error(stderr);
  const megabytes = Number(stdout.trim().split('\n').at(-1)) / 1024;
  const peer = catRate
    ? `${(rate / catRate).toFixed(1)}× tv_cat’s ${catRate.toFixed(0)}`
    : 'tv_cat is missing';
  return {
    work,
    measured: `${rate.toFixed(0)} programmes/s, ${peer}; peak ${megabytes.toFixed(0)} MB`,
    target: '10× tv_cat, under 300 MB',
    met: catRate !== undefined && rate >= 10 * catRate && megabytes < 300,
  };
}

/** The whole feed, as a media centre fetches it from `tidemark serve`. */
async function feedFigure(data: string, catRate: number | undefined): Promise<Figure> {
  await using server = await startServer(data);
  const { url } = await tidemark<{ url: string }>(data, 'guide', 'feed');
  const start = performance.now();
  const response = await fetch(new URL(new URL(url).pathname, server.url));
  const answered = performance.now() - start;
  if (!response.ok) throw new Error(`The feed answered ${response.status}.`);
  await response.body!.pipeTo(new WritableStream());
  const rate = PROGRAMMES / ((performance.now() - start) / 1000);
  return {
    work: 'XMLTV feed',
    measured: `${rate.toFixed(0)} programmes/s; answers in ${answered.toFixed(0)} ms`,
    target: '10× tv_cat',
    met: catRate !== undefined && rate >= 10 * catRate,
  };
}

function queriesByKind(now: number): Record<string, GuideQuery[]> {
  const words = vocabulary();
  const rarer = Array.from(
    { length: 40 },
    (_, index) => words[Math.floor(1.3 ** (index + 1)) + COMMON_WORDS.length]!,
  );
  const following = (index: number): string => COMMON_WORDS[(index + 1) % COMMON_WORDS.length]!;
  const texts = (all: string[]): GuideQuery[] => all.map((text) => ({ text }));
  const prefixes = (length: number): GuideQuery[] => {
    const long = words.slice(0, 200).filter((word) => word.length >= length);
    return texts([...new Set(long.map((word) => word.slice(0, length)))]);
  };
  const filters = (index: number): Partial<GuideQuery>[] => [
    { channelIds: [1 + index * 7] },
    { category: CATEGORIES[index % CATEGORIES.length] },
    { day: formatDay(Math.floor(now / DAY) + 3) },
    { after: '20:00', before: '22:00' },
    { minMinutes: 90 },
  ];
  return {
    'common words': texts(COMMON_WORDS),
    ...Object.fromEntries([2, 3, 4, 5].map((length) => [`prefixes of ${length} letters`, prefixes(length)])),
    'rarer words': texts(rarer),
    'titles only': COMMON_WORDS.flatMap((word, index) => [
      word,
      `${word} ${rarer[index]}`,
      `"${word} ${following(index)}"`,
    ]).map((text) => ({ text, titlesOnly: true })),
    'other spellings': texts(
      rarer.flatMap((word, index) => [
        `${word}-${rarer.at(index - 1)}`,
        `${word} and ${rarer.at(index - 1)}`,
      ]),
    ),
    'two words, phrases and exclusions': texts(
      COMMON_WORDS.flatMap((word, index) => [
        `${word} ${rarer[index]}`,
        `"${word} ${following(index)}"`,
        `${word} -${following(index)}`,
      ]),
    ),
    'common words with a filter': COMMON_WORDS.flatMap((text, index) =>
      filters(index).map((filter) => ({ text, ...filter })),
    ),
  };
}

function latencyFigure(work: string, samples: number[]): Figure {
  const p95 = percentile(samples, 0.95);
  return {
    work,
    measured: `median ${percentile(samples, 0.5).toFixed(1)} ms, p95 ${p95.toFixed(1)} ms`,
    target: `p95 under ${TARGET_MS} ms`,
    met: p95 < TARGET_MS,
  };
}

function searchFigures(store: Store, now: number, grepRate: number | undefined): Figure[] {
  if (searchGuide(store, { text: 'the' }, now, HITS).length < HITS)
    throw new Error('The guide was not stored.');
  const moments = [now, now + 5 * HOUR + 20 * MINUTE, now + 2 * DAY + 55 * MINUTE];
  const timings = Object.entries(queriesByKind(now)).map(([kind, queries]) => ({
    kind,
    samples: moments.flatMap((at) =>
      queries.map((query) => timed(() => searchGuide(store, query, at, HITS))),
    ),
  }));
  const p95 = percentile(
    timings.flatMap(({ samples }) => samples),
    0.95,
  );
  const ratio = grepRate ? ((PROGRAMMES / grepRate) * 1000) / p95 : 0;
  return [
    ...timings.map(({ kind, samples }) => latencyFigure(`first ${HITS} hits, ${kind}`, samples)),
    {
      work: 'search at p95 beside tv_grep',
      measured: grepRate
        ? `${ratio.toFixed(0)}× (it reads ${grepRate.toFixed(0)} programmes/s)`
        : 'tv_grep is missing',
      target: '100×',
      met: ratio >= 100,
    },
  ];
}

function gridFigure(store: Store, now: number): Figure {
  const ids = store.guide.channels.all().map(({ id }) => id);
  const samples = Array.from({ length: 100 }, (_, index) => {
    const from = now + index * 2 * HOUR;
    return timed(() =>
      store.guide.schedule.during(ids.slice(index * 20, index * 20 + 50), { from, until: from + 6 * HOUR }),
    );
  });
  return latencyFigure('grid of 50 channels by 6 hours', samples);
}

export const suite: Suite = async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'tidemark-bench-'));
  const [whole, share, data] = [
    join(folder.path, 'whole.xml'),
    join(folder.path, 'share.xml'),
    join(folder.path, 'data'),
  ];
  const now = Math.floor(Date.now() / HOUR) * HOUR;
  await writeFile(whole, inventedGuide(PROGRAMMES, now - 2 * DAY));
  await writeFile(share, inventedGuide(PEER_PROGRAMMES, now - 2 * DAY));
  console.log(`  ${PROGRAMMES} invented programmes; tv_cat and tv_grep get the first ${PEER_PROGRAMMES}.`);

  const catRate = peerRate('tv_cat', share);
  const figures = [
    commandFigure('XMLTV import', ['--data', data, 'import', whole], catRate),
    commandFigure('the same file again', ['--data', data, 'import', whole], catRate),
    commandFigure(
      'XMLTV export',
      ['--data', data, 'export', 'xmltv', '--output', join(folder.path, 'out.xml')],
      catRate,
    ),
    await feedFigure(data, catRate),
  ];
  const store = new Store(data);
  try {
    return [
      ...figures,
      ...searchFigures(store, now, peerRate('tv_grep', '-i', 'family', share)),
      gridFigure(store, now),
    ];
  } finally {
    store.close();
  }
};
