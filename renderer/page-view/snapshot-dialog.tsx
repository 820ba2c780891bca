import { Microscope } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Check } from '../../src/store/checks.ts';
import { LinkButton } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { formatDateTime } from '../../src/text/format-time.ts';
import { PageOutline } from './page-outline.tsx';

export function SnapshotDialog({ check, onClose }: { check: Check; onClose: () => void }): ReactNode {
  return (
    <Dialog title={`Snapshot of ${formatDateTime(check.at)}`} wide onClose={onClose}>
      <PageOutline page={{ checkId: check.id }} label="Text of the snapshot" />
      <div className="row end">
        <LinkButton to={`/workbench?check=${check.id}`} icon={Microscope}>
          Open in the workbench
        </LinkButton>
      </div>
    </Dialog>
  );
}
