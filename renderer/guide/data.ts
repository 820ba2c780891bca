import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { useAction } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';

export type Overview = InferResponseType<typeof api.guide.$get>;
export type Channel = Overview['channels'][number];
export type Lineup = Overview['lineups'][number];
export type Programme = InferResponseType<typeof api.guide.grid.$post>[number];
export type SavedSearch = InferResponseType<typeof api.guide.searches.$get>[number];
export type Query = SavedSearch['query'];
export type Follow = InferResponseType<typeof api.guide.follows.$get>[number];

export function useOverview(): UseQueryResult<Overview> {
  return useQuery({ queryKey: ['guide'], queryFn: () => unwrap(api.guide.$get()) });
}

/** Favourites first, and none that is hidden. */
export function shownChannels({ channels }: Overview): Channel[] {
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

export interface Following {
  of: (programme: Programme) => Follow | undefined;
  start: (choice: { programmeId: number; remindMinutes?: number }) => void;
  stop: (followId: number) => void;
}

export function useFollowing(): Following {
  const { data: follows = [] } = useFollows();
  const start = useAction((json: Parameters<Following['start']>[0]) =>
    unwrap(api.guide.follows.$post({ json })),
  );
  const stop = useAction((id: number) => unwrap(api.guide.follows[':id'].$delete(withId(id))));
  return {
    of: ({ id }) => follows.find(({ programme }) => programme?.id === id),
    start: start.mutate,
    stop: stop.mutate,
  };
}

/** The address of a calendar file: of one programme, of a saved search, or else of all that is followed. */
export function calendarAddress(query: { programme?: string; search?: string } = {}): string {
  return api.guide.calendar.$url({ query }).href;
}
