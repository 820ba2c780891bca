import { useQuery } from '@tanstack/react-query';
import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PointSource } from '../../src/tracker/products/point-source.ts';
import type { Point } from '../../src/tracker/products/points.ts';
import { useChange } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import type { Product } from '../api/queries.ts';
import { Badge } from '../components/badge.tsx';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Select } from '../components/fields.tsx';
import { Figure, Figures } from '../components/figures.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Notice } from '../components/notice.tsx';
import { formatMoney } from '../../src/text/format-number.ts';
import { formatDateTime } from '../../src/text/format-time.ts';
import { Blocks } from '../page-view/page-outline.tsx';
import { GapBadge } from './price-parts.tsx';
import { offerLabel } from './offer-series.ts';

export function setExcluded(json: Point, isExcluded: boolean): Promise<unknown> {
  return isExcluded
    ? unwrap(api.products.exclude.$post({ json }))
    : unwrap(api.products.include.$post({ json }));
}

function RecordedPrice({ point, change }: { point: Point; change: PointSource['change'] }): ReactNode {
  const { at, listed, amount, currency, availability, excluded } = change;
  const toggle = useChange(() => setExcluded(point, !excluded));
  return (
    <>
      <div className="row">
        <Figures>
          <Figure label="Price" note={`first seen ${formatDateTime(at)}`}>
            <span className="row" role="status">
              {amount === null ? (
                <GapBadge gap={listed ? 'no_price' : 'unlisted'} />
              ) : (
                formatMoney(amount, currency)
              )}
              {availability === 'out_of_stock' && <GapBadge gap="sold_out" />}
              {excluded && <Badge tone="warning">Excluded</Badge>}
            </span>
          </Figure>
        </Figures>
        {amount !== null && (
          <span className="push">
            <Button icon={excluded ? Eye : EyeOff} onPress={() => toggle.mutate()}>
              {excluded ? 'Count it again' : 'Exclude as wrong'}
            </Button>
          </span>
        )}
      </div>
      {toggle.error && <Notice tone="danger">{toggle.error.message}</Notice>}
    </>
  );
}

function Snapshot({ change, snapshot }: PointSource): ReactNode {
  if (!snapshot)
    return <Notice tone="neutral">No snapshot is kept of this price, as when it was imported.</Notice>;
  return (
    <>
      {!snapshot.isMarked && change.amount !== null && (
        <Notice tone="warning">This price is no longer found in the snapshot, so it is not marked.</Notice>
      )}
      <Blocks blocks={snapshot.outline.blocks} label="Text of the snapshot" />
      <p className="truncate muted small">{snapshot.url}</p>
    </>
  );
}

interface PointDialogProps {
  product: Product;
  point: Point;
  onClose: () => void;
}

/** What a shop's price was at some time, in the page that it was read from. */
export function PointDialog({ product, point: { at, ...first }, onClose }: PointDialogProps): ReactNode {
  const [offerId, setOfferId] = useState(String(first.offerId));
  const shops = product.offers
    .filter(({ runs }) => runs[0]!.starts[0]! <= at)
    .map((offer) => ({ id: String(offer.id), label: offerLabel(offer) }));
  const query = useQuery({
    queryKey: ['point', offerId, at],
    queryFn: () => unwrap(api.products.point.$get({ query: { offerId, at: String(at) } })),
    gcTime: 0,
  });
  const shop = shops.find(({ id }) => id === offerId)?.label;
  return (
    <Dialog title={`${shop} on ${formatDateTime(at)}`} wide onClose={onClose}>
      {shops.length > 1 && (
        <div className="row">
          <Select label="Shop" hideLabel options={shops} value={offerId} onChange={setOfferId} />
        </div>
      )}
      <Loaded query={query}>
        {(source) => (
          <>
            <RecordedPrice point={{ offerId: Number(offerId), at }} change={source.change} />
            <Snapshot {...source} />
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
