import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { OpenedPage, PageOrigin } from '../../src/tracker/workbench/open-pages.ts';
import type { Picked, Spot } from '../../src/tracker/workbench/picks.ts';
import { api, unwrap } from '../api/client.ts';

/** What every view of the workbench is given. They share one pick. */
export interface ViewProps {
  page: OpenedPage;
  spot: Spot | undefined;
  picked: Picked | undefined;
  onPick: (spot: Spot) => void;
}

/** An open page never changes, and opening one may ask somebody else's site, so nothing is asked twice. */
export const ASK_ONCE = { staleTime: 'static', retryOnMount: false } as const;

export function useOpenedPage(
  origin: PageOrigin | File | undefined,
  attempt: number,
): UseQueryResult<OpenedPage> {
  const open = (from: PageOrigin | File): Promise<OpenedPage> =>
    from instanceof File
      ? unwrap(api.workbench.file.$post({ query: { name: from.name } }, { init: { body: from } }))
      : unwrap(api.workbench.open.$post({ json: from }));
  return useQuery({
    queryKey: ['workbench', origin instanceof File ? origin.name : origin, attempt],
    queryFn: origin ? () => open(origin) : skipToken,
    ...ASK_ONCE,
    // The tracker keeps only the last few pages.
    gcTime: 0,
  });
}

export function usePicked(id: string, spot: Spot | undefined): UseQueryResult<Picked> {
  return useQuery({
    queryKey: ['workbench', id, 'pick', spot],
    queryFn: spot ? () => unwrap(api.workbench.pick.$post({ json: { id, spot } })) : skipToken,
    placeholderData: keepPreviousData,
    ...ASK_ONCE,
  });
}
