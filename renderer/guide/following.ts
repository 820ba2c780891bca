import { useMemo } from 'react';
import { useAction } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import { type Follow, type Programme, type Series, useFollows, useSeries } from './data.ts';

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
