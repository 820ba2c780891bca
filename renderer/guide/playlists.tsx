import { useQuery } from '@tanstack/react-query';
import { Trash2, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useAction } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import { Button } from '../components/button.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Panel } from '../components/screen.tsx';
import { showToast } from '../components/toast.tsx';
import type { Channel } from './data.ts';
import { PlaylistDialog } from './dialogs/playlist-dialog.tsx';

interface Named {
  id: number;
  name: string;
}

export function PlaylistsPanel({ channels }: { channels: Channel[] }): ReactNode {
  const { data: playlists = [] } = useQuery({
    queryKey: ['playlists'],
    queryFn: () => unwrap(api.guide.playlists.$get()),
  });
  const [opened, setOpened] = useState<Named>();
  const [removed, setRemoved] = useState<Named>();
  const upload = useAction(async (file: File) => {
    const added = await unwrap(
      api.guide.playlists.$post({ query: { name: file.name } }, { init: { body: file } }),
    );
    if (added.isUpdate) showToast(`Updated the playlist ${added.name}.`);
    setOpened(added);
  });
  const chooser = (
    <FileTrigger onSelect={(files) => files?.[0] && upload.mutate(files[0])}>
      <Button icon={Upload} isPending={upload.isPending}>
        Add a playlist
      </Button>
    </FileTrigger>
  );
  return (
    <Panel title="Playlists" actions={chooser} flush>
      <p className="muted guide-panel-note">
        Add the M3U playlist that your player uses, and the player finds its channels in this guide. The
        addresses of its streams are not kept.
      </p>
      <ItemList>
        {playlists.map((playlist) => {
          const { id, name, entryCount, matchedCount } = playlist;
          const actions = (
            <>
              <Button aria-label={`Show matches of ${name}`} onPress={() => setOpened(playlist)}>
                Show matches
              </Button>
              <Button
                variant="quiet"
                icon={Trash2}
                aria-label={`Remove ${name}`}
                onPress={() => setRemoved(playlist)}
              />
            </>
          );
          return (
            <Item key={id} actions={actions}>
              <strong>
                <bdi>{name}</bdi>
              </strong>
              <div className="muted small">
                {matchedCount} of {entryCount} matched
              </div>
            </Item>
          );
        })}
      </ItemList>
      {opened && (
        <PlaylistDialog playlist={opened} channels={channels} onClose={() => setOpened(undefined)} />
      )}
      {removed && (
        <FormDialog
          title={`Remove ${removed.name}?`}
          submitLabel="Remove"
          submit={() => unwrap(api.guide.playlists[':id'].$delete(withId(removed.id)))}
          onClose={() => setRemoved(undefined)}
        >
          <p>The guide will no longer be given under its ids, and your corrections to it are forgotten.</p>
        </FormDialog>
      )}
    </Panel>
  );
}
