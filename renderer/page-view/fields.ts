import type { Kind } from '../../src/reader/kinds.ts';
import type { Option } from '../components/fields.tsx';

const OFFER_FIELDS = [
  { id: 'amount', label: 'Price' },
  { id: 'name', label: 'Name' },
  { id: 'availability', label: 'Stock' },
];

/** The fields that the user can set, the main one first. */
export const SETTABLE_FIELDS: Record<Kind, Option<string>[]> = {
  price: OFFER_FIELDS,
  list: OFFER_FIELDS,
  guide: [
    { id: 'title', label: 'Title' },
    { id: 'start', label: 'Start time' },
  ],
  table: [],
  value: [{ id: 'value', label: 'Value' }],
};

const LABELS = new Map([
  ...Object.values(SETTABLE_FIELDS).flatMap((fields) => fields.map(({ id, label }) => [id, label] as const)),
  ['listPrice', 'Former price'],
]);

/** A table's fields are its own headers, and need no other name. */
export function fieldLabel(field: string): string {
  return LABELS.get(field) ?? field;
}
