import { Check, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { SourceInput } from '../../src/tracker/sources/input.ts';
import type { OpenedPage } from '../../src/tracker/workbench/open-pages.ts';
import { useAction } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { Button } from '../components/button.tsx';
import { TextDialog } from '../components/text-dialog.tsx';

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
  const track = async (where: SourceInput): Promise<void> => {
    const result = await unwrap(api.sources.$post({ json: { ...where, ...choices } }));
    if (result.id === null) throw new Error(result.reason);
    setSourceId(result.id);
  };
  const tracking = useAction(track);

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
          save={(url) => track({ url })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
