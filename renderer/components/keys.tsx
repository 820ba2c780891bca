import type { ReactNode } from 'react';
import './keys.css';

export const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);
export const COMMAND_KEY = IS_APPLE ? '⌘' : 'Ctrl';

/** The keys of a shortcut, drawn as keycaps. */
export function Keys({ keys }: { keys: readonly string[] }): ReactNode {
  return (
    <span className="keys">
      {keys.map((key, index) => (
        <kbd key={index}>{key}</kbd>
      ))}
    </span>
  );
}
