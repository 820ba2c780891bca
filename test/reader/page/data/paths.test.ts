import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  collectionsIn,
  formatPath,
  nodesAt,
  objectsIn,
  pathOf,
  valueAt,
  walk,
} from '../../../../src/reader/page/data/index.ts';

test("every node's path leads back to its value", async () => {
  const property = fc.property(fc.json(), (json) => {
    const root = JSON.parse(json);
    walk(root, (node) => {
      expect(valueAt(root, pathOf(node))).toBe(node.value);
    });
  });
  await fc.assert(property, { seed: 1 });
});

test('inherited members are not data', () => {
  expect(valueAt({}, ['constructor'])).toBeUndefined();
  expect(valueAt([], ['length'])).toBeUndefined();
});

test('walks data of any depth', () => {
  expect(objectsIn(JSON.parse(`${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}`))).toHaveLength(20_000);
});

test('collects like records across parents, dates and names', () => {
  const root = {
    days: { '2026-06-10': { one: [{ a: 1 }], two: [{ a: 2 }] }, '2026-06-11': { one: [{ a: 3 }], two: [] } },
  };
  const { pattern, records } = collectionsIn(root).at(-1);
  expect(formatPath(pattern)).toBe('$.days[*][*][*]');
  expect(records.map(({ value }) => value.a)).toEqual([1, 2, 3]);
  expect(nodesAt(root, pattern)).toHaveLength(3);
});
