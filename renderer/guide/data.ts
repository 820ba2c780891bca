import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { useMemo } from 'react';
import { useAction } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';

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

export interface Following {
  of: (programme: Programme) => Follow | undefined;
  seriesOf: (programme: Programme) => Series | undefined;
  /** Whether it is followed, by itself or with its series. */
  has: (programme: Programme) => boolean;
  start: (choice: { programmeId: number; remindMinutes?: number | null }) => void;
  remind: (followId: number, minutes: number | null) => void;
  stop: (followId: number) => void;
}

function wants({ newOnly, query: { channelIds } }: Series, { airing, channelId }: Programme): boolean {
  return !(newOnly && airing === 'repeat') && (!channelIds?.length || channelIds.includes(channelId));
}

export function useFollowing(): Following {
  const [{ data: follows }, { data: series }] = [useFollows(), useSeries()];
  const byId = useMemo(() => new Map(follows?.map((follow) => [follow.programme?.id, follow])), [follows]);
  const byTitle = useMemo(
    () => new Map(series?.flatMap((each) => each.titles.map((title) => [title, each]))),
    [series],
  );
  const route = api.guide.follows[':id'];
  const start = useAction((json: Parameters<Following['start']>[0]) =>
    unwrap(api.guide.follows.$post({ json })),
  );
  const remind = useAction(({ id, remindMinutes }: Pick<Follow, 'id' | 'remindMinutes'>) =>
    unwrap(route.$patch({ ...withId(id), json: { remindMinutes } })),
  );
  const stop = useAction((id: number) => unwrap(route.$delete(withId(id))));
  return {
    of: ({ id }) => byId.get(id),
    seriesOf: ({ title }) => byTitle.get(title),
    has: (programme) =>
      byId.has(programme.id) ||
      (byTitle.has(programme.title) && wants(byTitle.get(programme.title)!, programme)),
    start: start.mutate,
    remind: (id, remindMinutes) => remind.mutate({ id, remindMinutes }),
    stop: stop.mutate,
  };
}

/** The address of a calendar file: of one programme, of a saved search, or else of all that is followed. */
export function calendarAddress(query: { programme?: string; search?: string } = {}): string {
  return api.guide.calendar.$url({ query }).href;
}
