import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/time-units.ts';
import { productView } from '../../src/tracker/products/views.ts';
import { productPage, tablePage } from '../support/pages.ts';
import { START, trackPage } from '../support/world.ts';

const YEAR = 365 * DAY;
const timesOf = (world) => world.store.offers.history(1).map(({ at }) => at);

test.each([1, 3])(
  '%i checks with the clock a year ahead are brought back, and later ones dated rightly',
  async (count) => {
    const { world, next, amounts } = await trackPage(productPage());
    world.clock.time += YEAR;
    for (let at = 0; at < count; at++) await next(productPage({ price: `18${at}.00` }));
    world.clock.time = START;
    await world.restart();
    await next(productPage({ price: '171.00' }));

    expect([amounts().length, timesOf(world).at(-1), amounts().at(-1)]).toEqual([
      count + 2,
      START + 6 * HOUR,
      '171.00',
    ]);
    expect(world.store.gaps.of(1)).toEqual([]);
    expect(productView(world.store, 1, world.now()).best.amount).toBe('171.00');
  },
);

test('a table that was added while the clock was ahead is brought back too', async () => {
  const { world, next } = await trackPage(tablePage(), { kind: 'table' });
  world.clock.time = START - 100 * DAY;
  await next(tablePage(['Oslo 61 4', 'Rome 45 2', 'Bern 52 3']));
  expect(world.store.rows.history(1).map(({ at }) => at <= world.now())).toEqual([true, true, true, true]);
});

test.each([
  ['a day behind', START + DAY + HOUR],
  ['before the source was added', START - 100 * DAY],
  ['reset', 0],
])('a clock that is %s moves no history', async (_, time) => {
  const { world, next } = await trackPage(productPage());
  for (let at = 0; at < 8; at++) await next(productPage({ price: `18${at}.00` }));
  const before = timesOf(world);
  world.clock.time = time;
  await world.tracker.checks.checkNow();
  expect(timesOf(world)).toEqual(before);
});

test('a server’s clock settles which of the two times is right', async () => {
  const { world, next } = await trackPage(productPage());
  await next(productPage({ price: '180.00' }));
  world.clock.time = START - 100 * DAY;
  const headers = { 'content-type': 'text/html', date: new Date(world.now() + 6 * HOUR).toUTCString() };
  await next(() => new Response(productPage({ price: '171.00' }), { headers }));
  expect(timesOf(world).map((at) => at <= world.now())).toEqual([true, true, true]);
});
