import { expect, test } from 'vitest';
import { readSheet } from '../../src/transfer/sheet.ts';

test('a title is named as not carried over, and two joined header rows are not', () => {
  const sheet = readSheet('My prices\nDate,Kettle,Kettle\n,Alder,Birch\n2026-01-05,10.00,11.00\n');
  expect(sheet.notes().at(-1)).toBe('Not carried over from outside the table: “My prices”.');
});
