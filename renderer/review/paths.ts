import { useHistoryState } from 'wouter/use-browser-location';

export const HELD_PATH = '/sources/held';
export const HELD_TITLE = 'To confirm';

export function reviewPath(sourceId: number): string {
  return `/sources/${sourceId}/review`;
}

/** The history's state for a Review that is opened from the queue, and so returns to it. */
export const FROM_HELD = { isFromHeld: true };

export function useIsFromHeld(): boolean {
  return useHistoryState<Partial<typeof FROM_HELD> | null>()?.isFromHeld ?? false;
}
