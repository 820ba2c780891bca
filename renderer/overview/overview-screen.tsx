import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ProductQuery } from '../../src/store/products.ts';
import { AlertList } from '../alerts/alert-list.tsx';
import { type Alert, useAlerts, useHeldSources, useSources } from '../api/queries.ts';
import { useStatus } from '../api/status.ts';
import { LinkButton } from '../components/button.tsx';
import { DataTable } from '../components/data-table.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Notice } from '../components/notice.tsx';
import { Panel, Screen } from '../components/screen.tsx';
import { formatCount } from '../../src/text/format-number.ts';
import { useFollows, useSavedSearches } from '../guide/data.ts';
import { HeldNotice } from '../review/held-notice.tsx';
import { ListsPanel } from '../lists/lists-panel.tsx';
import { LISTING_COLUMNS } from '../products/listing-columns.tsx';
import { useListings } from '../products/listings.ts';
import { SourceWarning } from '../sources/source-warning.tsx';
import { ComingUp } from './coming-up.tsx';
import { Welcome } from './welcome.tsx';

const MOST_WARNINGS = 3;
const MOST_ALERTS = 3;
const DROPS: ProductQuery = { only: 'dropped', chosen: 'only', sort: 'change', limit: 6 };
const TRACKED: ProductQuery = { chosen: 'only', sort: 'changedAt', descending: true, limit: 6 };

function Warnings(): ReactNode {
  const heldCount = useHeldSources().data?.length ?? 0;
  const troubled =
    useSources().data?.filter(({ isTroubled, status }) => isTroubled && status !== 'held') ?? [];
  if (troubled.length + heldCount === 0) return null;
  return (
    <section className="stack" aria-label="Needs attention">
      <HeldNotice />
      {troubled.slice(0, MOST_WARNINGS).map((source) => (
        <SourceWarning
          key={source.id}
          source={source}
          name={
            <Link to={`/sources/${source.id}`}>
              <bdi>{source.title}</bdi> at <bdi>{source.site}</bdi>
            </Link>
          }
        />
      ))}
      {troubled.length > MOST_WARNINGS && (
        <Notice tone="neutral" actions={<LinkButton to="/sources">Show all</LinkButton>}>
          {formatCount(troubled.length, 'source')} have a warning.
        </Notice>
      )}
    </section>
  );
}

function NewAlerts({ title, alerts }: { title: string; alerts: Alert[] }): ReactNode {
  if (alerts.length === 0) return null;
  return (
    <Panel
      title={title}
      actions={
        <LinkButton to="/alerts" variant="quiet">
          All alerts
        </LinkButton>
      }
      flush
    >
      <AlertList alerts={alerts.slice(0, MOST_ALERTS)} />
    </Panel>
  );
}

/** The biggest drops; until there is one, the products themselves. */
function Prices(): ReactNode {
  const drops = useListings(DROPS);
  const hasDrops = drops.data?.total !== 0;
  const listings = useListings(hasDrops ? DROPS : TRACKED);
  const title = hasDrops ? 'Biggest drops' : 'No drops yet';
  return (
    <Loaded query={listings}>
      {({ rows }) => (
        <Panel
          title={title}
          actions={
            <LinkButton to="/prices" variant="quiet">
              All prices
            </LinkButton>
          }
          flush={rows.length > 0}
        >
          {rows.length > 0 ? (
            <DataTable label={title} columns={LISTING_COLUMNS} rows={rows} rowKey={({ id }) => id} />
          ) : (
            <p className="muted">Add a product page, or tag an item of a list, and its drops appear here.</p>
          )}
        </Panel>
      )}
    </Loaded>
  );
}

function Tracking(): ReactNode {
  const { all, troubled } = useStatus().sources;
  // Alerts about trouble that lasts are left out, since the warnings tell of it, and so are targets that have passed.
  const alerts = useAlerts().data?.filter(({ seen, open, isOver }) => !seen && !open && !isOver) ?? [];
  const health = troubled === 0 ? 'nothing needs attention' : `${troubled} with a warning`;
  return (
    <Screen title="Overview" subtitle={all > 0 && `${formatCount(all, 'source')}, ${health}`}>
      <Warnings />
      <NewAlerts title="Targets hit" alerts={alerts.filter(({ topic }) => topic === 'rules')} />
      <Prices />
      <ListsPanel />
      <div className="overview-pair">
        <ComingUp />
        <NewAlerts title="Other news" alerts={alerts.filter(({ topic }) => topic !== 'rules')} />
      </div>
    </Screen>
  );
}

/** An imported guide is no source, but what is followed in it belongs here. */
function WithoutSources(): ReactNode {
  const isFollowing = [useFollows(), useSavedSearches()].some(({ data }) => data?.length);
  return isFollowing ? <Tracking /> : <Welcome />;
}

export function OverviewScreen(): ReactNode {
  return useStatus().sources.all > 0 ? <Tracking /> : <WithoutSources />;
}
