import type { ReactNode } from 'react';
import type { ProductSort } from '../../src/store/products.ts';
import { useAction } from '../api/action.ts';
import type { Listing } from '../api/queries.ts';
import type { Column } from '../components/data-table.tsx';
import { RowBox, SelectAllBox } from '../components/selection.tsx';
import { type ProductFilters, idsOfAll } from './listings.ts';

/** It outlasts a search, so that products can be gathered from several. */
export interface Selection {
  ids: ReadonlySet<number>;
  set: (ids: ReadonlySet<number>) => void;
}

function change({ ids, set }: Selection, changed: number[], isSelected: boolean): void {
  set(isSelected ? ids.union(new Set(changed)) : ids.difference(new Set(changed)));
}

interface SelectBoxProps {
  selection: Selection;
  id: number;
  name: string;
}

export function SelectBox({ selection, id, name }: SelectBoxProps): ReactNode {
  return (
    <RowBox
      name={name}
      isSelected={selection.ids.has(id)}
      onChange={(isSelected) => change(selection, [id], isSelected)}
    />
  );
}

interface SelectAllProps {
  selection: Selection;
  filters: ProductFilters;
  rows: Listing[];
}

/** Takes every match, and not only the rows that have been fetched. */
function SelectAll({ selection, filters, rows }: SelectAllProps): ReactNode {
  const count = rows.filter(({ id }) => selection.ids.has(id)).length;
  const select = useAction(async (isSelected: boolean) =>
    change(selection, await idsOfAll(filters), isSelected),
  );
  return <SelectAllBox count={count} total={rows.length} onChange={select.mutate} />;
}

export function selectionColumn(props: SelectAllProps): Column<Listing, ProductSort> {
  const { selection } = props;
  return {
    header: 'Select',
    headerContent: <SelectAll {...props} />,
    width: 36,
    cell: ({ id, name }) => <SelectBox selection={selection} id={id} name={name} />,
  };
}
