import type { ReactNode } from 'react';
import { useNow } from '../api/status.ts';
import { dayAndTime } from './days.ts';
import { TILE_TIME } from './grid/tiles.ts';
import { Lanes, type LaneViewProps } from './lanes.tsx';

/** What each channel shows now, and after that. */
export function NowAndNext(props: LaneViewProps): ReactNode {
  const now = useNow();
  return (
    <Lanes
      {...props}
      label="Now and next"
      title={dayAndTime(now, now)}
      headers={['Now', 'Next']}
      span={{ from: now, until: now + TILE_TIME }}
      choose={(programmes) => [
        programmes.findLast(({ start }) => start <= now),
        programmes.find(({ start }) => start > now),
      ]}
    />
  );
}
