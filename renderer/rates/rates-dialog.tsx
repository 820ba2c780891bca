import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { DailyStatus } from '../../src/tracker/rates/rates.ts';
import type { TypedRates } from '../../src/trend/rates.ts';
import { api, unwrap } from '../api/client.ts';
import { ComboBox, type Option, TextField } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { DailyRatesButton, DailyRatesText, useDailyStatus } from './daily-rates.tsx';

export function useTypedRates(): UseQueryResult<TypedRates | null> {
  return useQuery({ queryKey: ['rates'], queryFn: () => unwrap(api.products.rates.$get()) });
}

export function currencyOptions(): Option<string>[] {
  const names = new Intl.DisplayNames(undefined, { type: 'currency' });
  return Intl.supportedValuesOf('currency').map((id) => ({ id, label: `${id} · ${names.of(id)}` }));
}

function hintFor(code: string, { currencies }: DailyStatus): string | undefined {
  if (currencies.length === 0) return undefined;
  return currencies.includes(code)
    ? 'Leave it empty for the daily rate.'
    : `The bank has no rate for ${code}.`;
}

interface RatesDialogProps {
  /** The currencies to ask for; the first is the home currency, unless one is set. */
  wanted?: string[];
  onClose: () => void;
}

function RatesForm({
  wanted = [],
  saved,
  daily,
  onClose,
}: RatesDialogProps & { saved: TypedRates | null; daily: DailyStatus }): ReactNode {
  const [home, setHome] = useState(saved?.home ?? wanted[0] ?? null);
  const [worth, setWorth] = useState({
    ...Object.fromEntries(wanted.map((code) => [code, ''])),
    ...saved?.worth,
  });
  const [options] = useState(currencyOptions);
  const foreign = Object.entries(worth).filter(([code]) => code !== home);
  const filledIn = Object.fromEntries(foreign.filter(([, rate]) => rate !== ''));
  const changeHome = (code: string): void => {
    setHome(code);
    // The rates were in the old home currency.
    setWorth(Object.fromEntries(Object.keys(worth).map((other) => [other, ''])));
  };
  return (
    <FormDialog
      title="Exchange rates"
      submitLabel="Save"
      isDisabled={!home}
      submit={() => unwrap(api.products.rates.$put({ json: { home: home ?? '', worth: filledIn } }))}
      onClose={onClose}
    >
      {wanted.length > 0 && (
        <div className="stack">
          <DailyRatesText status={daily} />
          {!daily.on && (
            <div className="row">
              <DailyRatesButton on home={home ?? undefined}>
                Use daily rates
              </DailyRatesButton>
            </div>
          )}
        </div>
      )}
      <ComboBox label="Your currency" options={options} value={home} onChange={changeHome} />
      {home && daily.currencies.length > 0 && !daily.currencies.includes(home) && (
        <p className="muted small">
          The bank has no rate for {home}. Type one for a currency that it has, such as EUR, and the others
          follow.
        </p>
      )}
      {foreign.map(([code, rate]) => (
        <TextField
          key={code}
          label={`1 ${code} in ${home}`}
          description={hintFor(code, daily)}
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

export function RatesDialog(props: RatesDialogProps): ReactNode {
  const [saved, daily] = [useTypedRates().data, useDailyStatus().data];
  // The form starts from what is saved, so it waits for that.
  return saved !== undefined && daily && <RatesForm {...props} saved={saved} daily={daily} />;
}
