import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ChangeLog, ROW_LOG } from '../../src/store/change-log.ts';
import { Database } from '../../src/store/database.ts';

test('observations made in any order leave one row per change', async () => {
  const observations = fc.array(fc.tuple(fc.integer({ min: 1, max: 8 }), fc.constantFrom('a', 'b', null)));
  await fc.assert(
    fc.property(observations, (steps) => {
      const database = new Database(':memory:');
      database.connection.exec(`
        CREATE TABLE table_rows (id, source_id, key); INSERT INTO table_rows VALUES (1, 7, 'key');
        CREATE TABLE row_values (row_id, at, cells, PRIMARY KEY (row_id, at));
        CREATE TABLE row_extents (row_id PRIMARY KEY, source_id, first_at, last_at, present)`);
      const log = new ChangeLog(database, ROW_LOG);
      const seen = new Map<number, string | null>();
      const times = () => [...seen.keys()].toSorted((a, b) => a - b);
      for (const [at, value] of steps) {
        log.observe(1, { at, nextAt: times().find((time) => time > at) }, [value]);
        seen.set(at, value);
      }
      const changes = times()
        .map((at) => ({ at, value: seen.get(at) }))
        .filter(({ value }, index, all) => value !== (all[index - 1]?.value ?? null));
      expect(database.all('SELECT at, cells AS value FROM row_values ORDER BY at')).toEqual(changes);
      for (const [at, value] of seen) expect(value === null || log.idsAround(7, at).includes(1)).toBe(true);
      expect(log.idsAround(7, 9)).toEqual(changes.at(-1)?.value ? [1] : []);
    }),
    { seed: 1, numRuns: 200 },
  );
});
