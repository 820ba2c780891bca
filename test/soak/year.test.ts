import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { HOUR } from '../../src/time-units.ts';
import { openWorld } from '../support/world.ts';

async function heapMegabytes() {
  // Buffers that one collection finds dead are freed in a later turn, and counted until the next.
  globalThis.gc!();
  await setImmediate();
  globalThis.gc!();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1024 ** 2;
}

test('memory stays flat through a year of checks, backups and thinning', async () => {
  const world = await openWorld({ sample: true });
  for (const { id } of world.store.sources.all())
    await world.tracker.sources.updateSource(id, { everySeconds: 12 * 3600 });
  const heapByQuarter = [];
  let checks = 0;
  for (let quarter = 0; quarter < 4; quarter++) {
    for (let step = 0; step < 183; step++) {
      checks += (await world.advance(12 * HOUR)).length;
      await world.tracker.settings.runDailyUpkeep();
    }
    heapByQuarter.push(await heapMegabytes());
  }
  console.log(
    `${checks} checks; MB after each quarter: ${heapByQuarter.map((size) => size.toFixed(1)).join(', ')}`,
  );
  expect(checks).toBeGreaterThan(10_000);
  expect(heapByQuarter[3]! - heapByQuarter[0]!).toBeLessThan(5);
});
