import { useRef, useState } from 'react';
import { HOUR } from '../../../src/time-units.ts';
import { useNow } from '../../api/status.ts';
import { useVisitState } from '../../components/remembered.ts';
import type { Channel, GuideOverview, Programme } from '../data.ts';
import { guideDays, midnightOf } from '../days.ts';
import { lastPosition, notePosition, type GridPosition } from '../view-state.ts';
import { type TimeRange, TICK } from './geometry.ts';
import { fetchProgrammes, TILE_CHANNELS } from './tiles.ts';

/** A guide can hold stray dates years apart, and a browser cannot scroll that far. */
const SCROLLED_DAYS = 21;
const LEAST_PAST_SHOWN = TICK / 3;
const EVENING = 18 * HOUR;
/** About what a window shows at once. */
const VIEW_LENGTH = 3 * HOUR;
/** So many of the first rows are in view on any screen. */
const TOP_ROWS = 4;

export interface GridNavigation {
  days: number[];
  /** The midnight of the day in view. */
  day: number;
  /** All the time that can be scrolled through. */
  span: TimeRange;
  /** Each new one scrolls the grid. */
  goal: GridPosition;
  onScroll: (position: GridPosition) => void;
  goToNow: () => void;
  goToDay: (midnight: number) => void;
}

function tickBefore(instant: number): number {
  return Math.floor(instant / TICK) * TICK;
}

/** The evening of a day, or else the time nearest to it that has some of these programmes. */
function openingTimeOn(midnight: number, programmes: Programme[]): number {
  const end = Math.max(...programmes.map(({ ends }) => ends));
  const wanted = Math.max(midnight, Math.min(midnight + EVENING, tickBefore(end - VIEW_LENGTH)));
  const starts = programmes.filter(({ ends }) => ends > wanted).map(({ start }) => tickBefore(start));
  return Math.max(wanted, Math.min(...starts));
}

/** It keeps the rows in view if they have programmes that day, and otherwise takes the nearest that do. */
async function positionOn(midnight: number, channels: Channel[], row: number): Promise<GridPosition> {
  const day = { from: midnight, until: midnightOf(midnight, 1) };
  const top = Math.floor(row);
  const lasting = [...channels.slice(top), ...channels.slice(0, top).reverse()].filter(
    ({ endsAt }) => endsAt > midnight,
  );
  for (let from = 0; from < lasting.length; from += TILE_CHANNELS) {
    const programmes = await fetchProgrammes(lasting.slice(from, from + TILE_CHANNELS), day);
    if (programmes.length === 0) continue;
    const nearest = channels.findIndex(({ id }) => id === programmes[0]!.channelId);
    const first = nearest >= top && nearest < top + TOP_ROWS ? top : nearest;
    const ids = channels.slice(first, first + TOP_ROWS).map(({ id }) => id);
    const inView = programmes.filter(({ channelId }) => ids.includes(channelId));
    return { instant: openingTimeOn(midnight, inView), row: first === top ? row : first };
  }
  return { instant: midnight + EVENING, row };
}

/** Where the grid stands. It opens at now or, before the guide's start or after its end, at the nearest hours. */
export function useGridNavigation(overview: GuideOverview, channels: Channel[]): GridNavigation {
  const now = useNow();
  const end = Math.max(...channels.map(({ endsAt }) => endsAt));
  const days = guideDays(overview).filter((midnight) => midnight < end);
  const justBefore = tickBefore(now - LEAST_PAST_SHOWN);
  const opening = Math.max(overview.dayStarts[0] ?? now, now < end ? justBefore : end - VIEW_LENGTH);
  const [goal, setGoal] = useVisitState('guide goal', lastPosition() ?? { instant: opening, row: 0 });
  const [day, setDay] = useState(midnightOf((lastPosition() ?? goal).instant));
  const latestRequest = useRef(0);
  const goTo = async (find: (row: number) => Promise<GridPosition>): Promise<void> => {
    const request = ++latestRequest.current;
    const position = await find(lastPosition()?.row ?? 0);
    if (request !== latestRequest.current) return;
    notePosition(position);
    setGoal(position);
    setDay(midnightOf(position.instant));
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
    onScroll: (position) => {
      notePosition(position);
      setDay(midnightOf(position.instant));
    },
    goToNow: () => void goTo((row) => Promise.resolve({ instant: justBefore, row })),
    // If the tracker does not answer, the shell says so.
    goToDay: (midnight) =>
      void goTo((row) =>
        positionOn(midnight, channels, row).catch(() => ({ instant: midnight + EVENING, row })),
      ),
  };
}
