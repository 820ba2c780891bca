import { type ReactNode, useState } from 'react';
import type { ExchangeRates } from '../../src/trend/exchange-rates.ts';
import { api, unwrap } from '../api/client.ts';
import type { Product } from '../api/queries.ts';
import { Button } from '../components/button.tsx';
import { TextField } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { Notice } from '../components/notice.tsx';

interface RatesDialogProps {
  rates: ExchangeRates;
  currencies: string[];
  onClose: () => void;
}

function RatesDialog({ rates: { home, worth: known }, currencies, onClose }: RatesDialogProps): ReactNode {
  const [worth, setWorth] = useState(known);
  const filledIn = Object.fromEntries(Object.entries(worth).filter(([, rate]) => rate !== ''));
  return (
    <FormDialog
      title="Exchange rates"
      submitLabel="Save"
      submit={() => unwrap(api.products.rates.$put({ json: { home, worth: filledIn } }))}
      onClose={onClose}
    >
      <p className="muted">Tidemark never looks up or guesses a rate. These apply to all products.</p>
      {currencies
        .filter((code) => code !== home)
        .map((code) => (
          <TextField
            key={code}
            label={`1 ${code} in ${home}`}
            inputMode="decimal"
            value={worth[code] ?? ''}
            onChange={(rate) => setWorth({ ...worth, [code]: rate.trim().replace(',', '.') })}
          />
        ))}
    </FormDialog>
  );
}

/** Says when prices in another currency are converted, or left out. */
export function CurrencyNotice({
  product,
  rates,
}: {
  product: Product;
  rates: ExchangeRates | null;
}): ReactNode {
  const [isEditing, setEditing] = useState(false);
  const { currency, converted, notCompared } = product;
  if (currency === null || converted.length + notCompared.length === 0) return null;
  return (
    <>
      <Notice tone="neutral" actions={<Button onPress={() => setEditing(true)}>Set rates</Button>}>
        {converted.length > 0 && `Prices in ${converted.join(', ')} are compared at the rate that you set. `}
        {notCompared.length > 0 &&
          `Prices in ${notCompared.join(', ')} are left out of the chart and the best price until you set a rate.`}
      </Notice>
      {isEditing && (
        <RatesDialog
          rates={rates ?? { home: currency, worth: {} }}
          currencies={[currency, ...converted, ...notCompared]}
          onClose={() => setEditing(false)}
        />
      )}
    </>
  );
}
