import { Boxes, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { Sparkline } from '../chart/sparkline.tsx';
import { Badge } from '../components/badge.tsx';
import { Button } from '../components/button.tsx';
import { type Column, DataTable } from '../components/data-table.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Panel, Screen } from '../components/screen.tsx';
import { TextDialog } from '../components/text-dialog.tsx';
import { formatCount, formatMoney } from '../../src/text/format-number.ts';
import { AdviceBadge } from '../products/price-parts.tsx';
import { type BuildRow, createBuild, useBuilds } from './builds.ts';

const COLUMNS: Column<BuildRow>[] = [
  {
    header: 'Build',
    cell: ({ id, name, parts, target }) => (
      <>
        <Link to={`/prices/builds/${id}`} className="row-link">
          <bdi>{name}</bdi>
        </Link>
        <span className="muted small">
          {formatCount(parts.length, 'part')}
          {target?.isMet && ', within your target'}
        </span>
      </>
    ),
  },
  {
    header: 'Item total',
    width: 130,
    align: 'end',
    cell: ({ total, currency, parts }) =>
      total === null ? (
        parts.length > 0 && <Badge tone="warning">Incomplete</Badge>
      ) : (
        <strong className="numeric">{formatMoney(total, currency)}</strong>
      ),
  },
  {
    header: 'Lowest',
    width: 130,
    align: 'end',
    from: 'medium',
    cell: ({ lowest, currency }) =>
      lowest && <span className="numeric">{formatMoney(lowest.amount, currency)}</span>,
  },
  { header: 'Advice', width: 96, from: 'medium', cell: ({ advice }) => <AdviceBadge advice={advice} /> },
  {
    header: 'Trend',
    width: 132,
    align: 'end',
    from: 'medium',
    cell: ({ sparkline }) => <Sparkline values={sparkline} />,
  },
];

export function BuildsScreen(): ReactNode {
  const [, navigate] = useLocation();
  const [isAdding, setAdding] = useState(false);
  const create = async (name: string): Promise<void> =>
    navigate(`/prices/builds/${await createBuild(name, [])}`);
  return (
    <Screen
      title="Builds"
      parent={{ to: '/prices', label: 'Prices' }}
      actions={
        <Button variant="primary" icon={Plus} onPress={() => setAdding(true)}>
          New build
        </Button>
      }
    >
      <Loaded query={useBuilds()}>
        {(builds) =>
          builds.length === 0 ? (
            <EmptyState icon={Boxes} title="No builds yet">
              A build is a basket of products, such as the parts of a PC, with its total over time and the
              cheapest way to order it. Start one here, or select products in Prices.
            </EmptyState>
          ) : (
            <Panel title={formatCount(builds.length, 'build')} flush>
              <DataTable label="Builds" columns={COLUMNS} rows={builds} rowKey={({ id }) => id} />
            </Panel>
          )
        }
      </Loaded>
      {isAdding && (
        <TextDialog
          title="New build"
          label="Name"
          initial=""
          save={create}
          onClose={() => setAdding(false)}
        />
      )}
    </Screen>
  );
}
