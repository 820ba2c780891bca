import { MINUTE } from '../../src/time-units.ts';
import type { Period } from './spans.ts';

export const SHORTEST_PERIOD = 10 * MINUTE;

/** The period moved, and if need be resized, so that it lies within `whole` and is not too short to draw. */
export function clampPeriod({ from, to }: Period, whole: Period): Period {
  const length = Math.round(Math.min(Math.max(to - from, SHORTEST_PERIOD), whole.to - whole.from));
  const start = Math.round(Math.min(Math.max((from + to - length) / 2, whole.from), whole.to - length));
  return { from: start, to: start + length };
}

/** A factor above 1 zooms in. The time `fixed` keeps its place on the screen. */
export function zoomed({ from, to }: Period, factor: number, fixed: number = (from + to) / 2): Period {
  return { from: fixed - (fixed - from) / factor, to: fixed + (to - fixed) / factor };
}

/** Moved by a share of its own length. */
export function shifted({ from, to }: Period, share: number): Period {
  const distance = (to - from) * share;
  return { from: from + distance, to: to + distance };
}
