import { Check, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { SourceInput } from '../../src/tracker/source-input.ts';
import type { OpenedPage } from '../../src/tracker/workbench/open-pages.ts';
import { useAction } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { Button, LinkButton } from '../components/button.tsx';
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
  const [sourceId, setSourceId] = useState<number>();
  const [isAsking, setAsking] = useState(false);
  const track = async (where: SourceInput): Promise<void> => {
    const result = await unwrap(api.sources.$post({ json: { ...where, ...choices } }));
    if (result.id === null) throw new Error(result.reason);
    showToast(
      result.alreadyTracked ? `${result.title} is tracked already.` : `Now tracking ${result.title}.`,
    );
    setSourceId(result.id);
  };
  const tracking = useAction(track);

  if (sourceId !== undefined) {
    return (
      <LinkButton to={`/sources/${sourceId}`} icon={Check}>
        Show the source
      </LinkButton>
    );
  }
  return (
    <>
      <Button
        {...look}
        icon={Plus}
        isPending={tracking.isPending}
        onPress={() => (address ? tracking.mutate(address) : setAsking(true))}
      >
        {children}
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
