import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ChangeLog } from '../../src/store/change-log.ts';
import { Database } from '../../src/store/database.ts';

test('observations made in any order leave one row per change', async () => {
  const observations = fc.array(fc.tuple(fc.integer({ min: 1, max: 8 }), fc.constantFrom('a', 'b', null)));
  await fc.assert(
    fc.property(observations, (steps) => {
      const database = new Database(':memory:');
      database.connection.exec('CREATE TABLE log (id, at, value, PRIMARY KEY (id, at))');
      const log = new ChangeLog(database, {
        table: 'log',
        idColumn: 'id',
        stateColumns: ['value'],
        absent: [null],
      });
      const seen = new Map<number, string | null>();
      const times = () => [...seen.keys()].toSorted((a, b) => a - b);
      for (const [at, value] of steps) {
        log.observe(1, { at, nextAt: times().find((time) => time > at) }, [value]);
        seen.set(at, value);
      }
      const changes = times()
        .map((at) => ({ at, value: seen.get(at) }))
        .filter(({ value }, index, all) => value !== (all[index - 1]?.value ?? null));
      expect(database.all('SELECT at, value FROM log ORDER BY at')).toEqual(changes);
    }),
    { seed: 1, numRuns: 200 },
  );
});
