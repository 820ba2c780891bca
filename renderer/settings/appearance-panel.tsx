import type { ReactNode } from 'react';
import { Segmented } from '../components/fields.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Panel } from '../components/screen.tsx';
import { setTheme, THEMES, useTheme } from '../shell/theme.ts';

export function AppearancePanel(): ReactNode {
  const choice = <Segmented label="Theme" options={THEMES} value={useTheme()} onChange={setTheme} />;
  return (
    <Panel title="Appearance" flush>
      <ItemList>
        <Item actions={choice}>
          <strong>Theme</strong>
          <p className="muted">For this device.</p>
        </Item>
      </ItemList>
    </Panel>
  );
}
