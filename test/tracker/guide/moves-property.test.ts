import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { calendarEntries } from '../../../src/tracker/guide/calendar.ts';
import { followList } from '../../../src/tracker/guide/views.ts';
import { alertsOf, at, hits, type Show, xmltv } from '../../support/guides.ts';
import { openWorld, startSite } from '../../support/world.ts';

const DAYS = [10, 11, 12];
const HOURS = [18, 19, 20, 21, 22];
const CHANNELS = ['North', 'South'];
const SLOTS = CHANNELS.flatMap((channel) =>
  DAYS.flatMap((day) => HOURS.map((hour) => ({ channel, day, start: `${day} ${hour}:00` }))),
);

/** `key` says which showing it is. It travels in the description, which tells nothing of identity. */
type Showing = { key: string; title: string; episode?: number };

/** Each evening has a free hour. North has a news every day, which names no episode. */
function firstSchedule(): (Showing | undefined)[] {
  return SLOTS.map(({ channel, day }, index) => {
    if (index % HOURS.length === 3) return undefined;
    if (channel === 'North' && index % HOURS.length === 1)
      return { key: `news ${day}`, title: 'Evening News' };
    return {
      key: `episode ${index}`,
      title: ['Quiz & Chat', 'Harbour Lights', 'Slow Trains'][index % 3],
      episode: index + 1,
    };
  });
}

/** The second source has its own way with titles and episodes. */
function showOf(source: number, slot: number, { key, title, episode }: Showing): Show {
  const extras = episode && {
    'episode-num': source === 0 ? `S1E${episode}` : `Series 1, Episode ${episode}`,
  };
  const spelt = source === 0 ? title : `New: ${title.toUpperCase().replace('&', 'and')}`;
  return [SLOTS[slot].channel, SLOTS[slot].start, 60, spelt.replace('&', '&amp;'), { desc: key, ...extras }];
}

const [slot, source] = [fc.nat(SLOTS.length - 1), fc.nat(1)];
const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ do: fc.constant('exchange'), slots: fc.tuple(slot, slot) }) },
  {
    weight: 2,
    arbitrary: fc.record({
      do: fc.constant('exchange'),
      slots: fc.tuple(slot, fc.nat(4)).map(([one, hour]) => [one, one - (one % HOURS.length) + hour]),
    }),
  },
  {
    weight: 5,
    arbitrary: fc.record({ do: fc.constant('check'), source, failing: fc.subarray(DAYS, { maxLength: 2 }) }),
  },
  fc.record({ do: fc.constant('reorder'), source }),
  fc.record({ do: fc.constant('split or merge'), channel: fc.nat(1) }),
);

async function play(steps, defer) {
  const [world, site] = await Promise.all([openWorld({ defer }), startSite(defer)]);
  const { guide } = world.tracker;
  const schedule = firstSchedule();
  const serve = (from: number, failing: number[] = []) => {
    for (const day of DAYS) {
      const shows = schedule.flatMap((showing, index) =>
        showing && SLOTS[index].day === day ? [showOf(from, index, showing)] : [],
      );
      const page = failing.includes(day) ? () => new Response('', { status: 500 }) : xmltv(shows);
      site.put(`/${from}/2026-06-${day}`, page, 'text/xml');
    }
  };
  const check = (from: number, failing?: number[]) => {
    serve(from, failing);
    return world.tracker.checks.checkNow([from + 1]);
  };
  for (const from of [0, 1]) {
    serve(from);
    await world.tracker.sources.add({
      url: `${site.address('/')}${from}/{date}`,
      guide: { days: 3 },
      timezone: 'UTC',
    });
  }
  const keysByFollow = new Map();
  for (const { id, description } of hits(world)) {
    keysByFollow.set((await guide.followProgramme({ programmeId: id })).id, description);
  }
  await guide.saveSearch({ query: { text: '' } });
  const events = () =>
    calendarEntries(world.store, {}, world.now()).map(({ uid, description }) => `${description} ${uid}`);
  const firstEvents = events();

  const stations = (lineup: number) => world.store.guide.stations.of(lineup);
  const isSplit = (channel: number) => stations(1)[channel].channelId !== stations(2)[channel].channelId;
  const splitOrMerge = (channel: number) =>
    guide.moveStation(stations(2)[channel].id, isSplit(channel) ? stations(1)[channel].channelId : null);

  for (const each of steps) {
    world.clock.time += 60_000;
    if (each.do === 'exchange') {
      const [one, other] = each.slots;
      const isOneEvening = Math.floor(one / HOURS.length) === Math.floor(other / HOURS.length);
      // A news on another day is another news.
      const mayMove = (showing?: Showing) => isOneEvening || !showing || showing.episode !== undefined;
      if (mayMove(schedule[one]) && mayMove(schedule[other]))
        [schedule[one], schedule[other]] = [schedule[other], schedule[one]];
    }
    if (each.do === 'check') await check(each.source, each.failing);
    if (each.do === 'reorder') await guide.prioritiseLineups([each.source + 1]);
    if (each.do === 'split or merge') await splitOrMerge(each.channel);

    // While a channel is split, it is two channels, and each source shows its own.
    const areApart = isSplit(0) || isSplit(1);
    const standing = hits(world).map(
      ({ description, sourceId }) => `${description} ${areApart ? sourceId : ''}`,
    );
    expect(standing.filter((key, index) => standing.indexOf(key) !== index)).toEqual([]);
    const follows = followList(world.store, world.now());
    expect(follows).toHaveLength(keysByFollow.size);
    // A follow may be without its showing only while the guide is too.
    const shown = new Set(hits(world).map(({ description }) => description));
    const wrong = follows.filter(({ id, programme }) =>
      programme ? programme.description !== keysByFollow.get(id) : shown.has(keysByFollow.get(id)),
    );
    expect(wrong).toEqual([]);
  }

  for (const channel of [0, 1]) if (isSplit(channel)) await splitOrMerge(channel);
  for (const from of [0, 1]) await check(from);
  const truth = schedule
    .flatMap((showing, index) =>
      showing ? `${showing.key} ${SLOTS[index].channel} ${at(SLOTS[index].start)}` : [],
    )
    .toSorted();
  expect(
    hits(world)
      .map((hit) => `${hit.description} ${hit.channel} ${hit.start}`)
      .toSorted(),
  ).toEqual(truth);
  expect(
    followList(world.store, world.now())
      .map(({ id, programme }) => `${keysByFollow.get(id)} ${programme?.channel} ${programme?.start}`)
      .toSorted(),
  ).toEqual(truth);
  expect(events().toSorted()).toEqual(firstEvents.toSorted());
  expect(alertsOf(world, 'programme_match')).toEqual([]);
}

test('after any moves, swaps, failed pages, merges and reorderings, each showing stands once and each follow is right', async () => {
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 1, maxLength: 24, size: 'max' }),
    async (steps) => {
      const cleanUps = [];
      try {
        await play(steps, (cleanUp) => cleanUps.unshift(cleanUp));
      } finally {
        for (const cleanUp of cleanUps) await cleanUp();
      }
    },
  );
  await expect(fc.assert(property, { seed: 15, numRuns: 25 })).resolves.toBeUndefined();
});
