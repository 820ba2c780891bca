import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { spansAt } from '../../../../src/reader/page/data/json-spans.ts';
import { formatPath, jsonPathOf, nodesAt, valueAt } from '../../../../src/reader/page/data/path.ts';
import { objectsIn, walk } from '../../../../src/reader/page/data/walk.ts';

test("every node's path leads back to its value", async () => {
  const property = fc.property(fc.json(), (json) => {
    const root = JSON.parse(json);
    walk(root, (node) => {
      expect(valueAt(root, jsonPathOf(node))).toBe(node.value);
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

test('a pattern leads across parents, dates and names', () => {
  const days = { '2026-06-10': { one: [1], two: [2] }, '2026-06-11': { one: [3], two: [] } };
  const pattern = ['days', null, null, null];
  expect(formatPath(pattern)).toBe('$.days[*][*][*]');
  expect(nodesAt({ days }, pattern).map(({ value }) => value)).toEqual([1, 2, 3]);
});

test("every plain value's span has its text", async () => {
  const property = fc.property(fc.json(), (json) => {
    const root = [JSON.parse(json)];
    const text = JSON.stringify(root, null, 1);
    walk(root, (node) => {
      if (typeof node.value === 'object' && node.value !== null) return;
      const [{ start, end }] = spansAt(text, [jsonPathOf(node)]);
      expect(text.slice(start, end)).toBe(JSON.stringify(node.value));
    });
  });
  await fc.assert(property, { seed: 1 });
});
