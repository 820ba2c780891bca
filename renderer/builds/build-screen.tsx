import { useQuery } from '@tanstack/react-query';
import { BellOff, BellPlus, Boxes, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { offerUndo, useAction } from '../api/action.ts';
import { unwrap, withId } from '../api/client.ts';
import { HistoryPanel } from '../chart/history-panel.tsx';
import { Badge } from '../components/badge.tsx';
import { Button } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { Figure, Figures } from '../components/figures.tsx';
import { Loaded } from '../components/loaded.tsx';
import { ActionMenu } from '../components/menu.tsx';
import { Panel, Screen } from '../components/screen.tsx';
import { TextDialog } from '../components/text-dialog.tsx';
import { FindElsewhere } from '../elsewhere/find-elsewhere.tsx';
import { formatCount, formatMoney, formatRoundMoney } from '../../src/text/format-number.ts';
import { formatDate } from '../../src/text/format-time.ts';
import { AdviceNotice } from '../products/price-parts.tsx';
import { ProductChooser } from '../products/product-chooser.tsx';
import { lowestLabel } from '../products/wording.ts';
import { CurrencyNotice } from '../rates/currency-notice.tsx';
import { priceSeries } from '../products/offer-series.ts';
import '../products/product.css';
import { type Build, addParts, buildRoutes, setTarget } from './builds.ts';
import { OrdersPanel } from './orders-panel.tsx';
import { PartTable } from './part-table.tsx';
import { TargetDialog } from './target-dialog.tsx';

function BuildActions({ build }: { build: Build }): ReactNode {
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<'rename' | 'add' | 'target'>();
  const close = (): void => setDialog(undefined);
  const rename = (name: string): Promise<unknown> =>
    unwrap(buildRoutes.$patch({ ...withId(build.id), json: { name } }));
  const remove = useAction(async () => {
    await unwrap(buildRoutes.$delete(withId(build.id)));
    navigate('/prices/builds');
    offerUndo(`Deleted ${build.name}.`, () => unwrap(buildRoutes.restore.$post(withId(build.id))));
  });
  const { target } = build;
  const removeTarget = useAction(async () => {
    await unwrap(buildRoutes.target.$delete(withId(build.id)));
    offerUndo('Removed the target.', () => setTarget(build.id, target!));
  });
  return (
    <>
      <Button icon={Plus} onPress={() => setDialog('add')}>
        Add products
      </Button>
      {build.parts.length > 0 && (
        <>
          <FindElsewhere buildId={build.id} />
          <Button icon={BellPlus} onPress={() => setDialog('target')}>
            {target ? 'Change target' : 'Set a target'}
          </Button>
        </>
      )}
      <ActionMenu
        label="Build actions"
        actions={[
          { label: 'Rename…', icon: Pencil, run: () => setDialog('rename') },
          ...(target ? [{ label: 'Remove target', icon: BellOff, run: removeTarget.mutate }] : []),
          { label: 'Delete', icon: Trash2, run: remove.mutate },
        ]}
      />
      {dialog === 'rename' && (
        <TextDialog title="Rename build" label="Name" initial={build.name} save={rename} onClose={close} />
      )}
      {dialog === 'target' && <TargetDialog build={build} onClose={close} />}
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

function BuildFigures({ build }: { build: Build }): ReactNode {
  const { total, subtotal, lowest, target, parts, currency } = build;
  const missing = parts.filter(({ amount }) => amount === null).length;
  return (
    <Figures>
      {total === null ? (
        <Figure label="Total" note={`no price now for ${formatCount(missing, 'part')}`}>
          Incomplete
        </Figure>
      ) : (
        <Figure label="Total" note="item prices, before shipping">
          {formatMoney(total, currency)}
        </Figure>
      )}
      {missing > 0 && missing < parts.length && (
        <Figure label="The other parts">{formatMoney(subtotal, currency)}</Figure>
      )}
      {lowest && (
        <Figure label={lowestLabel(lowest)} note={formatDate(lowest.at)}>
          {formatMoney(lowest.amount, currency)}
        </Figure>
      )}
      {target && (
        <Figure
          label="Your target"
          note={target.limit === null ? 'not compared: no exchange rate' : 'for item prices'}
        >
          <span className="row">
            {formatMoney(target.amount, target.currency ?? currency)}
            {target.isMet && <Badge tone="good">Met</Badge>}
          </span>
        </Figure>
      )}
    </Figures>
  );
}

function BuildDetails({ build }: { build: Build }): ReactNode {
  const { id, name, runs, currency, lowest, target, advice, parts } = build;
  const series = useMemo(() => priceSeries([{ id, name: 'Total', runs }], currency), [id, runs, currency]);
  if (parts.length === 0) {
    return (
      <EmptyState icon={Boxes} title="Nothing in this build yet">
        Choose Add products, or select products in Prices.
      </EmptyState>
    );
  }
  const hasMoved = series.some(({ spans }) => spans.length > 1);
  const levels = [
    ...(lowest && hasMoved ? [{ value: Number(lowest.amount), label: lowestLabel(lowest) }] : []),
    ...(target?.limit ? [{ value: Number(target.limit), label: 'Your target' }] : []),
  ];
  return (
    <>
      <div className="product-summary">
        <BuildFigures build={build} />
        <AdviceNotice advice={advice} />
      </div>
      <CurrencyNotice prices={build} />
      <OrdersPanel build={build} />
      <HistoryPanel
        label="Item total over time"
        subject={name}
        series={series}
        formatTick={(value) => formatRoundMoney(value, currency)}
        levels={levels}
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
