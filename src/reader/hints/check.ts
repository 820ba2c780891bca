import { TidemarkError } from '../../error.ts';
import { tidy } from '../../text/tidy.ts';
import type { FieldHint, Hints } from './hints.ts';

const LONGEST_HINT = 2000;
const MEMBERS = new Map([
  ['css', ['selector']],
  ['label', ['label']],
  ['cell', ['table', 'column', 'row']],
  ['pattern', ['pattern']],
  ['jsonpath', ['path']],
  ['example', ['value']],
]);

function findFault(name: string, value: unknown): string | undefined {
  if (name === 'table' || (typeof value !== 'string' && (name === 'column' || name === 'row')))
    return Number.isInteger(value) && Number(value) >= 0
      ? undefined
      : 'must be a whole number, counted from 0';
  if (typeof value !== 'string' || tidy(value) === '') return 'is empty';
  return value.length > LONGEST_HINT ? `is longer than ${LONGEST_HINT} characters` : undefined;
}

function checkMember(name: string, value: unknown): void {
  const fault = findFault(name, value);
  if (fault) throw new TidemarkError('invalid', `The hint's ${name} ${fault}.`);
}

/** Hints come from scripts and files, where the compiler has not checked them. */
export function checkHint(hint: FieldHint): void {
  const names = MEMBERS.get(hint?.by);
  if (!names)
    throw new TidemarkError(
      'invalid',
      "A hint's “by” must be css, label, cell, pattern, jsonpath or example.",
    );
  for (const name of names) checkMember(name, Reflect.get(hint, name));
}

export function checkHints({ fields = {}, variant, table, keyColumn }: Hints): void {
  Object.values(fields).forEach(checkHint);
  for (const [name, value] of Object.entries({ variant, table, 'key column': keyColumn }))
    if (value !== undefined) checkMember(name, value);
}
