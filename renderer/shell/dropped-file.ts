import { useEffect, useEffectEvent } from 'react';
import { navigate } from 'wouter/use-hash-location';

/** The screens that take files: Settings imports them, and the workbench looks inside them. */
type FileScreen = '/settings' | '/workbench';

const OPENING_BYTES = 16 * 1024;
const MARKUP = /^\s*<(?!https?:)/;
const IMPORTED_MARKUP = /<tv[\s>]|<!doctype (?:tv|netscape-bookmark)/i;

const waiting = new Map<FileScreen, File>();
const arrivals = new EventTarget();

/** A page is to be looked into. All else may be an import, whose preview says if it is not. */
export async function screenFor(file: File): Promise<FileScreen> {
  // A folder cannot be read, which the import then says.
  const opening = await file
    .slice(0, OPENING_BYTES)
    .text()
    .catch(() => '');
  return MARKUP.test(opening) && !IMPORTED_MARKUP.test(opening) ? '/workbench' : '/settings';
}

/** Goes to the screen, which then takes the file. */
export function openFileIn(screen: FileScreen, file: File): void {
  waiting.set(screen, file);
  if (location.hash === `#${screen}`) arrivals.dispatchEvent(new Event(screen));
  // The empty query clears the address that the workbench last had open.
  else navigate(`${screen}?`);
}

/** Calls back once with each file that was dropped on the window and is meant for this screen. */
export function useDroppedFile(screen: FileScreen, onFile: (file: File) => void): void {
  const take = useEffectEvent(() => {
    const file = waiting.get(screen);
    waiting.delete(screen);
    if (file) onFile(file);
  });
  useEffect(() => {
    const listening = new AbortController();
    arrivals.addEventListener(screen, () => take(), listening);
    take();
    return () => listening.abort();
  }, [screen]);
}
