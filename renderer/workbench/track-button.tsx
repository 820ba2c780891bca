import { Check, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { SourceInput } from '../../src/tracker/sources/input.ts';
import type { OpenedPage } from '../../src/tracker/workbench/open-pages.ts';
import { describeTracked, track } from '../sources/add/tracked.ts';
import { useAction } from '../api/action.ts';
import { Button } from '../components/button.tsx';
import { TextDialog } from '../components/text-dialog.tsx';
import { showToast } from '../components/toast.tsx';

interface TrackButtonProps {
  page: OpenedPage;
  choices: Pick<SourceInput, 'kind' | 'hints'>;
  variant?: 'primary' | 'plain';
  isDisabled?: boolean;
  children: ReactNode;
}

/** Makes a source of the page, and then leads to it. For a file, it first asks where the page lives. */
export function TrackButton({ page: { address }, choices, children, ...look }: TrackButtonProps): ReactNode {
  const [, navigate] = useLocation();
  const [sourceId, setSourceId] = useState<number>();
  const [isAsking, setAsking] = useState(false);
  const trackAt = async (where: SourceInput): Promise<void> => {
    const tracked = await track({ ...where, ...choices });
    if (tracked.alreadyTracked || tracked.status === 'held') showToast(describeTracked(tracked));
    setSourceId(tracked.id);
  };
  const tracking = useAction(trackAt);

  const press = (): void => {
    if (sourceId) navigate(`/sources/${sourceId}`);
    else if (address) tracking.mutate(address);
    else setAsking(true);
  };

  return (
    <>
      <Button {...look} icon={sourceId ? Check : Plus} isPending={tracking.isPending} onPress={press}>
        {sourceId ? 'Tracked: show it' : children}
      </Button>
      {isAsking && (
        <TextDialog
          title="Where is this page?"
          label="Address of the page"
          description="A file does not change, so Tidemark checks the address that it came from."
          initial=""
          save={(url) => trackAt({ url })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
