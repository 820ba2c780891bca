import { useState } from 'react';

const remembered = new Map<string, unknown>();

/** Like `useState`, but the value is still there when the user comes back to the screen. */
export function useRemembered<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState((remembered.get(name) as Value | undefined) ?? initial);
  const remember = (next: Value): void => {
    remembered.set(name, next);
    setValue(next);
  };
  return [value, remember];
}
