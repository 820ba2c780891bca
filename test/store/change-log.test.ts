import * as fc from 'fast-check';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ChangeLog, ROW_LOG } from '../../src/store/change-log.ts';
import { Database } from '../../src/store/database.ts';
import { temporaryFolder } from '../support/world.ts';

test('observations made in any order leave one row per change', async () => {
  const observations = fc.array(fc.tuple(fc.integer({ min: 1, max: 8 }), fc.constantFrom('a', 'b', null)));
  const database = new Database(join(temporaryFolder(), 'log.sqlite'));
  onTestFinished(() => void database.connection.close());
  database.connection.exec('BEGIN');
  await fc.assert(
    fc.property(observations, (steps) => {
      database.connection.exec(`
        DROP TABLE IF EXISTS table_rows; DROP TABLE IF EXISTS row_values; DROP TABLE IF EXISTS row_extents;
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
