import { useHistoryState } from 'wouter/use-browser-location';
import { navigate } from 'wouter/use-hash-location';

/** Shows what the addresses in the text hold, on the Add screen. */
export function previewAddresses(text: string): void {
  navigate('/add', { state: { text }, replace: location.hash === '#/add' });
}

/** The text that was passed to `previewAddresses`. It is part of the history, so Back returns to it. */
export function useTextToPreview(): string {
  return useHistoryState<{ text?: string } | null>()?.text ?? '';
}
