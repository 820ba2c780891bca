import { navigate } from 'wouter/use-hash-location';
import type { AddResult } from '../../src/tracker/sources/add.ts';
import type { AddInput } from '../../src/tracker/sources/input.ts';
import { api, unwrap } from '../api/client.ts';
import type { Source } from '../api/queries.ts';
import { showToast } from '../components/toast.tsx';
import { trackSeparately } from '../review/repairs.ts';

export type Tracked = Extract<AddResult, { id: number }>;

/** Throws the reason if the page could not be tracked. */
export async function track(json: AddInput): Promise<Tracked> {
  const result = await unwrap(api.sources.$post({ json }));
  if (result.id === null) throw new Error(result.reason);
  return result;
}

export function describeTracked({ title, status, alreadyTracked, isBroughtBack }: Tracked): string {
  if (isBroughtBack) return `${title} had been deleted, and is back with its history.`;
  if (alreadyTracked) return `${title} is tracked already.`;
  return `Now tracking ${title}.${status === 'held' ? ' Confirm what was read, so that it is recorded.' : ''}`;
}

/** The screen that shows the values of a new source, or asks about them. */
async function routeTo({ id, kind, status }: Pick<Tracked, 'id' | 'kind' | 'status'>): Promise<string> {
  if (status === 'held') return `/sources/${id}/review`;
  if (kind === 'guide') return '/guide';
  if (kind !== 'price') return `/sources/${id}`;
  const { listings } = await unwrap(api.products.$get({ query: { sourceId: String(id), limit: '1' } }));
  return listings[0] ? `/prices/${listings[0].id}` : `/sources/${id}`;
}

export async function showTracked(tracked: Tracked): Promise<void> {
  showToast(describeTracked(tracked));
  navigate(await routeTo(tracked));
}

/** Tracks what a source's page shows now as a new source, and leads to it. */
export async function showSeparately({
  id,
  kind,
  title,
}: Pick<Source, 'id' | 'kind' | 'title'>): Promise<void> {
  const added = await trackSeparately(id);
  showToast(`Now tracking ${added.title}. ${title} is paused, and keeps its history.`);
  navigate(await routeTo({ ...added, kind }));
}
