import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Input, NumberField } from 'react-aria-components';
import { Link } from 'wouter';
import { HIGHEST_QUANTITY } from '../../src/limits.ts';
import { offerUndo, useAction } from '../api/action.ts';
import { buttonColumn } from '../components/action-columns.tsx';
import { Badge } from '../components/badge.tsx';
import { type Column, DataTable } from '../components/data-table.tsx';
import { formatMoney } from '../../src/text/format-number.ts';
import { Pictured } from '../pictures/picture.tsx';
import { GapBadge } from '../products/price-parts.tsx';
import { type BuildRow, setParts } from './builds.ts';
import './builds.css';

type Part = BuildRow['parts'][number];

function Name({ part: { productId, name, vendor, state } }: { part: Part }): ReactNode {
  if (state === 'gone') return <bdi className="muted">{name}</bdi>;
  return (
    <Pictured of="product" id={productId}>
      <Link to={`/prices/${productId}`} className="row-link" title={name}>
        <bdi>{name}</bdi>
      </Link>
      <bdi className="truncate muted small">{vendor}</bdi>
    </Pictured>
  );
}

function Total({ part: { total, state }, currency }: { part: Part; currency: string | null }): ReactNode {
  if (state === 'gone') return <Badge>Not tracked</Badge>;
  if (state === 'no_rate') return <Badge tone="warning">No rate</Badge>;
  if (state !== 'priced') return <GapBadge gap={state} />;
  return <strong className="numeric">{formatMoney(total!, currency)}</strong>;
}

export function PartTable({ build: { id, parts, currency } }: { build: BuildRow }): ReactNode {
  const change = useAction(async ({ productId, quantity, name }: Part) => {
    const before = await setParts(id, [{ productId, quantity }]);
    if (quantity === 0) offerUndo(`Took out ${name}.`, () => setParts(id, before));
  });
  const columns: Column<Part>[] = [
    { header: 'Product', cell: (part) => <Name part={part} /> },
    {
      header: 'Quantity',
      width: 68,
      cell: (part) => (
        <NumberField
          className="row-control"
          aria-label={`Quantity of ${part.name}`}
          value={part.quantity}
          minValue={1}
          maxValue={HIGHEST_QUANTITY}
          step={1}
          isWheelDisabled
          onChange={(quantity) => quantity > 0 && change.mutate({ ...part, quantity })}
        >
          <Input className="input numeric" />
        </NumberField>
      ),
    },
    {
      header: 'Each',
      width: 112,
      align: 'end',
      from: 'medium',
      cell: ({ amount }) => amount && <span className="numeric">{formatMoney(amount, currency)}</span>,
    },
    { header: 'Total', width: 112, align: 'end', cell: (part) => <Total part={part} currency={currency} /> },
    buttonColumn(
      X,
      ({ name }) => `Take out ${name}`,
      (part) => change.mutate({ ...part, quantity: 0 }),
    ),
  ];
  return (
    <div className="part-table">
      <DataTable label="Parts" columns={columns} rows={parts} rowKey={({ productId }) => productId} />
    </div>
  );
}
