import type { ReactNode } from 'react';
import type { Check } from '../../src/store/checks.ts';
import { Dialog } from '../components/dialog.tsx';
import { formatDateTime } from '../format/time.ts';
import { PageOutline } from './page-outline.tsx';

export function SnapshotDialog({ check, onClose }: { check: Check; onClose: () => void }): ReactNode {
  return (
    <Dialog title={`Snapshot of ${formatDateTime(check.at)}`} wide onClose={onClose}>
      <PageOutline page={{ checkId: check.id }} label="Text of the snapshot" />
    </Dialog>
  );
}
