import { type ReactNode, useState } from 'react';
import { Select, TextField } from '../../components/fields.tsx';
import { FormDialog } from '../../components/form-dialog.tsx';
import { formatMoney } from '../../../src/text/format-number.ts';
import { addRule, type RuleInput, type Subject } from './rules.ts';

type Condition = RuleInput['condition'];
type RuleType = Condition['type'];
type Values = Record<string, string>;

interface RuleField {
  name: string;
  label: string;
  description?: string;
  isRequired?: boolean;
  inputMode?: 'decimal';
}

const LABELS: Record<RuleType, string> = {
  below: 'The price reaches a target',
  drop: 'The price falls by a percentage',
  lowest: 'The price is the lowest ever',
  price_changed: 'The price changes at all',
  back_in_stock: 'It is back in stock',
  new_listing: 'A new listing appears',
  item_below: 'An item is at or under a price',
  value_changed: 'A value changes',
};
const PRICE_MOVES: RuleType[] = ['drop', 'lowest', 'price_changed', 'back_in_stock'];

function typesFor({ product, source }: Subject): RuleType[] {
  if (product || source?.kind === 'price') return ['below', ...PRICE_MOVES];
  if (!source) return [...PRICE_MOVES, 'new_listing', 'value_changed'];
  return source.kind === 'list' ? ['new_listing', 'item_below', ...PRICE_MOVES] : ['value_changed'];
}

function fieldsFor(type: RuleType, { product, source }: Subject): RuleField[] {
  const number = { isRequired: true, inputMode: 'decimal' } as const;
  if (type === 'below') {
    const label = product?.currency ? `Target price in ${product.currency}` : 'Target price';
    const last =
      product?.lastAmount && `The last price was ${formatMoney(product.lastAmount, product.currency)}.`;
    return [{ name: 'amount', label, description: last ?? undefined, ...number }];
  }
  if (type === 'drop') return [{ name: 'percent', label: 'Percentage', ...number }];
  const words = {
    name: 'words',
    label: 'Words in its name',
    description: 'Such as: 2tb ssd OR nvme -portable. Leave empty for any.',
  };
  if (type === 'item_below') {
    const description = 'You are told when an item appears at this price or less, or falls to it.';
    return [{ name: 'amount', label: 'Price', description, ...number }, words];
  }
  if (type === 'new_listing') {
    return [
      words,
      { name: 'min', label: 'Lowest price', inputMode: 'decimal' },
      { name: 'max', label: 'Highest price', inputMode: 'decimal' },
    ];
  }
  if (type !== 'value_changed' || source?.kind !== 'table') return [];
  return [
    { name: 'row', label: 'Row', description: 'Leave empty for any row.' },
    { name: 'column', label: 'Column', description: 'Leave empty for any column.' },
  ];
}

function conditionOf(type: RuleType, fields: RuleField[], values: Values): Condition {
  if (type === 'drop') return { type, percent: Number(values.percent?.replace('%', '').replace(',', '.')) };
  const answers = fields.map(({ name }) => [name, values[name]?.trim() || undefined] as const);
  return { type, ...Object.fromEntries(answers) } as Condition;
}

interface RuleDialogProps extends Subject {
  /** The type that is chosen at first. */
  initialType?: RuleType;
  onClose: () => void;
}

export function RuleDialog({ initialType, onClose, ...subject }: RuleDialogProps): ReactNode {
  const types = typesFor(subject);
  const firstType = initialType ?? types[0]!;
  const [type, setType] = useState(firstType);
  const [values, setValues] = useState<Values>({ percent: '10' });
  const { product, source } = subject;
  const fields = fieldsFor(type, subject);
  const submit = (): Promise<unknown> =>
    addRule({
      productId: product?.id,
      sourceId: source?.id,
      condition: conditionOf(type, fields, values),
    });
  return (
    <FormDialog
      title={product || source ? 'Add a rule' : 'Add a rule for everything'}
      submitLabel="Add rule"
      isDisabled={fields.some(({ name, isRequired }) => isRequired && !values[name]?.trim())}
      submit={submit}
      onClose={onClose}
    >
      <Select
        label="Alert me when"
        options={types.map((id) => ({ id, label: LABELS[id] }))}
        value={type}
        onChange={setType}
      />
      {fields.map(({ name, ...field }, index) => (
        <TextField
          key={name}
          {...field}
          autoFocus={index === 0 && type === firstType}
          value={values[name] ?? ''}
          onChange={(value) => setValues({ ...values, [name]: value })}
        />
      ))}
    </FormDialog>
  );
}
