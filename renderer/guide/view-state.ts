import { navigate } from 'wouter/use-hash-location';
import { remember, useRemembered } from '../components/remembered.ts';
import type { Query } from './data.ts';

export const VIEWS = [
  { id: 'listings', label: 'Listings' },
  { id: 'now', label: 'Now and next' },
  { id: 'saved', label: 'Saved' },
  { id: 'channels', label: 'Channels' },
  { id: 'sources', label: 'Sources' },
] as const;

type View = (typeof VIEWS)[number]['id'];

export const NO_QUERY: Query = { text: '' };

const VIEW = 'guide view';
const QUERY = 'guide search';

export function useView(): [View, (view: View) => void] {
  return useRemembered<View>(VIEW, 'listings');
}

export function useGuideQuery(): [Query, (query: Query) => void] {
  return useRemembered(QUERY, NO_QUERY);
}

/** Shows the hits of a search, from any screen. Back returns to what was shown before. */
export function searchGuide(query: Query): void {
  navigate('/guide');
  remember(VIEW, 'listings');
  remember(QUERY, query);
}
