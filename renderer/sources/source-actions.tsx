import { Link2, Microscope, MousePointerClick, Pause, Pencil, Play, RefreshCw, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { reviewPath } from '../review/paths.ts';
import { workbenchPath } from '../workbench/path.ts';
import { showTracked, track } from './add/tracked.ts';
import { offerUndo, useAction } from '../api/action.ts';
import type { Source } from '../api/queries.ts';
import { Button } from '../components/button.tsx';
import { ActionMenu } from '../components/menu.tsx';
import { TextDialog } from '../components/text-dialog.tsx';
import { SETTABLE_FIELDS } from '../page-view/fields.ts';
import { askIfOtherProduct, recipeIdOf, undoVersion } from '../review/repairs.ts';
import { useChecking } from '../checks/checking.tsx';
import { changeSource, deleteSource, restoreSource } from './requests.ts';

function changeAddress({ id, url: formerUrl, kind }: Source, url: string): Promise<void> {
  const move = async (isSameProduct: boolean): Promise<void> => {
    const before = await recipeIdOf(id);
    const moved = await changeSource(id, { url, isSameProduct });
    if (moved.url === formerUrl) return;
    const after = await recipeIdOf(id);
    // Another way of writing the same page's address makes no new version.
    offerUndo('The address is changed.', () =>
      after === before ? changeSource(id, { url: formerUrl }) : undoVersion(id, after),
    );
  };
  return askIfOtherProduct(move, async () => showTracked(await track({ url, kind })));
}

export function CheckNowButton({ source, compact }: { source: Source; compact?: boolean }): ReactNode {
  const check = useChecking();
  const shared = { icon: RefreshCw, isPending: check.isPending, onPress: () => check.mutate([source.id]) };
  return compact ? (
    <Button {...shared} variant="quiet" aria-label={`Check ${source.title} now`} />
  ) : (
    <Button {...shared}>Check now</Button>
  );
}

export function SourceMenu({ source }: { source: Source }): ReactNode {
  const { id, title, url, paused } = source;
  const [dialog, setDialog] = useState<'title' | 'url'>();
  const [location, navigate] = useLocation();
  const close = (): void => setDialog(undefined);
  const togglePause = useAction(() => changeSource(id, { paused: !paused }));
  const remove = useAction(async () => {
    await deleteSource(id);
    if (location !== '/sources') navigate('/sources', { replace: true });
    offerUndo(`Deleted ${title}.`, () => restoreSource(id));
  });
  const pick = {
    label: 'Pick the value…',
    icon: MousePointerClick,
    run: () => navigate(reviewPath(id)),
  };
  return (
    <>
      <ActionMenu
        label={`Actions for ${title}`}
        actions={[
          { label: paused ? 'Resume' : 'Pause', icon: paused ? Play : Pause, run: togglePause.mutate },
          { label: 'Rename…', icon: Pencil, run: () => setDialog('title') },
          { label: 'Change address…', icon: Link2, run: () => setDialog('url') },
          ...(SETTABLE_FIELDS[source.kind].length > 0 ? [pick] : []),
          {
            label: 'Open in the workbench',
            icon: Microscope,
            run: () => navigate(workbenchPath(url)),
          },
          { label: 'Delete', icon: Trash2, run: remove.mutate },
        ]}
      />
      {dialog === 'title' && (
        <TextDialog
          title="Rename source"
          label="Name"
          initial={title}
          save={(text) => changeSource(id, { title: text })}
          onClose={close}
        />
      )}
      {dialog === 'url' && (
        <TextDialog
          title="Change address"
          label="Address"
          description="The history is kept. If the new page cannot be read, nothing changes."
          initial={url}
          save={(text) => changeAddress(source, text)}
          onClose={close}
        />
      )}
    </>
  );
}
