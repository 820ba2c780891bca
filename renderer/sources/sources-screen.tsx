import { Plus, Radar, RefreshCw, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { type Source, useSources } from '../api/queries.ts';
import { actionsColumn } from '../components/action-columns.tsx';
import { Button, LinkButton } from '../components/button.tsx';
import { type Column, DataTable } from '../components/data-table.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { SearchField } from '../components/fields.tsx';
import { Loaded } from '../components/loaded.tsx';
import { RelativeTime } from '../components/relative-time.tsx';
import { useRemembered } from '../components/remembered.ts';
import { Panel, Screen } from '../components/screen.tsx';
import { formatCount } from '../../src/text/format-number.ts';
import { HeldNotice } from '../review/held-notice.tsx';
import { activeIds, useChecking } from '../checks/checking.tsx';
import { DeletedSources } from './deleted-sources.tsx';
import { hasWarning, HealthBadge } from '../checks/health.tsx';
import { NextCheck } from '../checks/next-check.tsx';
import { CheckNowButton, SourceMenu } from './source-actions.tsx';
import { KIND_LABELS, sourcesMatching } from './wording.ts';

const COLUMNS: Column<Source>[] = [
  {
    header: 'Source',
    cell: (source) => (
      <>
        <Link to={`/sources/${source.id}`} className="row-link" title={source.url}>
          <bdi>{source.title}</bdi>
        </Link>
        <span className="truncate muted small">
          <bdi>{source.site}</bdi>
          {hasWarning(source) && ` · ${source.reason}`}
        </span>
      </>
    ),
  },
  { header: 'Kind', width: 100, from: 'wide', cell: ({ kind }) => KIND_LABELS[kind] },
  { header: 'Health', width: 144, cell: (source) => <HealthBadge of={source} /> },
  {
    header: 'Last check',
    width: 124,
    from: 'medium',
    cell: ({ checkedAt }) => <RelativeTime at={checkedAt} />,
  },
  { header: 'Next check', width: 116, from: 'medium', cell: (source) => <NextCheck source={source} /> },
  {
    ...actionsColumn<Source>(88, (source) => (
      <>
        <CheckNowButton source={source} compact />
        <SourceMenu source={source} />
      </>
    )),
    from: 'medium',
  },
];

/** Held sources have a screen of their own, and may be so many that they would bury the other warnings. */
function urgencyOf(source: Source): number {
  return source.status === 'held' ? 1 : 2 * Number(source.isTroubled);
}

function warningsFirst(first: Source, second: Source): number {
  return urgencyOf(second) - urgencyOf(first);
}

function SourceList({ sources }: { sources: Source[] }): ReactNode {
  const [text, setText] = useRemembered('source search', '');
  const shown = sourcesMatching(sources, text).toSorted(warningsFirst);
  const checkAll = useChecking();
  return (
    <>
      <HeldNotice />
      <div className="row">
        <SearchField label="Search sources" value={text} onChange={setText} />
        <Button
          icon={RefreshCw}
          isPending={checkAll.isPending}
          onPress={() => checkAll.mutate(activeIds(sources))}
        >
          Check all
        </Button>
      </div>
      {shown.length > 0 ? (
        <Panel title={formatCount(shown.length, 'source')} flush>
          <DataTable label="Sources" columns={COLUMNS} rows={shown} rowKey={({ id }) => id} />
        </Panel>
      ) : (
        <EmptyState icon={SearchX} title="No sources match">
          Try fewer words, or a part of the address.
        </EmptyState>
      )}
      <DeletedSources text={text} />
    </>
  );
}

export function SourcesScreen(): ReactNode {
  const query = useSources();
  const addLink = (
    <LinkButton to="/add" variant="primary" icon={Plus}>
      Add a page
    </LinkButton>
  );
  return (
    <Screen title="Sources">
      <Loaded query={query}>
        {(sources) =>
          sources.length > 0 ? (
            <SourceList sources={sources} />
          ) : (
            <>
              <EmptyState icon={Radar} title="No sources yet" action={addLink}>
                A source is a page that Tidemark checks on a schedule. Add one to begin.
              </EmptyState>
              <DeletedSources text="" />
            </>
          )
        }
      </Loaded>
    </Screen>
  );
}
