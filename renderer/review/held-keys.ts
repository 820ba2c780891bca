import type { KeyboardEvent } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { FROM_HELD, reviewPath } from './paths.ts';
import type { Queue } from './queue.ts';

export const HELD_KEYS: Record<string, string[]> = {
  Move: ['↑', '↓'],
  Accept: ['A'],
  'Use another value': ['1', '2', '3'],
  Review: ['R'],
  Delete: ['Del'],
  Select: ['X'],
  Undo: ['U'],
};

function focusOn(row: Element | null | undefined): void {
  row?.querySelector('a')?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: 'nearest' });
}

/** Acts on the row that has the focus. Settling or selecting it moves on to the next. */
export function onHeldKey(queue: Queue, event: KeyboardEvent): void {
  const row = (event.target as Element).closest<HTMLElement>('tr[data-index]');
  const entry = row && queue.state.entries[Number(row.dataset.index)];
  if (!entry || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const { id } = entry.source;
  const key = event.key.toUpperCase();
  const runnerUp = entry.runnersUp[Number(key) - 1];
  const next = row.nextElementSibling?.querySelector('a') ? row.nextElementSibling : row;
  const actions: Record<string, [act: () => unknown, then?: Element | null] | undefined> = {
    A: [() => queue.accept([id]), next],
    DELETE: [() => queue.delete([id]), next],
    BACKSPACE: [() => queue.delete([id]), next],
    X: [() => queue.select([id], !entry.isSelected && !entry.decision), next],
    U: [() => queue.undo([id]), row],
    R: [() => navigate(reviewPath(id), { state: FROM_HELD })],
    ...(runnerUp && { [key]: [() => queue.take(id, runnerUp), next] }),
  };
  const moves: Record<string, Element | null> = {
    ARROWUP: row.previousElementSibling,
    ARROWDOWN: row.nextElementSibling,
  };
  // A key that is held down would settle rows that nobody has read.
  const [act, then = moves[key]] = (!event.repeat && actions[key]) || [];
  if (!act && !then) return;
  event.preventDefault();
  act?.();
  focusOn(then);
}
