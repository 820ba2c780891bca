import { type ReactNode, useState } from 'react';
import { TextField } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { showToast } from '../components/toast.tsx';
import { formatMoney } from '../../src/text/format-number.ts';
import { type Build, setTarget } from './builds.ts';

export function TargetDialog({ build, onClose }: { build: Build; onClose: () => void }): ReactNode {
  const { id, total, currency, target } = build;
  const [amount, setAmount] = useState(target?.limit?.replace(/\.00$/, '') ?? '');
  const submit = async (): Promise<void> => {
    if ((await setTarget(id, { amount }))?.isMet) showToast('The total is already within that target.');
  };
  const now = total === null ? '' : ` They are ${formatMoney(total, currency)} now.`;
  return (
    <FormDialog
      title="Set a target"
      submitLabel="Save"
      isDisabled={!amount.trim()}
      submit={submit}
      onClose={onClose}
    >
      <TextField
        label={currency ? `Target in ${currency}` : 'Target'}
        description={`You get an alert when the parts come to this or less, before shipping.${now}`}
        inputMode="decimal"
        value={amount}
        onChange={setAmount}
        autoFocus
      />
    </FormDialog>
  );
}
