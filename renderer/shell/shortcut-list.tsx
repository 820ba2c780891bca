import type { ReactNode } from 'react';
import { Dialog } from '../components/dialog.tsx';
import { COMMAND_KEY, IS_APPLE, Keys } from '../components/keys.tsx';
import { SCREENS } from './screens.ts';

const GROUPS: Record<string, Record<string, string[]>> = {
  Anywhere: {
    'Search, or run a command': [COMMAND_KEY, 'K'],
    'Search this screen': ['/'],
    'Add a page': ['N'],
    'Add the copied address': [COMMAND_KEY, 'V'],
    Undo: [COMMAND_KEY, 'Z'],
    Back: IS_APPLE ? [COMMAND_KEY, '['] : ['Alt', '←'],
    Forward: IS_APPLE ? [COMMAND_KEY, ']'] : ['Alt', '→'],
    'Move through a table or the guide': ['↑', '↓'],
    'This list': ['?'],
  },
  'Go to (one key, then the other)': Object.fromEntries(SCREENS.map(({ label, key }) => [label, ['G', key]])),
};

export function ShortcutList({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      {Object.entries(GROUPS).map(([group, shortcuts]) => (
        <div key={group}>
          <h3 className="field-label">{group}</h3>
          <dl className="shortcut-list">
            {Object.entries(shortcuts).map(([label, keys]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>
                  <Keys keys={keys} />
                </dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </Dialog>
  );
}
