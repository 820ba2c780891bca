import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { api, unwrap, withId } from './client.ts';

export type Source = InferResponseType<typeof api.sources.$get>[number];
export type SourceDetails = InferResponseType<(typeof api.sources)[':id']['$get']>;
export type HeldSource = InferResponseType<typeof api.sources.held.$get>[number];
export type Listing = InferResponseType<typeof api.products.$get>['listings'][number];
export type Product = InferResponseType<(typeof api.products)[':id']['$get']>;
export type Alert = InferResponseType<typeof api.alerts.$get>[number];

export function useSources(): UseQueryResult<Source[]> {
  return useQuery({ queryKey: ['sources'], queryFn: () => unwrap(api.sources.$get()) });
}

export function useSource(id: number): UseQueryResult<SourceDetails> {
  return useQuery({ queryKey: ['source', id], queryFn: () => unwrap(api.sources[':id'].$get(withId(id))) });
}

export function useHeldSources(): UseQueryResult<HeldSource[]> {
  return useQuery({ queryKey: ['held'], queryFn: () => unwrap(api.sources.held.$get()) });
}

export function useAlerts(): UseQueryResult<Alert[]> {
  return useQuery({ queryKey: ['alerts'], queryFn: () => unwrap(api.alerts.$get()) });
}
