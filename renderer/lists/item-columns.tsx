import { EyeOff, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ItemSort } from '../../src/store/item-query.ts';
import type { ListItem } from '../../src/tracker/lists/views.ts';
import { Badge } from '../components/badge.tsx';
import type { Column } from '../components/data-table.tsx';
import { ExternalLink } from '../components/external-link.tsx';
import { RelativeTime } from '../components/relative-time.tsx';
import { formatMoney, formatPercent } from '../../src/text/format-number.ts';
import { Pictured } from '../pictures/picture.tsx';
import { GapBadge, ListingTags, PriceChangeBadge, UnitPrice } from '../products/price-parts.tsx';
import { SelectBox, type Selection } from '../products/selection.tsx';
import './lists.css';

/** A price within this share of the typical price is shown as typical. */
const AS_TYPICAL = 0.005;

type ItemColumn = Column<ListItem, ItemSort>;

function Name({
  item: { offerId, productId, name, seller, tags, isNew, firstSeenAt },
}: {
  item: ListItem;
}): ReactNode {
  return (
    <Pictured of="offer" id={offerId}>
      <Link to={`/prices/${productId}`} className="row-link" title={name}>
        <bdi>{name}</bdi>
      </Link>
      <span className="truncate muted small">
        {isNew && <Badge tone="accent">New</Badge>} <bdi>{seller}</bdi>{' '}
        <span className="list-item-seen">
          <RelativeTime at={firstSeenAt} />
        </span>
        <ListingTags tags={tags} />
      </span>
    </Pictured>
  );
}

function Distance({ distance }: { distance: number }): ReactNode {
  const size = Math.abs(distance);
  const text = size < AS_TYPICAL ? 'typical' : `${formatPercent(size)} ${distance < 0 ? 'under' : 'over'}`;
  return (
    <span
      className="numeric muted small"
      data-under={distance <= -AS_TYPICAL || undefined}
      title="Beside the typical price"
    >
      {text}
    </span>
  );
}

function Price({ item: { amount, currency, state, distance } }: { item: ListItem }): ReactNode {
  const price = amount !== null && formatMoney(amount, currency);
  return (
    <div className="list-item-price">
      {state === 'priced' ? (
        <strong className="numeric">{price}</strong>
      ) : (
        <span className="numeric muted">{price}</span>
      )}
      {state === 'priced' ? distance !== null && <Distance distance={distance} /> : <GapBadge gap={state} />}
    </div>
  );
}

const UNIT_PRICE: ItemColumn = {
  header: 'Unit price',
  sortKey: 'unitPrice',
  width: 108,
  align: 'end',
  from: 'medium',
  cell: (item) => <UnitPrice listing={item} />,
};

interface ColumnChoices {
  selection: Selection;
  hasUnitPrices: boolean;
  /** Whether the rows are dismissed ones, which can be brought back. */
  areDismissed: boolean;
  toggleDismissed: (item: ListItem) => void;
}

/** Its boxes and buttons are the browser's own, which are much quicker to draw by the screenful. */
export function itemColumns({
  selection,
  hasUnitPrices,
  areDismissed,
  toggleDismissed,
}: ColumnChoices): ItemColumn[] {
  const [verb, Icon] = areDismissed ? ['Bring back', Undo2] : ['Dismiss', EyeOff];
  return [
    {
      header: 'Select',
      hideHeader: true,
      width: 36,
      from: 'medium',
      cell: ({ productId, name }) => <SelectBox selection={selection} id={productId} name={name} />,
    },
    { header: 'Item', sortKey: 'name', cell: (item) => <Name item={item} /> },
    { header: 'Price', sortKey: 'price', width: 112, align: 'end', cell: (item) => <Price item={item} /> },
    {
      header: 'Change',
      sortKey: 'change',
      width: 88,
      align: 'end',
      from: 'medium',
      cell: (item) => <PriceChangeBadge listing={item} />,
    },
    ...(hasUnitPrices ? [UNIT_PRICE] : []),
    {
      header: 'First seen',
      sortKey: 'firstSeen',
      width: 128,
      align: 'end',
      from: 'medium',
      cell: ({ firstSeenAt }) => <RelativeTime at={firstSeenAt} />,
    },
    {
      header: 'Open',
      hideHeader: true,
      width: 40,
      align: 'end',
      from: 'medium',
      cell: ({ url }) => (
        <ExternalLink href={url} className="list-item-open">
          <span className="visually-hidden">Open at the shop</span>
        </ExternalLink>
      ),
    },
    {
      header: verb,
      hideHeader: true,
      width: 56,
      align: 'end',
      cell: (item) => (
        <button
          type="button"
          className="button"
          data-variant="quiet"
          data-icon-only
          title={verb}
          aria-label={`${verb} ${item.name}`}
          onClick={() => toggleDismissed(item)}
        >
          <Icon />
        </button>
      ),
    },
  ];
}
