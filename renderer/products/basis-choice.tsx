import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Basis } from '../../src/trend/account.ts';
import { useAction } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { Segmented } from '../components/fields.tsx';

const BASES = [
  { id: 'item', label: 'Item price' },
  { id: 'delivered', label: 'Delivered' },
] as const;

/** What all figures, charts and price rules go by. */
export function BasisChoice(): ReactNode {
  const { data } = useQuery({ queryKey: ['basis'], queryFn: () => unwrap(api.products.basis.$get()) });
  const choose = useAction((basis: Basis) => unwrap(api.products.basis.$put({ json: { basis } })));
  return (
    <Segmented label="Compare by" options={BASES} value={data?.basis ?? 'item'} onChange={choose.mutate} />
  );
}
