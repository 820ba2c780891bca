import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge, learn } from './pages.ts';
import { DESIGN_NAMES, good, render } from './designs.ts';

const SETTINGS = { seed: 6, numRuns: 120 };

/** A catalogue at two checks: some prices change, some go on sale, some items leave, and the order changes. */
const twoChecks = fc
  .uniqueArray(
    fc.record({
      number: fc.nat(47),
      cents: fc.integer({ min: 1200, max: 90_000 }),
      fate: fc.constantFrom('same', 'same', 'same', 'dearer', 'sale', 'sale over', 'gone', 'new'),
      rank: fc.nat(),
    }),
    { selector: ({ number }) => number, minLength: 10, maxLength: 20 },
  )
  .map((lives) => {
    const plain = ({ number, cents }, factor = 1) => good(number, Math.round(cents * factor));
    const onSale = (life) => ({ ...plain(life, 0.8), was: plain(life).amount });
    const now = (life) =>
      life.fate === 'sale' ? onSale(life) : plain(life, life.fate === 'dearer' ? 1.1 : 1);
    return {
      before: lives
        .filter(({ fate }) => fate !== 'new')
        .map((life) => (life.fate === 'sale over' ? onSale(life) : plain(life))),
      after: lives
        .filter(({ fate }) => fate !== 'gone')
        .sort((one, other) => one.rank - other.rank)
        .map(now),
    };
  });

const design = fc.constantFrom(...DESIGN_NAMES);
const offers = ({ records }) => records.map(({ key, name, amount }) => [key, name, amount]);
const expected = (goods) =>
  goods.map(({ slug, name, amount }) => [`link:shop.example/p/${slug}`, name, amount]);

test('ordinary life raises no alarm, and items keep their keys', async () => {
  await fc.assert(
    fc.property(design, twoChecks, (name, { before, after }) => {
      const verdict = judge(render(name, after, 2), learn(render(name, before)).recipe);
      expect([verdict.status, verdict.reason]).toEqual(['ok', undefined]);
      expect(offers(verdict)).toEqual(expected(after));
    }),
    SETTINGS,
  );
});

test('a redesign never gives a wrong value, and nearly always heals', async () => {
  let healed = 0;
  await fc.assert(
    fc.property(design, design, twoChecks, (from, to, { before, after }) => {
      const verdict = judge(render(to, after, 2), learn(render(from, before)).recipe);
      if (verdict.status === 'broken') return;
      expect(offers(verdict)).toEqual(expected(after));
      expect(judge(render(to, after, 2), verdict.recipe).status).toBe('ok');
      healed += 1;
    }),
    SETTINGS,
  );
  expect(healed / SETTINGS.numRuns).toBeGreaterThanOrEqual(0.95);
});
