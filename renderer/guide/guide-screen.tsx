import { Plus, Tv } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNow } from '../api/status.ts';
import { LinkButton } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { Segmented } from '../components/fields.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Notice } from '../components/notice.tsx';
import { useRemembered } from '../components/remembered.ts';
import { Screen } from '../components/screen.tsx';
import { formatRelative } from '../format/time.ts';
import { type Overview, type Programme, type Query, useOverview } from './data.ts';
import { extentOf, guideEnd } from './days.ts';
import { ProgrammeDialog } from './dialogs/programme-dialog.tsx';
import { ImportButton } from './import-button.tsx';
import { Lineups } from './lineups.tsx';
import { isSearch, Listings, NO_QUERY } from './listings.tsx';
import { Saved } from './saved.tsx';
import './guide.css';

const VIEWS = [
  { id: 'listings', label: 'Listings' },
  { id: 'saved', label: 'Saved' },
  { id: 'sources', label: 'Sources' },
] as const;

function NoGuide(): ReactNode {
  const actions = (
    <div className="row">
      <LinkButton to="/add" variant="primary" icon={Plus}>
        Add a guide
      </LinkButton>
      <ImportButton />
    </div>
  );
  return (
    <EmptyState icon={Tv} title="No programmes yet" action={actions}>
      Add the address of a TV guide or an XMLTV feed, and its programmes appear here.
    </EmptyState>
  );
}

function RunningOut({ lineups }: Overview): ReactNode {
  const now = useNow();
  const [first, ...others] = lineups.filter(({ isRunningOut }) => isRunningOut);
  if (!first) return null;
  return (
    <Notice tone="warning">
      <bdi>{first.name}</bdi> {first.endsAt > now ? 'runs' : 'ran'} out {formatRelative(first.endsAt, now)}.
      {others.length > 0 && ' Others are short of programmes too; see Sources.'}
    </Notice>
  );
}

function Guide({ overview }: { overview: Overview }): ReactNode {
  const [view, setView] = useRemembered<(typeof VIEWS)[number]['id']>('guide view', 'listings');
  const [query, setQuery] = useRemembered('guide search', NO_QUERY);
  const [opened, setOpened] = useState<Programme>();
  const search = (wanted: Query): void => {
    setQuery(wanted);
    setView('listings');
    setOpened(undefined);
  };
  const isEmpty = overview.channels.length === 0;
  return (
    <Screen
      title="Guide"
      subtitle={!isEmpty && extentOf(overview.channels.length, guideEnd(overview))}
      actions={
        <div className="guide-views">
          <Segmented label="View" options={VIEWS} value={view} onChange={setView} />
        </div>
      }
      fill={view === 'listings' && !isSearch(query)}
    >
      {view === 'listings' && <RunningOut {...overview} />}
      {view !== 'saved' && isEmpty && <NoGuide />}
      {view === 'listings' && !isEmpty && (
        <Listings overview={overview} query={query} onQuery={setQuery} onOpen={setOpened} />
      )}
      {view === 'sources' && !isEmpty && <Lineups overview={overview} />}
      {view === 'saved' && <Saved onRun={search} onOpen={setOpened} />}
      {opened && (
        <ProgrammeDialog
          programme={opened}
          onSearch={(text) => search({ text })}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Screen>
  );
}

export default function GuideScreen(): ReactNode {
  return <Loaded query={useOverview()}>{(overview) => <Guide overview={overview} />}</Loaded>;
}
