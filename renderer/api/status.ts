import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { createContext, use } from 'react';
import { MINUTE } from '../../src/time-units.ts';
import { api, queryClient, unwrap } from './client.ts';

export type Status = InferResponseType<typeof api.status.$get>;

const STATUS_KEY = 'status';
const POLL_MILLISECONDS = 1000;

async function fetchStatus(): Promise<Status> {
  const status = await unwrap(api.status.$get());
  const before = queryClient.getQueryData<Status>([STATUS_KEY]);
  if (before && before.revision !== status.revision) {
    void queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== STATUS_KEY });
  }
  // Whole minutes, so that the screens are not drawn again at every poll.
  return { ...status, now: Math.floor(status.now / MINUTE) * MINUTE };
}

/** Keeps asking for the status, and refreshes the screens whenever the data has changed. */
export function usePolledStatus(): UseQueryResult<Status> {
  return useQuery({ queryKey: [STATUS_KEY], queryFn: fetchStatus, refetchInterval: POLL_MILLISECONDS });
}

export const StatusContext = createContext<Status | undefined>(undefined);

export function useStatus(): Status {
  const status = use(StatusContext);
  if (!status) throw new Error('A screen was drawn outside the shell.');
  return status;
}

/** The tracker's clock, to the minute. */
export function useNow(): number {
  return useStatus().now;
}
