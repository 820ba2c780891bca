import { useQueries } from '@tanstack/react-query';
import { HOUR } from '../../../src/time-units.ts';
import { api, unwrap } from '../../api/client.ts';
import type { Channel, Programme } from '../data.ts';
import type { TimeRange } from './geometry.ts';

export const TILE_CHANNELS = 25;
export const TILE_TIME = 6 * HOUR;

function stepsCovering(first: number, last: number, size: number): number[] {
  const start = Math.floor(first / size);
  return Array.from({ length: Math.floor(last / size) - start + 1 }, (_, index) => (start + index) * size);
}

export function fetchProgrammes(channels: Channel[], { from, until }: TimeRange): Promise<Programme[]> {
  return unwrap(api.guide.grid.$post({ json: { channelIds: channels.map(({ id }) => id), from, until } }));
}

interface Tiles {
  /** By channel, and in order. */
  programmes: Map<number, Programme[]>;
  isLoaded: boolean;
}

/** The programmes in view. They are fetched in fixed tiles, which scrolling reuses. */
export function useTiles(channels: Channel[], firstRow: number, lastRow: number, view: TimeRange): Tiles {
  const results = useQueries({
    queries: stepsCovering(firstRow, lastRow, TILE_CHANNELS).flatMap((row) => {
      const tile = channels.slice(row, row + TILE_CHANNELS);
      return stepsCovering(view.from, view.until, TILE_TIME).map((from) => ({
        queryKey: ['grid', tile.map(({ id }) => id), from],
        queryFn: () => fetchProgrammes(tile, { from, until: from + TILE_TIME }),
      }));
    }),
  });
  const byId = new Map(
    results.flatMap(({ data = [] }) => data).map((programme) => [programme.id, programme]),
  );
  const inView = [...byId.values()].filter(({ start, ends }) => ends > view.from && start < view.until);
  return {
    programmes: Map.groupBy(
      inView.toSorted((a, b) => a.start - b.start),
      ({ channelId }) => channelId,
    ),
    isLoaded: results.every(({ isSuccess }) => isSuccess),
  };
}

/** One channel's programmes, for a row that fetches its own tile as it is drawn. Undefined until they come. */
export function useChannelProgrammes(
  channels: Channel[],
  row: number,
  view: TimeRange,
): Programme[] | undefined {
  const { programmes, isLoaded } = useTiles(channels, row, row, view);
  return isLoaded ? (programmes.get(channels[row]!.id) ?? []) : undefined;
}
