import { compileLinearPattern } from '../../reader/hints/by-pattern.ts';
import type { Pattern } from '../../markup/index.ts';

/** What the user typed: literal text, or with `--regex` a linear-time expression. Both ignore case. */
export function patternOf(typed: string | undefined, regex: boolean | undefined): Pattern | undefined {
  if (typed === undefined || !regex) return typed;
  const expression = compileLinearPattern(`(?i)${typed}`);
  return { test: (text) => expression.matcher(text).find() };
}
