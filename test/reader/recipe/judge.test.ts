import { expect, test } from 'vitest';
import { read, TidemarkError, UNSURE } from '../../../src/index.ts';
import { judge } from '../../../src/reader/recipe/judge.ts';

const RECIPE = { version: 2, confidence: 0.9 };
const LOST = { status: 'lost', reason: 'Gone.' };
const found = (status, confidence, more = {}) => ({
  status,
  records: [1],
  recipe: RECIPE,
  confidence,
  ...more,
});

function verdictOf(applied, relearned, { recipe = RECIPE, ...steps } = {}) {
  const reader = { apply: () => applied, relearn: () => relearned, describeChange: () => 'Moved.', ...steps };
  return judge(reader, undefined, recipe);
}

test('a recipe that fits is no surer than when it was learned, and one doubtful page does not lower it', () => {
  expect(verdictOf(found('read', 1))).toMatchObject({ status: 'ok', confidence: 0.9 });
  expect(verdictOf(found('read', 0.4))).toMatchObject({ confidence: 0.4, recipe: { confidence: 0.9 } });
});

test('values that are found anew are a repair only if they are recognised or sure', () => {
  expect(verdictOf(LOST, found('found', 0.3, { isRecognised: true })).status).toBe('repaired');
  expect(verdictOf(LOST, found('found', UNSURE)).status).toBe('repaired');
  expect(verdictOf(LOST, found('found', UNSURE - 0.01))).toMatchObject({ status: 'broken', reason: 'Gone.' });
});

test('a fault or a doubt outweighs any confidence, and leaves a proposal that is never sure', () => {
  const sure = found('found', 1, { isRecognised: true });
  for (const verdict of [
    verdictOf(found('read', 1), sure, { findFault: () => 'Other.' }),
    verdictOf(LOST, { ...sure, doubt: 'Other.' }),
  ]) {
    expect(verdict).toMatchObject({ status: 'broken', reason: 'Other.', proposal: { records: [1] } });
    expect(verdict.proposal.confidence).toBeLessThan(UNSURE);
  }
});

test('new locators for an upgraded recipe are no repair', () => {
  expect(verdictOf(LOST, found('found', 1), { recipe: { ...RECIPE, isUpgraded: true } }).status).toBe('ok');
});

test.each([null, {}, { kind: 'list' }, { kind: 'price', version: 2 }, { kind: 'list', version: 99 }])(
  '%j is refused as a recipe',
  (recipe) => {
    expect(() => read({ body: Buffer.from('<p>'), url: 'https://a.example/' }, recipe)).toThrow(
      TidemarkError,
    );
  },
);
