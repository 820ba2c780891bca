import { navigate } from 'wouter/use-hash-location';
import { recall, remember, setInVisit, useVisitState } from '../components/remembered.ts';
import { currentVisit } from '../shell/visits.ts';
import type { GuideQuery } from './data.ts';

export const VIEWS = [
  { id: 'listings', label: 'Listings' },
  { id: 'now', label: 'Now and next' },
  { id: 'tonight', label: 'Tonight' },
  { id: 'saved', label: 'Saved' },
  { id: 'channels', label: 'Channels' },
  { id: 'sources', label: 'Sources' },
] as const;

type View = (typeof VIEWS)[number]['id'];

export const NO_QUERY: GuideQuery = { text: '' };

const VIEW = 'guide view';
const QUERY = 'guide search';
const POSITION = 'guide position';
/** The views that show programmes. The guide opens on whichever of them was last chosen. */
const OPENING_VIEWS: View[] = ['listings', 'now', 'tonight'];

/** What the grid has at its left edge and at its top. */
export interface GridPosition {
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
export function useGuideQuery(): [GuideQuery, (query: GuideQuery) => void] {
  return useVisitState(QUERY, NO_QUERY);
}

/** Where the grid last stood in this visit. */
export function lastPosition(): GridPosition | undefined {
  return currentVisit().values.get(POSITION) as GridPosition | undefined;
}

/** It causes no render, as it is called for each frame of scrolling. */
export function notePosition(position: GridPosition | undefined): void {
  currentVisit().values.set(POSITION, position);
}

/** Shows a view, from any screen. Back returns to what was shown before. */
export function showGuide(view: View): void {
  const position = lastPosition();
  navigate('/guide');
  notePosition(position);
  setInVisit(VIEW, view);
}

export function showGuideSearch(query: GuideQuery): void {
  showGuide('listings');
  setInVisit(QUERY, query);
}
