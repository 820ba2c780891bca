import { useQuery } from '@tanstack/react-query';
import type { InferRequestType } from 'hono/client';
import type { ReactNode } from 'react';
import { api, unwrap } from '../api/client.ts';
import { type Option, Select } from '../components/fields.tsx';

export type ImportChoices = Omit<
  InferRequestType<typeof api.exchange.import.$post>['query'],
  'name' | 'dryRun'
>;

interface ChoiceFieldsProps {
  isHistory: boolean;
  /** The tags or folders in the file. */
  tags: string[];
  value: ImportChoices;
  onChange: (value: ImportChoices) => void;
}

/** A tag cannot hold a line end, so this id is free. */
const UNSET = '\n';
const MOST_PRODUCTS = '500';
const DATE_ORDERS = [
  { id: 'dmy', label: 'Day first' },
  { id: 'mdy', label: 'Month first' },
];
const DECIMAL_MARKS = [
  { id: 'point', label: 'Point (1,299.00)' },
  { id: 'comma', label: 'Comma (1.299,00)' },
];

export function ChoiceFields({ isHistory, tags, value, onChange }: ChoiceFieldsProps): ReactNode {
  const { data } = useQuery({
    queryKey: ['import', 'products'],
    queryFn: () => unwrap(api.products.$get({ query: { limit: MOST_PRODUCTS } })),
    enabled: isHistory,
  });
  const field = (
    name: keyof ImportChoices,
    label: string,
    unset: string,
    options: Option<string>[],
  ): ReactNode => (
    <Select
      label={label}
      options={[{ id: UNSET, label: unset }, ...options]}
      value={value[name] ?? UNSET}
      onChange={(id) => onChange({ ...value, [name]: id === UNSET ? undefined : id })}
    />
  );
  if (!isHistory) {
    const options = tags.map((tag) => ({ id: tag, label: tag }));
    return tags.length > 0 && <div className="row">{field('tag', 'Tag or folder', 'All', options)}</div>;
  }
  const products = (data?.listings ?? []).map(({ id, name }) => ({ id: String(id), label: name }));
  return (
    <div className="row">
      {field('dates', 'Dates', 'As the file shows', DATE_ORDERS)}
      {field('decimal', 'Decimal mark', 'As the file shows', DECIMAL_MARKS)}
      {field('productId', 'Product', 'As each row says', products)}
    </div>
  );
}
