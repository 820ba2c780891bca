import { useQuery } from '@tanstack/react-query';
import { Boxes, ChartLine, Merge, Pencil } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import type { Point } from '../../src/tracker/products/points.ts';
import { AddAnotherShop } from '../sources/add/another-shop.tsx';
import { api, unwrap, withId } from '../api/client.ts';
import type { Product } from '../api/queries.ts';
import { AddToBuildDialog } from '../builds/add-to-build.tsx';
import { HistoryPanel } from '../chart/history-panel.tsx';
import { comparePath } from './compare-path.ts';
import { LinkButton } from '../components/button.tsx';
import { ExternalLink } from '../components/external-link.tsx';
import { Loaded } from '../components/loaded.tsx';
import { ActionMenu } from '../components/menu.tsx';
import { Notice } from '../components/notice.tsx';
import { Panel, Screen } from '../components/screen.tsx';
import { TextDialog } from '../components/text-dialog.tsx';
import { FindElsewhere } from '../elsewhere/find-elsewhere.tsx';
import { formatCount, formatRoundMoney } from '../../src/text/format-number.ts';
import { Picture } from '../pictures/picture.tsx';
import { AdviceNotice } from './price-parts.tsx';
import { ProductChooser } from './product-chooser.tsx';
import { ProductTags } from './tags.tsx';
import { RulesPanel } from '../alerts/rules/rules-panel.tsx';
import { useTargetLevels } from '../alerts/rules/rules.ts';
import { SourceWarnings } from '../sources/source-warning.tsx';
import { CurrencyNotice } from '../rates/currency-notice.tsx';
import { ExcludedPrices } from './excluded-prices.tsx';
import { MergeDialog, MergeSuggestions, useCurrentAddress } from '../merges/merging.tsx';
import { offerSeries } from './offer-series.ts';
import { PointDialog } from './point-dialog.tsx';
import { ProductFigures } from './product-figures.tsx';
import './product.css';
import { OfferTable } from './offer-table.tsx';
import { lowestLabel } from './wording.ts';

function ProductActions({ product }: { product: Product }): ReactNode {
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<'rename' | 'merge' | 'compare' | 'build'>();
  const close = (): void => setDialog(undefined);
  const rename = (name: string): Promise<unknown> =>
    unwrap(api.products[':id'].$patch({ ...withId(product.id), json: { name } }));
  return (
    <>
      <ExternalLink href={product.url} className="button">
        Open at {product.vendor}
      </ExternalLink>
      <FindElsewhere productId={product.id} />
      <AddAnotherShop product={product} />
      <ActionMenu
        label="Product actions"
        actions={[
          { label: 'Compare with…', icon: ChartLine, run: () => setDialog('compare') },
          { label: 'Add to build…', icon: Boxes, run: () => setDialog('build') },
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
      {dialog === 'compare' && (
        <ProductChooser
          title="Compare with other products"
          verb="Compare"
          except={[product.id]}
          submit={(others) => navigate(comparePath([product.id, ...others]))}
          onClose={close}
        />
      )}
      {dialog === 'build' && <AddToBuildDialog productIds={[product.id]} onClose={close} />}
      {dialog === 'merge' && <MergeDialog product={product} onClose={close} />}
    </>
  );
}

interface HistoryProps {
  product: Product;
  onPick: (point: Point) => void;
}

/** The product's chart. `apart` is a currency with no exchange rate, whose prices get a chart of their own. */
function History({ product, onPick, apart }: HistoryProps & { apart?: string }): ReactNode {
  const { offers, lowest, change } = product;
  const currency = apart ?? product.currency;
  const targets = useTargetLevels({ ...product, currency });
  const lows =
    lowest && change && !apart ? [{ value: Number(lowest.amount), label: lowestLabel(lowest) }] : [];
  const series = useMemo(
    () => offerSeries(offers, currency, apart ? 'runs' : 'charted'),
    [offers, currency, apart],
  );
  const label = product.basis === 'delivered' ? 'Delivered price history' : 'Price history';
  return (
    <HistoryPanel
      label={apart ? `Price history in ${apart}` : label}
      subject={product.name}
      series={series}
      formatTick={(value) => formatRoundMoney(value, currency)}
      levels={[...lows, ...targets]}
      onPick={({ seriesId, time }) => onPick({ offerId: Number(seriesId), at: time })}
    />
  );
}

function ProductDetails({ product }: { product: Product }): ReactNode {
  const { offers, advice, notCompared, unknownShipping } = product;
  const [point, setPoint] = useState<Point>();
  // The chart is what the user came for, so it is painted before the panels under it are drawn.
  const isChartPainted = useDeferredValue(true, false);
  return (
    <Screen
      title={product.name}
      picture={<Picture of="product" id={product.id} size="large" />}
      parent={{ to: '/prices', label: 'Prices' }}
      subtitle={<ProductTags product={product} />}
      actions={<ProductActions product={product} />}
    >
      <SourceWarnings ids={[...offers, ...product.unpriced].map(({ sourceId }) => sourceId)} />
      <div className="product-summary">
        <ProductFigures product={product} />
        <AdviceNotice advice={advice} />
      </div>
      <CurrencyNotice prices={product} />
      {unknownShipping.length > 0 && (
        <Notice tone="neutral" actions={<LinkButton to="/prices/shops">Set shipping</LinkButton>}>
          These figures are before shipping, since it is unknown at {unknownShipping.join(', ')}.
        </Notice>
      )}
      <History product={product} onPick={setPoint} />
      {notCompared.map((currency) => (
        <History key={currency} product={product} onPick={setPoint} apart={currency} />
      ))}
      {point && <PointDialog product={product} point={point} onClose={() => setPoint(undefined)} />}
      {isChartPainted && (
        <>
          <MergeSuggestions product={product} />
          <Panel title={formatCount(offers.length, 'shop')} flush>
            <OfferTable product={product} />
          </Panel>
          <ExcludedPrices product={product} onOpen={setPoint} />
          <RulesPanel product={product} />
        </>
      )}
    </Screen>
  );
}

export function ProductScreen({ id }: { id: number }): ReactNode {
  const query = useQuery({
    queryKey: ['product', id],
    queryFn: () => unwrap(api.products[':id'].$get(withId(id))),
  });
  useCurrentAddress(id, query);
  return <Loaded query={query}>{(product) => <ProductDetails product={product} />}</Loaded>;
}
