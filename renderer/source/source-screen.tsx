import { Tag, Tv } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../api/action.ts';
import { type SourceDetails, useSource } from '../api/queries.ts';
import { LinkButton } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { ExternalLink } from '../components/external-link.tsx';
import { Loaded } from '../components/loaded.tsx';
import { RelativeTime } from '../components/relative-time.tsx';
import { Screen } from '../components/screen.tsx';
import { Tabs } from '../components/tabs.tsx';
import { ListingTable } from '../prices/listing-table.tsx';
import { HealthBadge } from '../sources/health.tsx';
import { IntervalSelect } from '../sources/interval-select.tsx';
import { NextCheck } from '../sources/next-check.tsx';
import { changeSource, CheckNowButton, SourceMenu } from '../sources/source-actions.tsx';
import { SourceWarning } from '../sources/source-warning.tsx';
import { formatRecords, KINDS, shortAddress } from '../sources/wording.ts';
import { CheckLog } from './check-log.tsx';
import { RecipeVersions } from './recipe-versions.tsx';
import './source.css';
import { TrackedRows } from './tracked-rows.tsx';

function Facts({ source }: { source: SourceDetails }): ReactNode {
  const setEvery = useAction((everySeconds: number) => changeSource(source.id, { everySeconds }));
  const facts = {
    Health: <HealthBadge of={source} />,
    Kind: KINDS[source.kind].label,
    'Last check': <RelativeTime at={source.checkedAt} />,
    'Next check': <NextCheck source={source} />,
  };
  return (
    <div className="source-facts">
      <dl>
        {Object.entries(facts).map(([label, value]) => (
          <div key={label}>
            <dt className="field-label">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <IntervalSelect seconds={source.everySeconds} onChange={setEvery.mutate} />
    </div>
  );
}

function Values({ source }: { source: SourceDetails }): ReactNode {
  switch (source.kind) {
    case 'price':
    case 'list': {
      const empty = (
        <EmptyState icon={Tag} title="Nothing is listed now">
          The check log says what each check found.
        </EmptyState>
      );
      return <ListingTable filters={{ sourceId: source.id }} empty={empty} />;
    }
    case 'guide':
      return (
        <EmptyState
          icon={Tv}
          title={`The last check read ${formatRecords(source.recordCount, 'guide')}`}
          action={<LinkButton to="/guide">Open the guide</LinkButton>}
        >
          The guide shows the programmes of all your sources together.
        </EmptyState>
      );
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
          subtitle={
            <ExternalLink href={source.url} className="truncate">
              {shortAddress(source.url)}
            </ExternalLink>
          }
          actions={
            <>
              <CheckNowButton source={source} />
              <SourceMenu source={source} />
            </>
          }
        >
          <SourceWarning source={source} />
          <Facts source={source} />
          <Tabs
            label="About this source"
            views={{
              Values: <Values source={source} />,
              Checks: <CheckLog source={source} />,
              Recipe: <RecipeVersions source={source} />,
            }}
          />
        </Screen>
      )}
    </Loaded>
  );
}
