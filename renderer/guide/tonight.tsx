import type { ReactNode } from 'react';
import { HOUR } from '../../src/time-units.ts';
import { useNow } from '../api/status.ts';
import { formatTime } from '../../src/text/format-time.ts';
import { midnightOf } from './days.ts';
import type { TimeRange } from './grid/geometry.ts';
import { Lanes, type LaneViewProps } from './lanes.tsx';

const FIRST_HOUR = 19;
/** Before this hour, it is still the night before. */
const MORNING_HOUR = 4;
const LEAST_LENGTH = 2 * HOUR;

/** What is left of the evening, and late at night the next hours. */
function tonight(now: number): TimeRange {
  const isSmallHours = new Date(now).getHours() < MORNING_HOUR;
  const from = isSmallHours ? now : Math.max(now, new Date(now).setHours(FIRST_HOUR, 0, 0, 0));
  const nextHour = new Date(from).setMinutes(0, 0, 0) + HOUR;
  return { from, until: Math.max(nextHour + LEAST_LENGTH, isSmallHours ? 0 : midnightOf(now, 1)) };
}

/** Each channel's evening. */
export function Tonight(props: LaneViewProps): ReactNode {
  const span = tonight(useNow());
  const title = `Tonight, ${formatTime(span.from)} to ${formatTime(span.until)}`;
  return <Lanes {...props} label="Tonight" title={title} headers={['Programmes']} span={span} />;
}
