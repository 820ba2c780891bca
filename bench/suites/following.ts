import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Store } from '../../src/store/store.ts';
import { DAY, HOUR } from '../../src/time-units.ts';
import { searchGuide, seriesList } from '../../src/tracker/guide/views.ts';
import { openTracker } from '../../src/tracker/runtime/tracker.ts';
import { writeXmltv, type XmltvProgramme } from '../../src/xmltv/index.ts';
import { type Figure, processorTime, type Suite } from '../measure.ts';

const [CHANNELS, HOURS, TITLES] = [300, 14 * 24, 3001];
const [FOLLOWS, SERIES] = [1000, 50];

/** Hourly programmes, of which two in three name an episode. `placeOf` gives the hour in which each is listed. */
function* programmes(from: number, placeOf: (hour: number) => number): Generator<XmltvProgramme> {
  for (let index = 0; index < CHANNELS * HOURS; index++) {
    const start = from + placeOf(index % HOURS) * HOUR;
    const episode = index % 3 === 0 ? undefined : `S1E${1 + Math.floor(index / TITLES)}`;
    const channelId = `c${Math.floor(index / HOURS)}.example`;
    yield { channelId, start, stop: start + HOUR, title: `Series ${letters(index % TITLES)}`, episode };
  }
}

function letters(count: number): string {
  return String(count).replace(/\d/g, (digit) => 'bdfgklmnpr'[Number(digit)]! + 'a');
}

function figure(work: string, milliseconds: number, most: number): Figure {
  const [measured, target] = [`${milliseconds.toFixed(1)} ms of CPU`, `under ${most.toFixed(0)} ms`];
  return { work, measured, target, met: milliseconds < most };
}

export const suite: Suite = async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'tidemark-bench-'));
  const now = Math.floor(Date.now() / DAY) * DAY;
  const [tracker, store] = [openTracker(folder.path, { now: () => now }), new Store(folder.path)];
  const channels = Array.from({ length: CHANNELS }, (_, id) => ({
    id: `c${id}.example`,
    name: `Channel ${id}`,
  }));
  const load = async (name: string, placeOf: (hour: number) => number): Promise<number> => {
    const path = join(folder.path, name);
    await writeFile(path, writeXmltv({ channels, programmes: programmes(now + HOUR, placeOf) }));
    const isKnown = store.guide.lineups.all().some((lineup) => lineup.name === name);
    return processorTime(() =>
      tracker.guide.importGuide(isKnown ? { path, update: name } : { path, as: 'new' }),
    );
  };
  const inPlace = (hour: number): number => hour;
  const swapped = (hour: number): number => (hour < 4 ? hour ^ 1 : hour);
  console.log(
    `  ${CHANNELS * HOURS} programmes, ${FOLLOWS} follows, ${SERIES} series and a search for everything.`,
  );

  try {
    await load('first.xml', inPlace);
    const unfollowed = await load('first.xml', swapped);
    for (const [index, { id, title }] of searchGuide(store, { text: '' }, now, FOLLOWS).entries()) {
      await tracker.guide.followProgramme({ programmeId: id, remindMinutes: null });
      if (index < SERIES) await tracker.guide.followSeries({ title });
    }
    await tracker.guide.saveSearch({ query: { text: '' } });
    const figures = [
      figure('an update with nothing followed', unfollowed, 10_000),
      figure('an update that moves every follow', await load('first.xml', inPlace), 2 * unfollowed),
      figure('an update that moves nothing', await load('first.xml', inPlace), 2 * unfollowed),
      figure('a tick of the scheduler', await processorTime(() => tracker.checks.checkDue()), 100),
      figure('the list of series', await processorTime(() => seriesList(store, now)), 200),
    ];
    for (let id = CHANNELS / 2; id <= CHANNELS; id++) await tracker.channels.change(id, { mark: 'hidden' });
    figures.push(
      figure(
        'the same with half the channels hidden',
        await processorTime(() => seriesList(store, now)),
        200,
      ),
    );
    await load('second.xml', swapped);
    const grid = (): unknown =>
      store.guide.schedule.during(
        channels.slice(0, 50).map((_, id) => id + 1),
        { from: now, until: now + 6 * HOUR },
      );
    grid();
    return [
      ...figures,
      figure('an update beside a second source', await load('first.xml', inPlace), 2 * unfollowed),
      figure(
        'reordering the two sources',
        await processorTime(() => tracker.guide.prioritiseLineups([2])),
        5000,
      ),
      figure('grid of 50 channels by 6 hours, from two sources', await processorTime(grid), 20),
    ];
  } finally {
    await tracker.close();
    store.close();
  }
};
