import { TidemarkError } from '../../error.ts';
import type { FieldHint, Hints } from './hints.ts';
import { tidy } from '../../text/tidy.ts';

const LONGEST_HINT = 2000;

function checkText(value: unknown, name: string): void {
  if (typeof value !== 'string' || tidy(value) === '')
    throw new TidemarkError('invalid', `The hint's ${name} is empty.`);
  if (value.length > LONGEST_HINT) {
    throw new TidemarkError('invalid', `The hint's ${name} is longer than ${LONGEST_HINT} characters.`);
  }
}

function checkIndex(value: unknown, name: string): void {
  if (typeof value !== 'number' || !Number.isInteger(value) || value < 0) {
    throw new TidemarkError('invalid', `The hint's ${name} must be a whole number, counted from 0.`);
  }
}

function checkCoordinate(value: unknown, name: string): void {
  if (typeof value === 'string') checkText(value, name);
  else checkIndex(value, name);
}

/** Hints come from scripts and files, where the compiler has not checked them. */
export function checkHint(hint: FieldHint): void {
  switch (hint?.by) {
    case 'css':
      return checkText(hint.selector, 'selector');
    case 'label':
      return checkText(hint.label, 'label');
    case 'cell':
      checkIndex(hint.table, 'table');
      checkCoordinate(hint.column, 'column');
      return checkCoordinate(hint.row, 'row');
    case 'pattern':
      return checkText(hint.pattern, 'pattern');
    case 'jsonpath':
      return checkText(hint.path, 'path');
    case 'example':
      return checkText(hint.value, 'value');
    default:
      throw new TidemarkError(
        'invalid',
        "A hint's “by” must be css, label, cell, pattern, jsonpath or example.",
      );
  }
}

export function checkHints({ fields = {}, variant, table, keyColumn }: Hints): void {
  if (variant !== undefined) checkText(variant, 'variant');
  Object.values(fields).forEach(checkHint);
  if (table !== undefined) checkIndex(table, 'table');
  if (keyColumn !== undefined) checkText(keyColumn, 'key column');
}
