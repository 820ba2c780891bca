import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { counted, ordinal, quoted } from '../../src/text/phrases.ts';
import { coverage, numbersConflict, similarity } from '../../src/text/similarity.ts';
import { clip, fold, tidy, words } from '../../src/text/tidy.ts';

describe('tidying', () => {
  test('joins lines and drops invisible characters', () => {
    expect(tidy(' Fest\u0000\u00adplatte\u00a0\n 4\u200b TB ')).toBe('Festplatte 4 TB');
  });

  test('folds case, accents and full-width forms, and keeps Japanese voicing', () => {
    expect(fold('Crème ＢＲÛＬÉＥ ガ')).toBe('creme brulee ガ');
  });

  test('splits numbers from units, and Chinese into characters', () => {
    expect(words('Red-Plus 4TB, 3.5" SSD硬盘')).toEqual(['red', 'plus', '4', 'tb', '3.5', 'ssd', '硬', '盘']);
  });

  test('never clips through a surrogate pair', () => {
    expect(clip('ab😀cd', 4)).toBe('ab…');
    expect(clip('abcd', 4)).toBe('abcd');
  });
});

describe('similarity', () => {
  test('ignores case, punctuation and order', () => {
    expect(similarity('Harbour Drive, 4TB', '4 tb harbour drive')).toBe(1);
  });

  test('tells a reworded name from another one', () => {
    expect(similarity('Wind speed', 'Wind speeds (km/h)')).toBeGreaterThan(0.7);
    expect(similarity('Wind speed', 'Humidity')).toBeLessThan(0.2);
  });

  test('is symmetric and lies between 0 and 1', async () => {
    await fc.assert(
      fc.property(fc.string(), fc.string(), (one, other) => {
        expect(similarity(one, other)).toBe(similarity(other, one));
        expect(similarity(one, other)).toBeGreaterThanOrEqual(0);
        expect(similarity(one, other)).toBeLessThanOrEqual(1);
      }),
      { seed: 1 },
    );
  });

  test('finds a name in a longer title', () => {
    expect(coverage('Harbour Drive', 'Buy Harbour Drive 4 TB | Shop')).toBe(1);
    expect(coverage('Harbour Mouse', 'Buy Harbour Drive 4 TB | Shop')).toBe(0.5);
  });

  test('sees another capacity, but not an added one, as a conflict', () => {
    expect(numbersConflict('Drive 4 TB', 'Drive 8TB')).toBe(true);
    expect(numbersConflict('Drive 4 TB', 'Drive 4TB 256 MB cache')).toBe(false);
  });
});

test('phrases', () => {
  expect([1, 2, 3, 4, 11, 12, 21, 113].map(ordinal).join(' ')).toBe('1st 2nd 3rd 4th 11th 12th 21st 113th');
  expect([counted(1, 'row'), counted(0, 'row')]).toEqual(['1 row', '0 rows']);
  expect(quoted(' Wind\nspeed ')).toBe('“Wind speed”');
});
