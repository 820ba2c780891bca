import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { api, unwrap } from '../api/client.ts';

export type GuideOverview = InferResponseType<typeof api.guide.$get>;
export type Channel = GuideOverview['channels'][number];
export type Lineup = GuideOverview['lineups'][number];
export type Programme = InferResponseType<typeof api.guide.grid.$post>[number];
export type SavedSearch = InferResponseType<typeof api.guide.searches.$get>[number];
export type GuideQuery = SavedSearch['query'];
export type Series = InferResponseType<typeof api.guide.series.$get>[number];
export type Follow = InferResponseType<typeof api.guide.follows.$get>[number];

export function useGuideOverview(): UseQueryResult<GuideOverview> {
  return useQuery({ queryKey: ['guide'], queryFn: () => unwrap(api.guide.$get()) });
}

/** Favourites first, and none that is hidden. */
export function shownChannels({ channels }: GuideOverview): Channel[] {
  return [
    ...channels.filter(({ mark }) => mark === 'favourite'),
    ...channels.filter(({ mark }) => mark === null),
  ];
}

export function useSavedSearches(): UseQueryResult<SavedSearch[]> {
  return useQuery({ queryKey: ['saved searches'], queryFn: () => unwrap(api.guide.searches.$get()) });
}

export function useFollows(): UseQueryResult<Follow[]> {
  return useQuery({ queryKey: ['follows'], queryFn: () => unwrap(api.guide.follows.$get()) });
}

export function useSeries(): UseQueryResult<Series[]> {
  return useQuery({ queryKey: ['series'], queryFn: () => unwrap(api.guide.series.$get()) });
}

/** The address of a calendar file: of one programme, of a saved search, or else of all that is followed. */
export function calendarAddress(query: { programme?: string; search?: string } = {}): string {
  return api.guide.calendar.$url({ query }).href;
}
