import { Tag, Tv } from 'lucide-react';
import type { ReactNode } from 'react';
import { type SourceDetails, useSource } from '../api/queries.ts';
import { LinkButton } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Panel, Screen } from '../components/screen.tsx';
import { Tabs } from '../components/tabs.tsx';
import { SourceGuideChoice } from '../guide/source-guide-choice.tsx';
import { ListContents } from '../lists/list-contents.tsx';
import { ListingTable } from '../products/listing-table.tsx';
import { RulesPanel } from '../alerts/rules/rules-panel.tsx';
import { NothingRecorded } from '../review/held-notice.tsx';
import { ExportLink } from '../transfer/export-link.tsx';
import { CheckNowButton, SourceMenu } from './source-actions.tsx';
import { SourceAddress } from './source-address.tsx';
import { SourceWarning } from './source-warning.tsx';
import { BrowserNotice } from '../extension/user-browser.tsx';
import { formatRecords } from './wording.ts';
import { CheckLog } from '../checks/check-log.tsx';
import { RecipeVersions } from './recipe-versions.tsx';
import { SourceFacts } from './source-facts.tsx';
import './source.css';
import { TrackedRows } from './tracked-rows.tsx';

function GuideValues({ source }: { source: SourceDetails }): ReactNode {
  return (
    <Panel
      title={`The last check read ${formatRecords(source.recordCount, 'guide')}`}
      actions={
        <LinkButton to="/guide" icon={Tv}>
          Open the guide
        </LinkButton>
      }
    >
      <SourceGuideChoice source={source} />
    </Panel>
  );
}

function Values({ source }: { source: SourceDetails }): ReactNode {
  switch (source.kind) {
    case 'list':
      return <ListContents id={source.id} isHeld={source.status === 'held'} />;
    case 'price': {
      const empty =
        source.status === 'held' ? (
          <NothingRecorded icon={Tag} />
        ) : (
          <EmptyState icon={Tag} title="Nothing is listed now">
            The check log says what each check found.
          </EmptyState>
        );
      return <ListingTable filters={{ sourceId: source.id }} empty={empty} />;
    }
    case 'guide':
      return <GuideValues source={source} />;
    case 'table':
    case 'value':
      return <TrackedRows source={source} />;
  }
}

export function SourceScreen({ id }: { id: number }): ReactNode {
  return (
    <Loaded query={useSource(id)}>
      {(source) => (
        <Screen
          title={source.title}
          parent={{ to: '/sources', label: 'Sources' }}
          subtitle={<SourceAddress url={source.url} />}
          actions={
            <>
              {source.kind !== 'guide' && <ExportLink format="csv" sourceId={source.id} label="CSV" />}
              <CheckNowButton source={source} />
              <SourceMenu source={source} />
            </>
          }
        >
          <SourceWarning source={source} />
          <BrowserNotice source={source} />
          <SourceFacts source={source} />
          <Tabs
            label="About this source"
            views={{
              Values: <Values source={source} />,
              ...(source.kind !== 'guide' && { Alerts: <RulesPanel source={source} /> }),
              Checks: <CheckLog source={source} />,
              'How it is read': <RecipeVersions source={source} />,
            }}
          />
        </Screen>
      )}
    </Loaded>
  );
}
