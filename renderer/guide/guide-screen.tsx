import { EyeOff, Plus, Tv } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNow } from '../api/status.ts';
import { Button, LinkButton } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { Segmented } from '../components/fields.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Notice } from '../components/notice.tsx';
import { Screen } from '../components/screen.tsx';
import { formatRelative } from '../../src/text/format-time.ts';
import { ChannelList } from './channel-list.tsx';
import { type GuideOverview, type Programme, shownChannels, useGuideOverview } from './data.ts';
import { extentOf, guideEnd } from './days.ts';
import { ProgrammeDialog } from './dialogs/programme-dialog.tsx';
import { ImportButton } from './import-button.tsx';
import { LineupsView } from './lineups.tsx';
import { isSearch, ListingsView } from './listings.tsx';
import { NowAndNext } from './now-and-next.tsx';
import { Saved } from './saved.tsx';
import { Tonight } from './tonight.tsx';
import { showGuideSearch, useGuideQuery, useView, VIEWS } from './view-state.ts';
import './guide.css';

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

function RunningOut({ lineups }: GuideOverview): ReactNode {
  const now = useNow();
  const [first, ...others] = lineups.filter(({ isRunningOut }) => isRunningOut);
  if (!first) return null;
  return (
    <Notice tone="warning">
      <bdi>{first.name}</bdi> {first.endsAt > now ? 'runs' : 'ran'} out {formatRelative(first.endsAt, now)}.
      {first.sourceId === null ? ' Import a newer file under Sources.' : ' Its site may have more later.'}
      {others.length > 0 && ' Others are short of programmes too; see Sources.'}
    </Notice>
  );
}

function ChosenView({
  overview,
  onOpen,
}: {
  overview: GuideOverview;
  onOpen: (programme: Programme) => void;
}): ReactNode {
  const [view, setView] = useView();
  const [query, setQuery] = useGuideQuery();
  if (view === 'saved') return <Saved onRun={showGuideSearch} onOpen={onOpen} />;
  if (overview.channels.length === 0) return <NoGuide />;
  if (view === 'sources') return <LineupsView overview={overview} />;
  if (view === 'channels') return <ChannelList channels={overview.channels} />;
  const channels = shownChannels(overview);
  if (channels.length === 0) {
    return (
      <EmptyState
        icon={EyeOff}
        title="Every channel is hidden"
        action={<Button onPress={() => setView('channels')}>Choose channels</Button>}
      >
        Show a channel again to see its programmes.
      </EmptyState>
    );
  }
  if (view === 'now') return <NowAndNext channels={channels} onOpen={onOpen} />;
  if (view === 'tonight') return <Tonight channels={channels} onOpen={onOpen} />;
  return <ListingsView overview={overview} query={query} onQuery={setQuery} onOpen={onOpen} />;
}

function Guide({ overview }: { overview: GuideOverview }): ReactNode {
  const [view, setView] = useView();
  const [query] = useGuideQuery();
  const [opened, setOpened] = useState<Programme>();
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
      <ChosenView overview={overview} onOpen={setOpened} />
      {opened && <ProgrammeDialog programme={opened} onClose={() => setOpened(undefined)} />}
    </Screen>
  );
}

export function GuideScreen(): ReactNode {
  return <Loaded query={useGuideOverview()}>{(overview) => <Guide overview={overview} />}</Loaded>;
}
