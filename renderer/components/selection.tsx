import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../src/text/format-number.ts';
import { Button } from './button.tsx';
import './selection.css';

interface SelectAllBoxProps {
  /** How many of the total are selected. */
  count: number;
  total: number;
  onChange: (isSelected: boolean) => void;
}

export function SelectAllBox({ count, total, onChange }: SelectAllBoxProps): ReactNode {
  return (
    <input
      type="checkbox"
      className="row-control"
      aria-label="Select all"
      checked={count > 0}
      ref={(box) => {
        if (box) box.indeterminate = count > 0 && count < total;
      }}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}

interface RowBoxProps {
  name: string;
  isSelected: boolean;
  isDisabled?: boolean;
  onChange: (isSelected: boolean) => void;
}

/** The browser's own box, which is much quicker to draw by the screenful. */
export function RowBox({ name, isSelected, isDisabled, onChange }: RowBoxProps): ReactNode {
  return (
    <input
      type="checkbox"
      className="row-control"
      aria-label={`Select ${name}`}
      checked={isSelected}
      disabled={isDisabled}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}

interface SelectionBarProps {
  label: string;
  count: number;
  onClear: () => void;
  children: ReactNode;
}

/** Floats over a table, with what can be done with the selected rows. */
export function SelectionBar({ label, count, onClear, children }: SelectionBarProps): ReactNode {
  return (
    <div className="row bulk-bar" role="group" aria-label={label}>
      <strong role="status">{formatNumber(count)} selected</strong>
      {children}
      <Button variant="quiet" icon={X} aria-label="Clear selection" onPress={onClear} />
    </div>
  );
}
