import { useSyncExternalStore } from 'react';
import { isBesideOwnData } from '../api/client.ts';
import { readStored, writeStored } from '../shell/storage.ts';
import { currentVisit, onVisit } from '../shell/visits.ts';

const STORAGE_KEY = isBesideOwnData ? 'sample views' : 'views';

/** The latest value of each name, which a new visit starts from. */
const latest = new Map(Object.entries(Object(readStored(STORAGE_KEY)) as object));
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  const stop = onVisit(listener);
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    stop();
  };
}

function valueInVisit<Value>(name: string, initial: Value): Value {
  const { values } = currentVisit();
  if (!values.has(name)) values.set(name, initial);
  return values.get(name) as Value;
}

export function setInVisit(name: string, value: unknown): void {
  currentVisit().values.set(name, value);
  for (const listener of listeners) listener();
}

export function recall<Value>(name: string, initial: Value): Value {
  return (latest.get(name) as Value | undefined) ?? initial;
}

/** The value must be plain JSON. */
export function remember(name: string, value: unknown): void {
  latest.set(name, value);
  writeStored(STORAGE_KEY, Object.fromEntries(latest));
  setInVisit(name, value);
}

/** For when a value that another version stored may be what breaks a screen. */
export function forgetViews(): void {
  writeStored(STORAGE_KEY, {});
}

/** Like `useState`, but Back and Forward bring back the value that the screen had then. */
export function useVisitState<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const value = useSyncExternalStore(subscribe, () => valueInVisit(name, initial));
  return [value, (next) => setInVisit(name, next)];
}

/** Like `useVisitState`, but a new visit starts from the latest value, even after a restart. */
export function useRemembered<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value] = useVisitState(name, recall(name, initial));
  return [value, (next) => remember(name, next)];
}
