import { Activity, type ReactNode, useState, useSyncExternalStore } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';

/** Here the page has room to stay beside the other views. */
const WIDE = matchMedia('(width >= 1400px)');

function onResize(listener: () => void): () => void {
  WIDE.addEventListener('change', listener);
  return () => WIDE.removeEventListener('change', listener);
}

interface ViewTabsProps {
  views: Record<string, ReactNode>;
  /** The page's preview: a view like the others, or beside them if there is room. */
  preview?: ReactNode;
}

/** Every view stays as the user left it, and loads nothing until it is first shown. */
export function ViewTabs({ views, preview }: ViewTabsProps): ReactNode {
  const isBeside = useSyncExternalStore(onResize, () => WIDE.matches) && preview !== undefined;
  const names = [...(preview && !isBeside ? ['Page'] : []), ...Object.keys(views)];
  const [chosen, setChosen] = useState('');
  const current = names.includes(chosen) ? chosen : names[0]!;
  return (
    <div className="view-tabs">
      {isBeside && <div className="view">{preview}</div>}
      <Tabs className="view" selectedKey={current} onSelectionChange={(name) => setChosen(String(name))}>
        <TabList aria-label="Views" className="tab-list">
          {names.map((name) => (
            <Tab key={name} id={name} className="tab">
              {name}
            </Tab>
          ))}
        </TabList>
        {names.map((name) => (
          <Activity key={name} mode={name === current ? 'visible' : 'hidden'}>
            <TabPanel id={name} className="view" shouldForceMount>
              {views[name] ?? preview}
            </TabPanel>
          </Activity>
        ))}
      </Tabs>
    </div>
  );
}
