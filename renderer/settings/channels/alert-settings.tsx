import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { Button } from '../../components/button.tsx';
import { ItemList } from '../../components/item-list.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Panel } from '../../components/screen.tsx';
import { ChannelDialog } from './channel-dialog.tsx';
import { ChannelItem } from './channel-item.tsx';
import type { Channel } from './channels.ts';
import { QuietHoursPanel } from './quiet-hours.tsx';

function ChannelsPanel(): ReactNode {
  const channels = useQuery({
    queryKey: ['alert channels'],
    queryFn: () => unwrap(api.alerts.channels.$get()),
  });
  const { data: services } = useQuery({
    queryKey: ['alert services'],
    queryFn: () => unwrap(api.alerts.services.$get()),
    staleTime: 'static',
  });
  const [dialog, setDialog] = useState<{ channel?: Channel }>();
  const addButton = (
    <Button icon={Plus} onPress={() => setDialog({})}>
      Add channel
    </Button>
  );
  return (
    <Panel title="Where alerts go" actions={addButton} flush>
      <Loaded query={channels}>
        {(all) => (
          <ItemList>
            {all.map((channel) => (
              <ChannelItem key={channel.id} channel={channel} onEdit={() => setDialog({ channel })} />
            ))}
          </ItemList>
        )}
      </Loaded>
      {dialog && services && (
        <ChannelDialog {...dialog} services={services} onClose={() => setDialog(undefined)} />
      )}
    </Panel>
  );
}

export function AlertSettings(): ReactNode {
  return (
    <>
      <ChannelsPanel />
      <QuietHoursPanel />
    </>
  );
}
