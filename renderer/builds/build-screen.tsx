import { useQuery } from '@tanstack/react-query';
import { Boxes, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { useAction } from '../api/action.ts';
import { unwrap, withId } from '../api/client.ts';
import { HistoryPanel } from '../chart/history-panel.tsx';
import { Button } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { Figure, Figures } from '../components/figures.tsx';
import { Loaded } from '../components/loaded.tsx';
import { ActionMenu } from '../components/menu.tsx';
import { Panel, Screen } from '../components/screen.tsx';
import { TextDialog } from '../components/text-dialog.tsx';
import { formatCount, formatMoney, formatRoundMoney } from '../format/numbers.ts';
import { formatDate } from '../format/time.ts';
import { ProductChooser } from '../prices/product-chooser.tsx';
import { offerUndo } from '../prices/undo.ts';
import { CurrencyNotice } from '../product/currency-notice.tsx';
import { priceSeries } from '../product/offer-series.ts';
import { type Build, addParts, buildRoutes } from './builds.ts';
import { PartTable } from './part-table.tsx';

function BuildActions({ build }: { build: Build }): ReactNode {
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<'rename' | 'add'>();
  const close = (): void => setDialog(undefined);
  const rename = (name: string): Promise<unknown> =>
    unwrap(buildRoutes.$patch({ ...withId(build.id), json: { name } }));
  const remove = useAction(async () => {
    await unwrap(buildRoutes.$delete(withId(build.id)));
    navigate('/prices/builds');
    offerUndo(`Deleted ${build.name}.`, () => unwrap(buildRoutes.restore.$post(withId(build.id))));
  });
  return (
    <>
      <Button icon={Plus} onPress={() => setDialog('add')}>
        Add products
      </Button>
      <ActionMenu
        label="Build actions"
        actions={[
          { label: 'Rename…', icon: Pencil, run: () => setDialog('rename') },
          { label: 'Delete', icon: Trash2, run: remove.mutate },
        ]}
      />
      {dialog === 'rename' && (
        <TextDialog title="Rename build" label="Name" initial={build.name} save={rename} onClose={close} />
      )}
      {dialog === 'add' && (
        <ProductChooser
          title="Add products"
          verb="Add"
          except={build.parts.map(({ productId }) => productId)}
          submit={(productIds) => addParts(build, productIds)}
          onClose={close}
        />
      )}
    </>
  );
}

function BuildFigures({ build: { total, subtotal, lowest, parts, currency } }: { build: Build }): ReactNode {
  const missing = parts.filter(({ amount }) => amount === null).length;
  return (
    <Figures>
      {total === null ? (
        <Figure label="Cheapest total" note={`no price now for ${formatCount(missing, 'part')}`}>
          Incomplete
        </Figure>
      ) : (
        <Figure label="Cheapest total" note="without shipping">
          {formatMoney(total, currency)}
        </Figure>
      )}
      {missing > 0 && missing < parts.length && (
        <Figure label="The other parts">{formatMoney(subtotal, currency)}</Figure>
      )}
      {lowest && (
        <Figure label="Lowest ever" note={formatDate(lowest.at)}>
          {formatMoney(lowest.amount, currency)}
        </Figure>
      )}
    </Figures>
  );
}

function BuildDetails({ build }: { build: Build }): ReactNode {
  const { id, name, runs, currency, lowest, parts } = build;
  const series = useMemo(() => priceSeries([{ id, name: 'Total', runs }], currency), [id, runs, currency]);
  if (parts.length === 0) {
    return (
      <EmptyState icon={Boxes} title="Nothing in this build yet">
        Choose Add products, or select products in Prices.
      </EmptyState>
    );
  }
  return (
    <>
      <BuildFigures build={build} />
      <CurrencyNotice prices={build} />
      <HistoryPanel
        label="Total over time"
        subject={name}
        series={series}
        formatTick={(value) => formatRoundMoney(value, currency)}
        levels={
          lowest && series.some(({ spans }) => spans.length > 1)
            ? [{ value: Number(lowest.amount), label: 'Lowest ever' }]
            : []
        }
      />
      <Panel title={formatCount(parts.length, 'part')} flush>
        <PartTable build={build} />
      </Panel>
    </>
  );
}

export function BuildScreen({ id }: { id: number }): ReactNode {
  const query = useQuery({ queryKey: ['build', id], queryFn: () => unwrap(buildRoutes.$get(withId(id))) });
  return (
    <Loaded query={query}>
      {(build) => (
        <Screen
          title={build.name}
          parent={{ to: '/prices/builds', label: 'Builds' }}
          actions={<BuildActions build={build} />}
        >
          <BuildDetails build={build} />
        </Screen>
      )}
    </Loaded>
  );
}
