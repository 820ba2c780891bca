import { type ReactNode, useState } from 'react';
import type { OpenedPage } from '../../src/tracker/workbench/open-pages.ts';
import type { Spot } from '../../src/tracker/workbench/picks.ts';
import '../components/tabs.css';
import { EntryView } from './entry-view.tsx';
import { PagePreview } from './page-preview.tsx';
import { PickBar } from './pick-bar.tsx';
import { usePicked, type ViewProps } from './queries.ts';
import { SearchView } from './search-view.tsx';
import { SqlView } from './sql-view.tsx';
import { TablesView } from './tables-view.tsx';
import { TreeView } from './tree-view.tsx';
import { ViewTabs } from './view-tabs.tsx';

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
