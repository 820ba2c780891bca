import type { SourceChanges } from '../../src/tracker/sources/input.ts';
import { api, unwrap, withId } from '../api/client.ts';
import type { Source } from '../api/queries.ts';

const routes = api.sources[':id'];

export function changeSource(id: number, changes: SourceChanges): Promise<Source> {
  return unwrap(routes.$patch({ ...withId(id), json: changes }));
}

export function restoreSource(id: number): Promise<unknown> {
  return unwrap(routes.restore.$post(withId(id)));
}

export function deleteSource(id: number): Promise<unknown> {
  return unwrap(routes.$delete(withId(id)));
}
