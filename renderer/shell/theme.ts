import { useSyncExternalStore } from 'react';
import { readStored, writeStored } from './storage.ts';

export const THEMES = [
  { id: 'system', label: 'System' },
  { id: 'light', label: 'Light' },
  { id: 'dark', label: 'Dark' },
] as const;

type Theme = (typeof THEMES)[number]['id'];

const root = document.documentElement;

function shownTheme(): Theme {
  return THEMES.find(({ id }) => id === root.dataset['theme'])?.id ?? 'system';
}

export function setTheme(theme: Theme): void {
  root.dataset['theme'] = theme;
  writeStored('theme', theme);
}

export function restoreTheme(): void {
  root.dataset['theme'] = THEMES.find(({ id }) => id === readStored('theme'))?.id ?? 'system';
}

function subscribe(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(root, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}

export function useTheme(): Theme {
  return useSyncExternalStore(subscribe, shownTheme);
}
