import { useQuery } from '@tanstack/react-query';
import { Merge, Pencil } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { api, unwrap, withId } from '../api/client.ts';
import type { Product } from '../api/queries.ts';
import { HistoryPanel } from '../chart/history-panel.tsx';
import { ExternalLink } from '../components/external-link.tsx';
import { Loaded } from '../components/loaded.tsx';
import { ActionMenu } from '../components/menu.tsx';
import { Notice } from '../components/notice.tsx';
import { Panel, Screen } from '../components/screen.tsx';
import { TextDialog } from '../components/text-dialog.tsx';
import { formatCount, formatRoundMoney } from '../format/numbers.ts';
import { VERDICTS } from '../prices/price-parts.tsx';
import { RulesPanel } from '../rules/rules-panel.tsx';
import { useTargetLevels } from '../rules/rules.ts';
import { useRates } from '../settings/rates.tsx';
import { SourceWarnings } from '../sources/source-warning.tsx';
import { CurrencyNotice } from './currency-notice.tsx';
import { MergeDialog, MergeSuggestions } from './merging.tsx';
import { offerSeries } from './offer-series.ts';
import { ProductFigures } from './product-figures.tsx';
import './product.css';
import { VendorTable } from './vendor-table.tsx';

function ProductActions({ product }: { product: Product }): ReactNode {
  const [dialog, setDialog] = useState<'rename' | 'merge'>();
  const close = (): void => setDialog(undefined);
  const rename = (name: string): Promise<unknown> =>
    unwrap(api.products[':id'].$patch({ ...withId(product.id), json: { name } }));
  return (
    <>
      <ExternalLink href={product.url} className="button">
        Open at {product.vendor}
      </ExternalLink>
      <ActionMenu
        label="Product actions"
        actions={[
          { label: 'Rename…', icon: Pencil, run: () => setDialog('rename') },
          { label: 'Merge with…', icon: Merge, run: () => setDialog('merge') },
        ]}
      />
      {dialog === 'rename' && (
        <TextDialog
          title="Rename product"
          label="Name"
          initial={product.name}
          save={rename}
          onClose={close}
        />
      )}
      {dialog === 'merge' && <MergeDialog product={product} onClose={close} />}
    </>
  );
}

function ProductDetails({ product }: { product: Product }): ReactNode {
  const { offers, currency, advice, lowest, change } = product;
  const rates = useRates();
  const targets = useTargetLevels(product);
  const lows = lowest && change ? [{ value: Number(lowest.amount), label: 'Lowest ever' }] : [];
  const series = useMemo(() => offerSeries(offers, currency, rates), [offers, currency, rates]);
  const { headline, tone, icon } = VERDICTS[advice.verdict];
  return (
    <Screen
      title={product.name}
      parent={{ to: '/prices', label: 'Prices' }}
      actions={<ProductActions product={product} />}
    >
      <SourceWarnings ids={offers.map(({ sourceId }) => sourceId)} />
      <div className="product-summary">
        <ProductFigures product={product} />
        <Notice tone={tone} icon={icon} title={headline}>
          {advice.reason}
        </Notice>
      </div>
      <CurrencyNotice product={product} />
      <HistoryPanel
        label="Price history"
        series={series}
        formatTick={(value) => formatRoundMoney(value, currency)}
        levels={[...lows, ...targets]}
      />
      <MergeSuggestions product={product} />
      <Panel title={formatCount(offers.length, 'vendor')} flush>
        <VendorTable product={product} />
      </Panel>
      <RulesPanel product={product} />
    </Screen>
  );
}

export function ProductScreen({ id }: { id: number }): ReactNode {
  const query = useQuery({
    queryKey: ['product', id],
    queryFn: () => unwrap(api.products[':id'].$get(withId(id))),
  });
  return <Loaded query={query}>{(product) => <ProductDetails product={product} />}</Loaded>;
}
