import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHeldSources } from '../api/queries.ts';
import { LinkButton } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { Notice } from '../components/notice.tsx';
import { formatCount } from '../../src/text/format-number.ts';
import { HELD_PATH } from './paths.ts';

/** Leads to the sources that wait to be confirmed, if any do. */
export function HeldNotice({ onFollow }: { onFollow?: () => void }): ReactNode {
  const count = useHeldSources().data?.length ?? 0;
  if (count === 0) return null;
  return (
    <Notice
      tone="warning"
      title={`${formatCount(count, 'source')} ${count === 1 ? 'needs' : 'need'} confirming`}
      actions={
        <LinkButton to={HELD_PATH} onClick={onFollow}>
          Confirm {count === 1 ? 'it' : 'them'}
        </LinkButton>
      }
    >
      Tidemark is unsure of what it read, and does not record that until you have looked.
    </Notice>
  );
}

/** In place of a held source's values. */
export function NothingRecorded({ icon }: { icon: LucideIcon }): ReactNode {
  return (
    <EmptyState icon={icon} title="Nothing is recorded yet">
      Review what was read. Once you confirm it, the checks so far are filled in.
    </EmptyState>
  );
}
