import type { ReactNode } from 'react';
import type { Product } from '../api/queries.ts';
import { GAP_STYLES } from '../chart/gap-styles.ts';
import { Figure, Figures } from '../components/figures.tsx';
import { formatMoney } from '../../src/text/format-number.ts';
import { formatDate } from '../../src/text/format-time.ts';
import { PriceChangeBadge } from './price-parts.tsx';
import { lowestLabel } from './wording.ts';

function shippingNote({ best, basis, currency }: Product): string {
  if (basis === 'delivered') return 'delivered';
  if (best?.shipping == null) return 'shipping unknown';
  return Number(best.shipping) === 0
    ? 'free shipping'
    : `plus ${formatMoney(best.shipping, currency)} shipping`;
}

export function ProductFigures({ product }: { product: Product }): ReactNode {
  const { best, state, lastAmount, lowest, average30, average90, unitPrice } = product;
  const money = (amount: string): string => formatMoney(amount, product.currency);
  return (
    <Figures>
      {best ? (
        <Figure label="Best price" note={`at ${product.vendor}, ${shippingNote(product)}`}>
          <span className="row">
            {money(best.amount)} <PriceChangeBadge listing={product} />
          </span>
        </Figure>
      ) : (
        <Figure label="Best price" note={lastAmount && `last seen at ${money(lastAmount)}`}>
          {state !== 'priced' && GAP_STYLES[state].label}
        </Figure>
      )}
      {lowest && (
        <Figure label={lowestLabel(lowest)} note={formatDate(lowest.at)}>
          {money(lowest.amount)}
        </Figure>
      )}
      {average30 && <Figure label="30-day average">{money(average30)}</Figure>}
      {average90 && <Figure label="90-day average">{money(average90)}</Figure>}
      {unitPrice && <Figure label={`Per ${unitPrice.unit}`}>{money(unitPrice.amount)}</Figure>}
    </Figures>
  );
}
