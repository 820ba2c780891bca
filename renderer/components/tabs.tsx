import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs as AriaTabs } from 'react-aria-components';
import { useVisitState } from './remembered.ts';
import './tabs.css';

/** Views of one thing, by name. Only the chosen one is drawn. */
export function Tabs({ label, views }: { label: string; views: Record<string, ReactNode> }): ReactNode {
  const names = Object.keys(views);
  const [chosen, choose] = useVisitState(label, '');
  return (
    <AriaTabs
      className="stack"
      selectedKey={Math.max(names.indexOf(chosen), 0)}
      onSelectionChange={(index) => choose(names[Number(index)]!)}
    >
      <TabList aria-label={label} className="tab-list">
        {names.map((name, index) => (
          <Tab key={name} id={index} className="tab">
            {name}
          </Tab>
        ))}
      </TabList>
      {names.map((name, index) => (
        <TabPanel key={name} id={index} className="stack">
          {views[name]}
        </TabPanel>
      ))}
    </AriaTabs>
  );
}
