import { navigate } from 'wouter/use-hash-location';
import { recall, remember, setInVisit, useVisitState } from '../components/remembered.ts';
import { currentVisit } from '../shell/visits.ts';
import type { Query } from './data.ts';

export const VIEWS = [
  { id: 'listings', label: 'Listings' },
  { id: 'now', label: 'Now and next' },
  { id: 'tonight', label: 'Tonight' },
  { id: 'saved', label: 'Saved' },
  { id: 'channels', label: 'Channels' },
  { id: 'sources', label: 'Sources' },
] as const;

type View = (typeof VIEWS)[number]['id'];

export const NO_QUERY: Query = { text: '' };

const VIEW = 'guide view';
const QUERY = 'guide search';
const PLACE = 'guide place';
/** The guide opens on the one of these that was last chosen, so always on programmes. */
const OPENING_VIEWS: View[] = ['listings', 'now', 'tonight'];

/** What the grid has at its left edge and at its top. */
export interface Place {
  instant: number;
  /** It may have a fraction. */
  row: number;
}

export function useView(): [View, (view: View) => void] {
  const last = recall<View>(VIEW, 'listings');
  const [view, setView] = useVisitState(VIEW, OPENING_VIEWS.includes(last) ? last : 'listings');
  return [view, (next) => (OPENING_VIEWS.includes(next) ? remember(VIEW, next) : setView(next))];
}

/** Back returns to a search, but a new visit has none: it would hide the guide that one came for. */
export function useGuideQuery(): [Query, (query: Query) => void] {
  return useVisitState(QUERY, NO_QUERY);
}

/** Where the grid last stood in this visit. */
export function lastPlace(): Place | undefined {
  return currentVisit().values.get(PLACE) as Place | undefined;
}

/** It tells no component, as it is called for each frame of scrolling. */
export function notePlace(place: Place | undefined): void {
  currentVisit().values.set(PLACE, place);
}

/** Shows a view, from any screen. Back returns to what was shown before. */
export function showGuide(view: View): void {
  const place = lastPlace();
  navigate('/guide');
  notePlace(place);
  setInVisit(VIEW, view);
}

export function searchGuide(query: Query): void {
  showGuide('listings');
  setInVisit(QUERY, query);
}
