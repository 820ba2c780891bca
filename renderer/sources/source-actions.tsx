import { Link2, Microscope, Pause, Pencil, Play, RefreshCw, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { SourceChanges } from '../../src/tracker/sources/input.ts';
import { useAction } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import type { Source } from '../api/queries.ts';
import { Button } from '../components/button.tsx';
import { ActionMenu } from '../components/menu.tsx';
import { TextDialog } from '../components/text-dialog.tsx';
import { showToast } from '../components/toast.tsx';
import { useChecking } from './checking.tsx';

const routes = api.sources[':id'];

export function changeSource(id: number, changes: SourceChanges): Promise<Source> {
  return unwrap(routes.$patch({ ...withId(id), json: changes }));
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
  const restore = useAction(() => unwrap(routes.restore.$post(withId(id))));
  const remove = useAction(async () => {
    await unwrap(routes.$delete(withId(id)));
    if (location !== '/sources') navigate('/sources', { replace: true });
    showToast(`Deleted ${title}.`, () => restore.mutate());
  });
  return (
    <>
      <ActionMenu
        label={`Actions for ${title}`}
        actions={[
          { label: paused ? 'Resume' : 'Pause', icon: paused ? Play : Pause, run: togglePause.mutate },
          { label: 'Rename…', icon: Pencil, run: () => setDialog('title') },
          { label: 'Change address…', icon: Link2, run: () => setDialog('url') },
          {
            label: 'Open in the workbench',
            icon: Microscope,
            run: () => navigate(`/workbench?${new URLSearchParams({ url })}`),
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
          save={(text) => changeSource(id, { url: text })}
          onClose={close}
        />
      )}
    </>
  );
}
