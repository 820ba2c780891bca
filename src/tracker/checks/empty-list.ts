import type { Reading } from '../../reader/reading.ts';

/** Whether a list is known to have no items, as a search with no results is. That is a good check, and no trouble. */
export function isEmptyList({ status, recipe, needsScripts }: Reading): boolean {
  return status === 'empty' && recipe !== undefined && !needsScripts;
}
