import { useState } from 'react';
import { useNow } from '../../api/status.ts';
import { HOUR } from '../../format/time.ts';
import type { Overview } from '../data.ts';
import { guideDays, guideEnd, midnightOf } from '../days.ts';
import { type Span, TICK } from './geometry.ts';

/** A guide can hold stray dates years apart, and a browser cannot scroll that far. */
const SCROLLED_DAYS = 21;
const LEAST_PAST_SHOWN = TICK / 3;
const EVENING = 18 * HOUR;

export interface TimeTravel {
  days: number[];
  /** The midnight of the day in view. */
  day: number;
  span: Span;
  goal: { instant: number };
  onScroll: (instant: number) => void;
  goToNow: () => void;
  goToDay: (midnight: number) => void;
}

/** Where in time the grid stands. It opens at now or, if nothing is on now, at the nearest programmes. */
export function useTimeTravel(overview: Overview): TimeTravel {
  const now = useNow();
  const days = guideDays(overview);
  const justBefore = Math.floor((now - LEAST_PAST_SHOWN) / TICK) * TICK;
  const [first, last] = [overview.dayStarts[0] ?? now, guideEnd(overview) - 3 * HOUR];
  const [goal, setGoal] = useState({ instant: Math.max(first, Math.min(justBefore, last)) });
  const [day, setDay] = useState(midnightOf(goal.instant));
  const goTo = (instant: number): void => {
    setGoal({ instant });
    setDay(midnightOf(instant));
  };
  const earliest = Math.max(days[0] ?? now, midnightOf(goal.instant, -SCROLLED_DAYS));
  const latest = Math.min(midnightOf(days.at(-1) ?? now, 1), midnightOf(goal.instant, SCROLLED_DAYS));
  return {
    days: [...new Set([...days, day])].toSorted((a, b) => a - b),
    day,
    span: {
      from: Math.min(earliest, midnightOf(goal.instant)),
      until: Math.max(latest, midnightOf(goal.instant, 1)),
    },
    goal,
    onScroll: (instant) => setDay(midnightOf(instant)),
    goToNow: () => goTo(justBefore),
    goToDay: (midnight) => goTo(midnight + EVENING),
  };
}
