import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { TypedRates } from '../../src/trend/rates.ts';
import { api, unwrap } from '../api/client.ts';
import { Button } from '../components/button.tsx';
import { ComboBox, type Option, TextField } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Panel } from '../components/screen.tsx';
import { formatNumber } from '../format/numbers.ts';

export function useRates(): TypedRates | null {
  return useQuery({ queryKey: ['rates'], queryFn: () => unwrap(api.products.rates.$get()) }).data ?? null;
}

function currencyOptions(): Option<string>[] {
  const names = new Intl.DisplayNames(undefined, { type: 'currency' });
  return Intl.supportedValuesOf('currency').map((id) => ({ id, label: `${id} · ${names.of(id)}` }));
}

interface RatesDialogProps {
  /** The currencies to ask for; the first is the home currency, unless one is set. */
  wanted?: string[];
  onClose: () => void;
}

export function RatesDialog({ wanted = [], onClose }: RatesDialogProps): ReactNode {
  const saved = useRates();
  const [home, setHome] = useState(saved?.home ?? wanted[0] ?? null);
  const [worth, setWorth] = useState({
    ...Object.fromEntries(wanted.map((code) => [code, ''])),
    ...saved?.worth,
  });
  const [options] = useState(currencyOptions);
  const foreign = Object.entries(worth).filter(([code]) => code !== home);
  const changeHome = (code: string): void => {
    setHome(code);
    // The rates were in the old home currency.
    setWorth(Object.fromEntries(Object.keys(worth).map((other) => [other, ''])));
  };
  const submit = (): Promise<unknown> => {
    const filledIn = Object.fromEntries(foreign.filter(([, rate]) => rate !== ''));
    return unwrap(api.products.rates.$put({ json: { home: home ?? '', worth: filledIn } }));
  };
  return (
    <FormDialog
      title="Exchange rates"
      submitLabel="Save"
      isDisabled={!home}
      submit={submit}
      onClose={onClose}
    >
      <ComboBox label="Your currency" options={options} value={home} onChange={changeHome} />
      {foreign.map(([code, rate]) => (
        <TextField
          key={code}
          label={`1 ${code} in ${home}`}
          inputMode="decimal"
          value={rate}
          onChange={(text) => setWorth({ ...worth, [code]: text.trim().replace(',', '.') })}
        />
      ))}
      {home && (
        <ComboBox
          key={foreign.length}
          label="Add a currency"
          options={options}
          value={null}
          onChange={(code) => setWorth({ ...worth, [code]: worth[code] ?? '' })}
        />
      )}
    </FormDialog>
  );
}

export function RatesPanel(): ReactNode {
  const rates = useRates();
  const [isEditing, setEditing] = useState(false);
  const lines = Object.entries(rates?.worth ?? {}).map(
    ([code, rate]) => `1 ${code} = ${formatNumber(Number(rate))} ${rates?.home}`,
  );
  return (
    <Panel title="Exchange rates" actions={<Button onPress={() => setEditing(true)}>Set rates</Button>} flush>
      <ItemList>
        <Item>
          <p className="muted">Prices in different currencies are compared only at a rate that you set.</p>
          {lines.length > 0 && <p>{lines.join(' · ')}</p>}
        </Item>
      </ItemList>
      {isEditing && <RatesDialog onClose={() => setEditing(false)} />}
    </Panel>
  );
}
