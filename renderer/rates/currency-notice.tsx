import { type ReactNode, useState } from 'react';
import type { TypedRates } from '../../src/trend/rates.ts';
import type { Product } from '../api/queries.ts';
import { Button } from '../components/button.tsx';
import { Notice } from '../components/notice.tsx';
import { DailyRatesButton, useDailyStatus } from './daily-rates.tsx';
import { RatesDialog, useTypedRates } from './rates-dialog.tsx';

type Prices = Pick<Product, 'currency' | 'converted' | 'notCompared'>;

function sentencesOf({ currency, converted, notCompared }: Prices, typed: TypedRates | null): string {
  const isTyped = (code: string | null): boolean =>
    code === typed?.home || typed?.worth[code ?? ''] !== undefined;
  const fixed = converted.filter((code) => isTyped(code) && isTyped(currency));
  const daily = converted.filter((code) => !fixed.includes(code));
  const fates = [
    [daily, 'are converted at each day’s rate from the European Central Bank'],
    [fixed, 'are converted at the rate that you set'],
    [notCompared, `are not compared with those in ${currency}, as there is no rate for them`],
  ] as const;
  return fates
    .filter(([codes]) => codes.length > 0)
    .map(([codes, fate]) => `Prices in ${codes.join(', ')} ${fate}.`)
    .join(' ');
}

function RatesNotice({ prices, currency }: { prices: Prices; currency: string }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const [typed, daily] = [useTypedRates().data, useDailyStatus().data];
  const actions = (
    <>
      {prices.notCompared.length > 0 && daily?.on === false && (
        <DailyRatesButton on>Use daily rates</DailyRatesButton>
      )}
      <Button onPress={() => setEditing(true)}>Set rates</Button>
    </>
  );
  if (typed === undefined) return null;
  return (
    <>
      <Notice tone={daily?.fault ? 'warning' : 'neutral'} actions={actions}>
        {sentencesOf(prices, typed)}
        {daily?.on && !daily.date && !daily.fault && ' The daily rates are on their way.'}
        {daily?.fault && ` The daily rates could not be fetched. ${daily.fault}`}
      </Notice>
      {isEditing && (
        <RatesDialog
          wanted={[currency, ...prices.notCompared, ...prices.converted]}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}

/** Says when prices in another currency are converted, or left out. */
export function CurrencyNotice({ prices }: { prices: Prices }): ReactNode {
  const { currency, converted, notCompared } = prices;
  if (currency === null || converted.length + notCompared.length === 0) return null;
  return <RatesNotice prices={prices} currency={currency} />;
}
