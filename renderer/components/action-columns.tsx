import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import type { Column } from './data-table.tsx';

/** In pixels. */
export const ONE_BUTTON_WIDTH = 54;

/** A column of controls, whose header is for screen readers alone. */
export function actionsColumn<Row>(width: number, cell: (row: Row) => ReactNode): Column<Row> {
  return { header: 'Actions', hideHeader: true, width, cell };
}

/** A column with one icon button in each row. */
export function buttonColumn<Row>(
  icon: LucideIcon,
  labelOf: (row: Row) => string,
  onPress: (row: Row) => void,
): Column<Row> {
  return actionsColumn(ONE_BUTTON_WIDTH, (row) => (
    <Button variant="quiet" icon={icon} aria-label={labelOf(row)} onPress={() => onPress(row)} />
  ));
}
