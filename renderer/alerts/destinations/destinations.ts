import type { InferRequestType, InferResponseType } from 'hono/client';
import { offerUndo } from '../../api/action.ts';
import { api, unwrap, withId } from '../../api/client.ts';

const destinationApi = api.alerts.channels[':id'];

export type Destination = InferResponseType<typeof api.alerts.channels.$get>[number];
export type Service = InferResponseType<typeof api.alerts.services.$get>[number];
export type Topic = Destination['topics'][number];

export const TOPIC_LABELS: Record<Topic, string> = {
  rules: 'Your rules',
  programmes: 'Programmes',
  trouble: 'Trouble with sources and alerts',
  repairs: 'New layouts that are still read',
};

export function changeDestination(
  id: number,
  json: InferRequestType<typeof destinationApi.$patch>['json'],
): Promise<unknown> {
  return unwrap(destinationApi.$patch({ ...withId(id), json }));
}

export async function removeDestination({ id, name }: Destination): Promise<void> {
  await unwrap(destinationApi.$delete(withId(id)));
  offerUndo(`Removed ${name}.`, () => unwrap(destinationApi.restore.$post(withId(id))));
}

export function testDestination(id: number): Promise<{ outcome: string }> {
  return unwrap(destinationApi.test.$post(withId(id)));
}
