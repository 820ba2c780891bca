import { type ReactNode, useState } from 'react';
import type { Product } from '../api/queries.ts';
import { Button } from '../components/button.tsx';
import { Notice } from '../components/notice.tsx';
import { RatesDialog } from '../settings/rates.tsx';

/** Says when prices in another currency are converted, or left out. */
export function CurrencyNotice({
  prices: { currency, converted, notCompared },
}: {
  prices: Pick<Product, 'currency' | 'converted' | 'notCompared'>;
}): ReactNode {
  const [isEditing, setEditing] = useState(false);
  if (currency === null || converted.length + notCompared.length === 0) return null;
  return (
    <>
      <Notice tone="neutral" actions={<Button onPress={() => setEditing(true)}>Set rates</Button>}>
        {converted.length > 0 && `Prices in ${converted.join(', ')} are compared at the rate that you set. `}
        {notCompared.length > 0 &&
          `Prices in ${notCompared.join(', ')} are left out of the chart and the figures until you set a rate.`}
      </Notice>
      {isEditing && <RatesDialog wanted={[currency, ...notCompared]} onClose={() => setEditing(false)} />}
    </>
  );
}
