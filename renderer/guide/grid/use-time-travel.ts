import { useRef, useState } from 'react';
import { HOUR } from '../../../src/time-units.ts';
import { useNow } from '../../api/status.ts';
import { useVisitState } from '../../components/remembered.ts';
import type { Channel, Overview, Programme } from '../data.ts';
import { guideDays, midnightOf } from '../days.ts';
import { lastPlace, notePlace, type Place } from '../view-state.ts';
import { type Span, TICK } from './geometry.ts';
import { fetchProgrammes, TILE_CHANNELS } from './tiles.ts';

/** A guide can hold stray dates years apart, and a browser cannot scroll that far. */
const SCROLLED_DAYS = 21;
const LEAST_PAST_SHOWN = TICK / 3;
const EVENING = 18 * HOUR;
/** About what a window shows at once. */
const VIEW_LENGTH = 3 * HOUR;
/** So many of the first rows are in view on any screen. */
const TOP_ROWS = 4;

export interface TimeTravel {
  days: number[];
  /** The midnight of the day in view. */
  day: number;
  /** All the time that can be scrolled through. */
  span: Span;
  /** Each new one scrolls the grid. */
  goal: Place;
  onScroll: (place: Place) => void;
  goToNow: () => void;
  goToDay: (midnight: number) => void;
}

function tickBefore(instant: number): number {
  return Math.floor(instant / TICK) * TICK;
}

/** The evening of a day, or else the time nearest to it that has some of these programmes. */
function landingOn(midnight: number, programmes: Programme[]): number {
  const end = Math.max(...programmes.map(({ ends }) => ends));
  const wanted = Math.max(midnight, Math.min(midnight + EVENING, tickBefore(end - VIEW_LENGTH)));
  const starts = programmes.filter(({ ends }) => ends > wanted).map(({ start }) => tickBefore(start));
  return Math.max(wanted, Math.min(...starts));
}

/** It keeps the rows in view if they have programmes that day, and otherwise takes the nearest that do. */
async function placeOn(midnight: number, channels: Channel[], row: number): Promise<Place> {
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
    return { instant: landingOn(midnight, inView), row: first === top ? row : first };
  }
  return { instant: midnight + EVENING, row };
}

/** Where the grid stands. It opens at now or, before the guide's start or after its end, at the nearest hours. */
export function useTimeTravel(overview: Overview, channels: Channel[]): TimeTravel {
  const now = useNow();
  const end = Math.max(...channels.map(({ endsAt }) => endsAt));
  const days = guideDays(overview).filter((midnight) => midnight < end);
  const justBefore = tickBefore(now - LEAST_PAST_SHOWN);
  const opening = Math.max(overview.dayStarts[0] ?? now, now < end ? justBefore : end - VIEW_LENGTH);
  const [goal, setGoal] = useVisitState('guide goal', lastPlace() ?? { instant: opening, row: 0 });
  const [day, setDay] = useState(midnightOf((lastPlace() ?? goal).instant));
  const latestWish = useRef(0);
  const goTo = async (find: (row: number) => Promise<Place>): Promise<void> => {
    const wish = ++latestWish.current;
    const place = await find(lastPlace()?.row ?? 0);
    if (wish !== latestWish.current) return;
    notePlace(place);
    setGoal(place);
    setDay(midnightOf(place.instant));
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
    onScroll: (place) => {
      notePlace(place);
      setDay(midnightOf(place.instant));
    },
    goToNow: () => void goTo((row) => Promise.resolve({ instant: justBefore, row })),
    // If the tracker does not answer, the shell says so.
    goToDay: (midnight) =>
      void goTo((row) =>
        placeOn(midnight, channels, row).catch(() => ({ instant: midnight + EVENING, row })),
      ),
  };
}
