import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Point } from '../../src/tracker/products/points.ts';
import { useAction } from '../api/action.ts';
import type { Product } from '../api/queries.ts';
import { Button } from '../components/button.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Panel } from '../components/screen.tsx';
import { formatCount, formatMoney } from '../../src/text/format-number.ts';
import { formatDateTime } from '../../src/text/format-time.ts';
import { setExcluded } from './point-dialog.tsx';

export function ExcludedPrices({
  product,
  onOpen,
}: {
  product: Product;
  onOpen: (point: Point) => void;
}): ReactNode {
  const { excluded, offers } = product;
  const include = useAction((point: Point) => setExcluded(point, false));
  if (excluded.length === 0) return null;
  return (
    <Panel title={formatCount(excluded.length, 'excluded price')} flush>
      <ItemList>
        {excluded.map(({ amount, currency, ...point }) => (
          <Item
            key={`${point.offerId} ${point.at}`}
            actions={
              <>
                <Button variant="quiet" onPress={() => onOpen(point)}>
                  Snapshot
                </Button>
                <Button icon={Eye} onPress={() => include.mutate(point)}>
                  Count it again
                </Button>
              </>
            }
          >
            <span>
              <strong className="numeric">{formatMoney(amount, currency)}</strong> at{' '}
              <bdi>{offers.find(({ id }) => id === point.offerId)?.vendor}</bdi>{' '}
              <span className="muted">from {formatDateTime(point.at)}</span>
            </span>
          </Item>
        ))}
      </ItemList>
    </Panel>
  );
}
