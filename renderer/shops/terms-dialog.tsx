import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Shop } from '../../src/store/shops.ts';
import { offerUndo } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { Dialog } from '../components/dialog.tsx';
import { Failure } from '../components/failure.tsx';
import { Select, TextField } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';

type TypedTerms = Record<'shipping' | 'freeFrom' | 'taxPercent' | 'discountPercent', string>;

/** Amounts in another currency are left blank. */
function typedTerms({ terms }: Shop, currency: string | undefined): TypedTerms {
  const amountOf = (amount = ''): string => (currency === terms.currency ? amount.replace(/\.00$/, '') : '');
  return {
    shipping: amountOf(terms.shipping),
    freeFrom: amountOf(terms.freeFrom),
    taxPercent: String(terms.taxPercent ?? ''),
    discountPercent: String(terms.discountPercent ?? ''),
  };
}

function TermsForm({ shop, onClose }: { shop: Shop; onClose: () => void }): ReactNode {
  const { vendor, currencies, terms } = shop;
  const [currency, setCurrency] = useState(
    currencies.find((code) => code === terms.currency) ?? currencies[0],
  );
  const [typed, setTyped] = useState(typedTerms(shop, currency));
  const save = (values: TypedTerms, code: string | undefined): Promise<unknown> =>
    unwrap(api.shops.terms.$patch({ json: { vendor, terms: { ...values, currency: code } } }));
  const submit = async (): Promise<void> => {
    await save(typed, currency);
    offerUndo(`Saved the terms of ${vendor}.`, () => save(typedTerms(shop, terms.currency), terms.currency));
  };
  const field = (name: keyof TypedTerms, label: string, description: string): ReactNode => (
    <TextField
      label={label}
      description={description}
      inputMode="decimal"
      autoFocus={name === 'shipping'}
      value={typed[name]}
      onChange={(value) => setTyped({ ...typed, [name]: value })}
    />
  );
  const unit = currency ? ` (${currency})` : '';
  return (
    <FormDialog title={`Shipping and tax at ${vendor}`} submitLabel="Save" submit={submit} onClose={onClose}>
      {currencies.length > 1 && (
        <Select
          label="For its prices in"
          options={currencies.map((id) => ({ id, label: id }))}
          value={currency!}
          onChange={setCurrency}
        />
      )}
      {field(
        'shipping',
        `Shipping for one order${unit}`,
        '0 if it is always free. Left empty, it is what the shop’s pages state, or else unknown.',
      )}
      {field('freeFrom', `Free shipping from${unit}`, 'The least order that ships free, if there is one.')}
      {field('taxPercent', 'Tax to add (%)', 'Only if the shop shows its prices without tax.')}
      {field(
        'discountPercent',
        'Your discount (%)',
        'One that you get on every order, as a member or a student.',
      )}
    </FormDialog>
  );
}

/** Asks for a shop's shipping, free threshold, tax and discount. */
export function TermsDialog({ vendor, onClose }: { vendor: string; onClose: () => void }): ReactNode {
  const { data: shop, error } = useQuery({
    queryKey: ['shop', vendor],
    queryFn: () => unwrap(api.shops.terms.$get({ query: { vendor } })),
    // The form starts from the first answer, which must not be a remembered one.
    gcTime: 0,
  });
  if (shop) return <TermsForm shop={shop} onClose={onClose} />;
  return (
    error && (
      <Dialog title={vendor} onClose={onClose}>
        <Failure error={error} />
      </Dialog>
    )
  );
}
