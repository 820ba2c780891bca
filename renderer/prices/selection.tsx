import type { ReactNode } from 'react';
import type { ProductSort } from '../../src/store/products.ts';
import { useAction } from '../api/action.ts';
import type { Listing } from '../api/queries.ts';
import type { Column } from '../components/data-table.tsx';
import { Checkbox } from '../components/fields.tsx';
import { type Filters, idsOfAll } from './listings.ts';

/** It outlasts a search, so that products can be gathered from several. */
export interface Selection {
  ids: ReadonlySet<number>;
  set: (ids: ReadonlySet<number>) => void;
}

function change({ ids, set }: Selection, changed: number[], isSelected: boolean): void {
  set(isSelected ? ids.union(new Set(changed)) : ids.difference(new Set(changed)));
}

interface SelectAllProps {
  selection: Selection;
  filters: Filters;
  rows: Listing[];
}

/** Takes every match, and not only the rows that have been fetched. */
function SelectAll({ selection, filters, rows }: SelectAllProps): ReactNode {
  const count = rows.filter(({ id }) => selection.ids.has(id)).length;
  const select = useAction(async (isSelected: boolean) =>
    change(selection, await idsOfAll(filters), isSelected),
  );
  return (
    <span className="row-control">
      <Checkbox
        isSelected={count > 0}
        isIndeterminate={count > 0 && count < rows.length}
        onChange={select.mutate}
      >
        <span className="visually-hidden">Select all</span>
      </Checkbox>
    </span>
  );
}

export function selectionColumn(props: SelectAllProps): Column<Listing, ProductSort> {
  const { selection } = props;
  return {
    header: 'Select',
    headerContent: <SelectAll {...props} />,
    width: 36,
    cell: ({ id, name }) => (
      <span className="row-control">
        <Checkbox
          isSelected={selection.ids.has(id)}
          onChange={(isSelected) => change(selection, [id], isSelected)}
        >
          <span className="visually-hidden">Select {name}</span>
        </Checkbox>
      </span>
    ),
  };
}
