import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { Plus, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { api, unwrap } from '../api/client.ts';
import { HistoryPanel } from '../chart/history-panel.tsx';
import { Swatch } from '../chart/legend.tsx';
import { hasValue, type ChartSeries, seriesColour } from '../chart/spans.ts';
import { Button } from '../components/button.tsx';
import { Segmented } from '../components/fields.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Panel, Screen } from '../components/screen.tsx';
import { formatCount, formatNumber, formatRoundMoney } from '../../src/text/format-number.ts';
import { ProductChooser } from './product-chooser.tsx';
import { CurrencyNotice } from '../rates/currency-notice.tsx';
import { priceSeries } from './offer-series.ts';
import './product.css';
import { comparePath } from './compare-path.ts';

type Comparison = InferResponseType<typeof api.products.compare.$get>;

const SCALES = [
  { id: 'price', label: 'Prices' },
  { id: 'share', label: '% of latest' },
] as const;

/** So that the moves of a cheap product show beside those of a dear one. */
function asShareOfLatest(series: ChartSeries): ChartSeries {
  const latest = series.spans.findLast(hasValue)?.value || 1;
  return {
    ...series,
    spans: series.spans.map((span) => ({ ...span, value: span.value && span.value / latest })),
  };
}

function fetchComparison(ids: string): Promise<Comparison> {
  return unwrap(api.products.compare.$get({ query: { ids } }));
}

function Compared({ comparison }: { comparison: Comparison }): ReactNode {
  const { products, currency } = comparison;
  const [, navigate] = useLocation();
  const [isAdding, setAdding] = useState(false);
  const [scale, setScale] = useState<'price' | 'share'>('price');
  const ids = products.map(({ id }) => id);
  const show = (shown: number[]): void => navigate(comparePath(shown), { replace: true });
  // Asked for first, so that a refusal shows in the dialog and the chart stays.
  const add = (added: number[]): Promise<void> =>
    fetchComparison([...ids, ...added].join()).then(() => show([...ids, ...added]));
  const series = useMemo(() => {
    const prices = priceSeries(products, currency);
    return scale === 'share' ? prices.map(asShareOfLatest) : prices;
  }, [products, currency, scale]);
  return (
    <Screen
      title="Compare"
      parent={{ to: '/prices', label: 'Prices' }}
      actions={
        <>
          <Segmented label="Scale" options={SCALES} value={scale} onChange={setScale} />
          <Button icon={Plus} onPress={() => setAdding(true)}>
            Add products
          </Button>
        </>
      }
    >
      <CurrencyNotice prices={comparison} />
      <HistoryPanel
        label={comparison.basis === 'delivered' ? 'Best delivered prices' : 'Best prices'}
        series={series}
        formatTick={(value) =>
          scale === 'share' ? `${formatNumber(value * 100)}%` : formatRoundMoney(value, currency)
        }
      />
      <Panel title={formatCount(products.length, 'product')} flush>
        <ItemList>
          {products.map(({ id, name }, index) => (
            <Item
              key={id}
              actions={
                products.length > 1 && (
                  <Button
                    variant="quiet"
                    icon={X}
                    aria-label={`Remove ${name}`}
                    onPress={() => show(ids.toSpliced(index, 1))}
                  />
                )
              }
            >
              <Link to={`/prices/${id}`} className="vendor-link truncate" title={name}>
                <Swatch colour={seriesColour(index)} />
                <bdi>{name}</bdi>
              </Link>
            </Item>
          ))}
        </ItemList>
      </Panel>
      {isAdding && (
        <ProductChooser
          title="Add products"
          verb="Add"
          except={ids}
          submit={add}
          onClose={() => setAdding(false)}
        />
      )}
    </Screen>
  );
}

/** The best prices of several products on one chart. `ids` are joined by commas. */
export function CompareScreen({ ids }: { ids: string }): ReactNode {
  const query = useQuery({
    queryKey: ['comparison', ids],
    queryFn: () => fetchComparison(ids),
    placeholderData: keepPreviousData,
  });
  return <Loaded query={query}>{(comparison) => <Compared comparison={comparison} />}</Loaded>;
}
