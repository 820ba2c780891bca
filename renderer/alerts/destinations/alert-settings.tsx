import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { Button } from '../../components/button.tsx';
import { ItemList } from '../../components/item-list.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Panel } from '../../components/screen.tsx';
import { DestinationDialog } from './destination-dialog.tsx';
import { DestinationItem } from './destination-item.tsx';
import type { Destination } from './destinations.ts';
import { QuietHoursPanel } from './quiet-hours.tsx';

function DestinationsPanel(): ReactNode {
  const destinations = useQuery({
    queryKey: ['destinations'],
    queryFn: () => unwrap(api.alerts.channels.$get()),
  });
  const { data: services } = useQuery({
    queryKey: ['alert services'],
    queryFn: () => unwrap(api.alerts.services.$get()),
    staleTime: 'static',
  });
  const [dialog, setDialog] = useState<{ destination?: Destination }>();
  const addButton = (
    <Button icon={Plus} onPress={() => setDialog({})}>
      Add destination
    </Button>
  );
  return (
    <Panel title="Where alerts go" actions={addButton} flush>
      <Loaded query={destinations}>
        {(all) => (
          <ItemList>
            {all.map((destination) => (
              <DestinationItem
                key={destination.id}
                destination={destination}
                onEdit={() => setDialog({ destination })}
              />
            ))}
          </ItemList>
        )}
      </Loaded>
      {dialog && services && (
        <DestinationDialog {...dialog} services={services} onClose={() => setDialog(undefined)} />
      )}
    </Panel>
  );
}

export function AlertSettings(): ReactNode {
  return (
    <>
      <DestinationsPanel />
      <QuietHoursPanel />
    </>
  );
}
