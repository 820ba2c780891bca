import { useQueries } from '@tanstack/react-query';
import { api, unwrap } from '../../api/client.ts';
import { HOUR } from '../../format/time.ts';
import type { Channel, Programme } from '../data.ts';
import type { Span } from './geometry.ts';

export const TILE_CHANNELS = 25;
export const TILE_TIME = 6 * HOUR;

function stepsCovering(first: number, last: number, size: number): number[] {
  const start = Math.floor(first / size);
  return Array.from({ length: Math.floor(last / size) - start + 1 }, (_, index) => (start + index) * size);
}

/** The programmes in view, by channel and in order. They are fetched in fixed tiles, which scrolling reuses. */
export function useTiles(
  channels: Channel[],
  firstRow: number,
  lastRow: number,
  view: Span,
): Map<number, Programme[]> {
  const tiles = stepsCovering(firstRow, lastRow, TILE_CHANNELS).flatMap((row) =>
    stepsCovering(view.from, view.until, TILE_TIME).map((from) => ({
      channelIds: channels.slice(row, row + TILE_CHANNELS).map(({ id }) => id),
      from,
      until: from + TILE_TIME,
    })),
  );
  const results = useQueries({
    queries: tiles.map((json) => ({
      queryKey: ['grid', json],
      queryFn: () => unwrap(api.guide.grid.$post({ json })),
    })),
  });
  const byId = new Map(
    results.flatMap(({ data = [] }) => data).map((programme) => [programme.id, programme]),
  );
  const inView = [...byId.values()].filter(({ start, ends }) => ends > view.from && start < view.until);
  return Map.groupBy(
    inView.toSorted((a, b) => a.start - b.start),
    ({ channelId }) => channelId,
  );
}
