import { Truck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Basket, Order } from '../../src/trend/orders/orders.ts';
import { Button, LinkButton } from '../components/button.tsx';
import { ExternalLink } from '../components/external-link.tsx';
import { Segmented } from '../components/fields.tsx';
import { Figure, Figures } from '../components/figures.tsx';
import { Notice } from '../components/notice.tsx';
import { Panel } from '../components/screen.tsx';
import { formatCount, formatMoney } from '../../src/text/format-number.ts';
import { formatShipping } from '../products/wording.ts';
import { adjustmentsOf } from '../shops/adjustments.ts';
import { TermsDialog } from '../shops/terms-dialog.tsx';
import type { Build } from './builds.ts';
import './builds.css';

const VIEWS = [
  { id: 'cheapest', label: 'Cheapest' },
  { id: 'singleShop', label: 'One shop' },
] as const;

function costText(total: string, isKnown: boolean, currency: string | null): string {
  return `${isKnown ? '' : 'at least '}${formatMoney(total, currency)}`;
}

function OrderFigure({
  label,
  order,
  currency,
}: {
  label: string;
  order: Order;
  currency: string | null;
}): ReactNode {
  const { total, baskets, unknownShipping } = order;
  const shops = new Set(baskets.map(({ vendor }) => vendor));
  const isKnown = unknownShipping.length === 0;
  const place = shops.size === 1 ? <bdi>{baskets[0]!.vendor}</bdi> : formatCount(shops.size, 'shop');
  return (
    <Figure
      label={label}
      note={
        <>
          from {place}, {isKnown ? 'delivered' : 'with some shipping unknown'}
        </>
      }
    >
      {costText(total, isKnown, currency)}
    </Figure>
  );
}

interface BasketProps {
  basket: Basket;
  build: Build;
  onEdit: (vendor: string) => void;
}

function BasketTable({ basket, build: { parts, currency }, onEdit }: BasketProps): ReactNode {
  const { vendor, lines, shipping, total } = basket;
  const adjustments = adjustmentsOf(basket);
  // A part that is divided between shops needs its count even where that is one.
  const isCounted = (id: number): boolean =>
    parts.some(({ productId, quantity }) => productId === id && quantity > 1);
  return (
    <table className="basket" aria-label={`Order from ${vendor}`}>
      <thead>
        <tr>
          <th scope="col">
            <bdi>{vendor}</bdi>
            {adjustments.length > 0 && <span className="muted small"> with {adjustments.join(' and ')}</span>}
          </th>
          <th scope="col" className="numeric">
            {costText(total, shipping !== null, currency)}
          </th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line.offerId}>
            <td>
              {isCounted(line.productId) && `${line.quantity} × `}
              <ExternalLink href={line.url}>
                <bdi>{line.name}</bdi>
              </ExternalLink>
            </td>
            <td className="numeric">{formatMoney(line.total, currency)}</td>
          </tr>
        ))}
        <tr className="muted">
          <td>
            <Button
              variant="quiet"
              icon={Truck}
              aria-label={`Shipping and tax at ${vendor}`}
              onPress={() => onEdit(vendor)}
            >
              Shipping
            </Button>
          </td>
          <td className="numeric">{shipping === null ? 'Unknown' : formatShipping(shipping, currency)}</td>
        </tr>
      </tbody>
    </table>
  );
}

/** Where to buy each part, with each shop's shipping, tax and discount. */
export function OrdersPanel({ build }: { build: Build }): ReactNode {
  const { orders, parts, currency } = build;
  const [view, setView] = useState<(typeof VIEWS)[number]['id']>('cheapest');
  const [edited, setEdited] = useState<string>();
  const { cheapest, singleShop } = orders;
  if (!cheapest) return null;
  const hasChoice = singleShop !== null && cheapest.baskets.length > 1;
  const shown = (hasChoice && orders[view]) || cheapest;
  const missing = parts.filter(({ amount }) => amount === null).map(({ name }) => name);
  const actions = (
    <>
      {hasChoice && <Segmented label="Order" options={VIEWS} value={view} onChange={setView} />}
      <LinkButton to="/prices/shops">Shops</LinkButton>
    </>
  );
  const fillIn = shown.unknownShipping.map((vendor) => (
    <Button key={vendor} onPress={() => setEdited(vendor)}>
      <span>
        Fill in <bdi>{vendor}</bdi>
      </span>
    </Button>
  ));
  return (
    <Panel title="Where to buy" actions={actions}>
      <Figures>
        <OrderFigure
          label={cheapest.isProven ? 'Cheapest order' : 'Best order found'}
          order={cheapest}
          currency={currency}
        />
        {singleShop ? (
          <OrderFigure label="Cheapest single shop" order={singleShop} currency={currency} />
        ) : (
          <Figure label="Cheapest single shop" note="no shop has every part">
            None
          </Figure>
        )}
      </Figures>
      {missing.length > 0 && (
        <Notice
          tone="warning"
          title={`This leaves out ${formatCount(missing.length, 'part')} with no price now`}
        >
          {missing.join(', ')}
        </Notice>
      )}
      {fillIn.length > 0 && (
        <Notice tone="warning" title="Some shipping is unknown" actions={fillIn}>
          Once it is filled in, another order may be the cheapest.
        </Notice>
      )}
      {!shown.isProven && (
        <Notice tone="neutral" title="Not proven cheapest">
          There are too many ways to order this build to rule out a cheaper one.
        </Notice>
      )}
      <div className="baskets">
        {shown.baskets.map((basket) => (
          <BasketTable key={basket.lines[0]!.offerId} basket={basket} build={build} onEdit={setEdited} />
        ))}
      </div>
      {edited !== undefined && <TermsDialog vendor={edited} onClose={() => setEdited(undefined)} />}
    </Panel>
  );
}
