import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { ProductSort } from '../../src/store/products.ts';
import type { Listing } from '../api/queries.ts';
import { Sparkline } from '../chart/sparkline.tsx';
import type { Column } from '../components/data-table.tsx';
import { formatMoney } from '../../src/text/format-number.ts';
import { Pictured } from '../pictures/picture.tsx';
import { AdviceBadge, GapBadge, ListingTags, PriceChangeBadge, UnitPrice } from './price-parts.tsx';
import './prices.css';

function Name({ listing: { id, name, vendor, offerCount, tags } }: { listing: Listing }): ReactNode {
  return (
    <Pictured of="product" id={id}>
      <Link to={`/prices/${id}`} className="row-link" title={name}>
        <bdi>{name}</bdi>
      </Link>
      <span className="truncate muted small">
        <bdi>{vendor}</bdi>
        {offerCount > 1 && ` and ${offerCount - 1} more`}
        <ListingTags tags={tags} />
      </span>
    </Pictured>
  );
}

function BestPrice({ listing: { best, state, currency, basis } }: { listing: Listing }): ReactNode {
  if (!best) return state !== 'priced' && <GapBadge gap={state} />;
  return (
    <>
      <strong className="numeric">{formatMoney(best.amount, currency)}</strong>
      {basis === 'delivered' && <div className="muted small">delivered</div>}
    </>
  );
}

const COLUMNS: Column<Listing, ProductSort>[] = [
  {
    header: 'Product',
    sortKey: 'name',
    cell: (listing) => (
      <div className="listing-name">
        <Name listing={listing} />
      </div>
    ),
  },
  {
    header: 'Best price',
    sortKey: 'price',
    width: 100,
    align: 'end',
    cell: (listing) => <BestPrice listing={listing} />,
  },
  {
    header: 'Change',
    sortKey: 'change',
    width: 88,
    align: 'end',
    cell: (listing) => <PriceChangeBadge listing={listing} />,
  },
  {
    header: 'Lowest',
    width: 104,
    align: 'end',
    from: 'wide',
    cell: ({ lowest, currency }) =>
      lowest && <span className="numeric">{formatMoney(lowest.amount, currency)}</span>,
  },
  {
    header: 'Unit price',
    sortKey: 'unitPrice',
    width: 108,
    align: 'end',
    from: 'medium',
    cell: (listing) => <UnitPrice listing={listing} />,
  },
  {
    header: 'Trend',
    width: 108,
    align: 'end',
    from: 'medium',
    cell: ({ sparkline }) => <Sparkline values={sparkline} />,
  },
  {
    header: 'Advice',
    width: 92,
    align: 'end',
    from: 'medium',
    cell: ({ advice }) => <AdviceBadge advice={advice} />,
  },
];

/** A table draws again at every scroll and keystroke, and then most of its rows are as they were. */
export const LISTING_COLUMNS = COLUMNS.map((column): Column<Listing, ProductSort> => {
  const Cell = memo(({ listing }: { listing: Listing }) => column.cell(listing));
  return { ...column, cell: (listing) => <Cell listing={listing} /> };
});
