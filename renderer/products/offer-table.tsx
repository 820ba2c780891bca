import { Radar, Truck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Product } from '../api/queries.ts';
import { Swatch } from '../chart/legend.tsx';
import { seriesColour } from '../chart/spans.ts';
import { actionsColumn, ONE_BUTTON_WIDTH } from '../components/action-columns.tsx';
import { Badge } from '../components/badge.tsx';
import { Button } from '../components/button.tsx';
import { type Column, DataTable } from '../components/data-table.tsx';
import { ExternalLink } from '../components/external-link.tsx';
import { ActionMenu, type MenuAction } from '../components/menu.tsx';
import { RelativeTime } from '../components/relative-time.tsx';
import { formatMoney } from '../../src/text/format-number.ts';
import { GapBadge } from './price-parts.tsx';
import { adjustmentsOf } from '../shops/adjustments.ts';
import { TermsDialog } from '../shops/terms-dialog.tsx';
import { useSplitActions } from '../merges/merging.tsx';
import { offerLabel } from './offer-series.ts';
import { STOCK_LABELS } from './wording.ts';

type ProductOffer = Product['offers'][number];

function stateOf(offer: ProductOffer): ProductOffer['runs'][number]['state'] {
  return offer.runs.at(-1)?.state ?? 'not_checked';
}

function Price({ offer }: { offer: ProductOffer }): ReactNode {
  const { amount, currency, listPrice } = offer.latest;
  if (amount === null) return null;
  if (stateOf(offer) !== 'priced') return <span className="muted">was {formatMoney(amount, currency)}</span>;
  return (
    <>
      {listPrice && <s className="numeric muted small">{formatMoney(listPrice, currency)}</s>}{' '}
      <strong className="numeric">{formatMoney(amount, currency)}</strong>
    </>
  );
}

function Delivered({
  offer: { cost, latest, terms, vendor },
  onEdit,
}: {
  offer: ProductOffer;
  onEdit: () => void;
}): ReactNode {
  if (!cost) return null;
  if (cost.delivered === null) {
    return (
      <Button variant="quiet" aria-label={`Unknown: set the shipping of ${vendor}`} onPress={onEdit}>
        Unknown
      </Button>
    );
  }
  const shipping = Number(cost.shipping) === 0 ? 'free' : formatMoney(cost.shipping!, latest.currency);
  return (
    <>
      <span className="numeric">{formatMoney(cost.delivered, latest.currency)}</span>
      <div className="muted small">{[...adjustmentsOf(terms ?? {}), `${shipping} shipping`].join(', ')}</div>
    </>
  );
}

function Stock({ offer, isBest }: { offer: ProductOffer; isBest: boolean }): ReactNode {
  const state = stateOf(offer);
  const { availability } = offer.latest;
  if (state !== 'priced') {
    return (
      <Link to={`/sources/${offer.sourceId}`}>
        <GapBadge gap={state} />
      </Link>
    );
  }
  return (
    <span className="row">
      {availability && STOCK_LABELS[availability]}
      {isBest && <Badge tone="good">Best</Badge>}
    </span>
  );
}

function OfferMenu({
  product,
  offer,
  onEdit,
}: {
  product: Product;
  offer: ProductOffer;
  onEdit: () => void;
}): ReactNode {
  const [, navigate] = useLocation();
  const actions: MenuAction[] = [
    { label: 'Show its source', icon: Radar, run: () => navigate(`/sources/${offer.sourceId}`) },
    { label: 'Shipping and tax…', icon: Truck, run: onEdit },
    ...useSplitActions(product, offer),
  ];
  return <ActionMenu label={`Actions for ${offer.vendor}`} actions={actions} />;
}

export function OfferTable({ product }: { product: Product }): ReactNode {
  const { offers, best } = product;
  const [editedShop, editShop] = useState<string>();
  const columns: Column<ProductOffer>[] = [
    {
      header: 'Shop',
      cell: (offer) => (
        <ExternalLink href={offer.url} className="vendor-link">
          <Swatch colour={seriesColour(offers.indexOf(offer))} />
          <bdi>{offerLabel(offer)}</bdi>
        </ExternalLink>
      ),
    },
    {
      header: 'Listed as',
      from: 'wide',
      cell: ({ name }) => (
        <bdi className="truncate muted" title={name}>
          {name}
        </bdi>
      ),
    },
    { header: 'Price', align: 'end', cell: (offer) => <Price offer={offer} /> },
    {
      header: 'Delivered',
      width: 210,
      align: 'end',
      from: 'medium',
      cell: (offer) => <Delivered offer={offer} onEdit={() => editShop(offer.vendor)} />,
    },
    {
      header: 'Status',
      cell: (offer) => <Stock offer={offer} isBest={offers.length > 1 && offer.id === best?.offerId} />,
    },
    {
      header: 'Last read',
      width: 130,
      from: 'medium',
      cell: ({ checkedAt }) => <RelativeTime at={checkedAt} />,
    },
    actionsColumn(ONE_BUTTON_WIDTH, (offer) => (
      <OfferMenu product={product} offer={offer} onEdit={() => editShop(offer.vendor)} />
    )),
  ];
  return (
    <>
      <DataTable label="Shops" columns={columns} rows={offers} rowKey={({ id }) => id} />
      {editedShop !== undefined && <TermsDialog vendor={editedShop} onClose={() => editShop(undefined)} />}
    </>
  );
}
