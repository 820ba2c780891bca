import { useEffect } from 'react';
import { useLocation } from 'wouter';

/** Where a key or a paste belongs to the control that has the focus. */
const TAKES_TYPING = 'input, textarea, [role="dialog"], [role="listbox"], [role="menu"]';

function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.closest(TAKES_TYPING) !== null;
}

/** "/" goes to the screen's search box, and an address pasted anywhere goes to the Add screen. */
export function useShortcuts(): void {
  const [, navigate] = useLocation();
  useEffect(() => {
    const focusSearch = (event: KeyboardEvent): void => {
      const search = document.querySelector<HTMLInputElement>('input[type="search"]');
      if (event.key !== '/' || !search || isTyping(event)) return;
      event.preventDefault();
      search.focus();
    };
    const addPasted = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData('text').trim() ?? '';
      if (/^https?:\/\//i.test(text) && !isTyping(event)) navigate('/add', { state: text });
    };
    const listening = new AbortController();
    window.addEventListener('keydown', focusSearch, listening);
    window.addEventListener('paste', addPasted, listening);
    return () => listening.abort();
  }, [navigate]);
}
