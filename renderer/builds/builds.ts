import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import type { PartQuantity } from '../../src/store/builds.ts';
import { offerUndo } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import { formatCount } from '../../src/text/format-number.ts';

export type Build = InferResponseType<typeof buildRoutes.$get>;
export type BuildRow = Omit<Build, 'runs' | 'orders'>;

export const buildRoutes = api.builds[':id'];

export function useBuilds(): UseQueryResult<BuildRow[]> {
  return useQuery({ queryKey: ['builds'], queryFn: () => unwrap(api.builds.$get()) });
}

export async function createBuild(name: string, productIds: number[]): Promise<number> {
  const parts = productIds.map((productId) => ({ productId, quantity: 1 }));
  return (await unwrap(api.builds.$post({ json: { name, parts } }))).id;
}

/** Gives the quantities as they were. */
export async function setParts(id: number, parts: PartQuantity[]): Promise<PartQuantity[]> {
  return (await unwrap(buildRoutes.parts.$patch({ ...withId(id), json: { parts } }))).before;
}

export async function setTarget(
  id: number,
  json: { amount: string; currency?: string | null },
): Promise<Build['target']> {
  return (await unwrap(buildRoutes.target.$put({ ...withId(id), json }))).target;
}

export async function addParts(
  { id, name }: Pick<BuildRow, 'id' | 'name'>,
  productIds: number[],
): Promise<void> {
  const { before } = await unwrap(buildRoutes.parts.$post({ ...withId(id), json: { productIds } }));
  offerUndo(`Added ${formatCount(before.length, 'product')} to ${name}.`, () => setParts(id, before));
}
