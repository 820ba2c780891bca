import type { InferRequestType, InferResponseType } from 'hono/client';
import { api, unwrap, withId } from '../../api/client.ts';
import { offerUndo } from '../../prices/undo.ts';

const channelApi = api.alerts.channels[':id'];

export type Channel = InferResponseType<typeof api.alerts.channels.$get>[number];
export type Service = InferResponseType<typeof api.alerts.services.$get>[number];
export type Topic = Channel['topics'][number];

export const TOPIC_LABELS: Record<Topic, string> = {
  rules: 'Your rules',
  programmes: 'Programmes',
  trouble: 'Trouble with sources',
  repairs: 'New layouts that are still read',
};

export function changeChannel(
  id: number,
  json: InferRequestType<typeof channelApi.$patch>['json'],
): Promise<unknown> {
  return unwrap(channelApi.$patch({ ...withId(id), json }));
}

export async function removeChannel({ id, name }: Channel): Promise<void> {
  await unwrap(channelApi.$delete(withId(id)));
  offerUndo(`Removed ${name}.`, () => unwrap(channelApi.restore.$post(withId(id))));
}

export function testChannel(id: number): Promise<{ outcome: string }> {
  return unwrap(channelApi.test.$post(withId(id)));
}
