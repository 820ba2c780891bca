import { Activity, type ReactNode, useState, useSyncExternalStore } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type { OpenedPage } from '../../src/tracker/workbench/open-pages.ts';
import type { Spot } from '../../src/tracker/workbench/picks.ts';
import '../components/tabs.css';
import { EntryView, SearchView } from './entry-views.tsx';
import { PagePreview } from './page-preview.tsx';
import { PickBar } from './pick-bar.tsx';
import { usePicked, type ViewProps } from './queries.ts';
import { SqlView } from './sql-view.tsx';
import { TablesView } from './tables-view.tsx';
import { TreeView } from './tree-view.tsx';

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

/** All the views of one page, around one pick. */
export function PageViews({ page }: { page: OpenedPage }): ReactNode {
  const [spot, setSpot] = useState<Spot>();
  const query = usePicked(page.id, spot);
  const props: ViewProps = { page, spot, picked: query.data, onPick: setSpot };
  const hasNodes = page.format === 'html' || page.format === 'xml';
  const views = {
    [hasNodes ? 'Tree' : 'Source']: <TreeView {...props} />,
    Tables: <TablesView {...props} />,
    Search: <SearchView {...props} hasNodes={hasNodes} />,
    ...(hasNodes && {
      Links: <EntryView {...props} list={{ of: 'links' }} />,
      Metadata: <EntryView {...props} list={{ of: 'metadata' }} />,
      Report: <EntryView {...props} list={{ of: 'report' }} />,
    }),
    SQL: <SqlView id={hasNodes ? page.id : undefined} />,
  };
  const preview = (
    <PagePreview id={page.id} node={query.data?.path.at(-1)?.node} onPick={(node) => setSpot({ node })} />
  );
  return (
    <>
      <ViewTabs views={views} preview={page.format === 'html' ? preview : undefined} />
      <PickBar {...props} query={query} />
    </>
  );
}
