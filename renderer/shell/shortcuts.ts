import { useEffect } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { previewAddresses } from '../sources/add/navigation.ts';
import { IS_APPLE } from '../components/keys.tsx';
import { undoLatest } from '../components/toast.tsx';
import { SCREENS } from './screens.ts';

/** What the shell can show above any screen. */
export type Overlay = 'palette' | 'shortcuts';

/** Where a key or a paste belongs to the control that has the focus. */
const TAKES_TYPING = `input:not([type="checkbox"]), textarea, [role="dialog"], [role="listbox"], [role="menu"],
  [role="tree"], [aria-haspopup="listbox"]`;
/** How long after G the key of a screen may come. */
const SEQUENCE_MILLISECONDS = 1500;

function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.closest(TAKES_TYPING) !== null;
}

function addPasted(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text').trim() ?? '';
  if (/^https?:\/\//i.test(text) && !isTyping(event)) previewAddresses(text);
}

/** Listens for the shortcuts that shortcut-list.tsx describes. */
export function useShortcuts(show: (overlay: Overlay) => void): void {
  useEffect(() => {
    let sequenceEndsAt = 0;
    const focusSearch = (): void => {
      const search = document.querySelector<HTMLInputElement>('input[type="search"]');
      if (search) search.focus();
      else show('palette');
    };
    const actionFor = (event: KeyboardEvent): (() => void) | undefined => {
      // Autofill sends key events that have no key.
      const key = (event.key as string | undefined)?.toUpperCase() ?? '';
      const isCommand = (IS_APPLE ? event.metaKey : event.ctrlKey) && !event.shiftKey && !event.altKey;
      const screen = event.timeStamp < sequenceEndsAt && SCREENS.find((each) => each.key === key);
      sequenceEndsAt = 0;
      if (isCommand && key === 'K') return () => show('palette');
      if (isTyping(event)) return undefined;
      if (isCommand && key === 'Z') return undoLatest;
      if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
      if (screen) return () => navigate(screen.to);
      return new Map([
        ['G', (): void => void (sequenceEndsAt = event.timeStamp + SEQUENCE_MILLISECONDS)],
        ['N', () => navigate('/add')],
        ['/', focusSearch],
        ['?', () => show('shortcuts')],
      ]).get(key);
    };
    const onKey = (event: KeyboardEvent): void => {
      const action = actionFor(event);
      if (!action) return;
      event.preventDefault();
      action();
    };
    const listening = new AbortController();
    // Captured, since React Aria's fields keep their key events to themselves.
    window.addEventListener('keydown', onKey, { signal: listening.signal, capture: true });
    window.addEventListener('paste', addPasted, listening);
    return () => listening.abort();
  }, [show]);
}
