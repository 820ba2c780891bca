import type { ReactNode } from 'react';
import { Label, ProgressBar } from 'react-aria-components';
import { Button } from './button.tsx';
import './progress.css';

interface ProgressProps {
  label: string;
  /** Leave out while it is not known how far the work has come. */
  value?: number;
  max?: number;
  onCancel?: () => void;
}

/** Long work: how far it has come, and the way to stop it. */
export function Progress({ label, value, max = 1, onCancel }: ProgressProps): ReactNode {
  return (
    <div className="progress">
      <ProgressBar value={value} maxValue={max} isIndeterminate={value === undefined}>
        {({ percentage }) => (
          <>
            <Label className="truncate small">{label}</Label>
            <div className="progress-track">
              <div style={value === undefined ? undefined : { width: `${percentage}%` }} />
            </div>
          </>
        )}
      </ProgressBar>
      {onCancel && <Button onPress={onCancel}>Cancel</Button>}
    </div>
  );
}
