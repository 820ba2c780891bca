import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, unwrap, withId } from '../../api/client.ts';
import { ComboBox } from '../../components/fields.tsx';
import { FormDialog } from '../../components/form-dialog.tsx';
import { channelOptions } from '../channel-options.ts';
import type { Channel, Lineup } from '../data.ts';

const OWN = 'own';

interface StationsDialogProps {
  lineup: Lineup;
  channels: Channel[];
  onClose: () => void;
}

/** Corrects which of a source's channels is the same as another source's. */
export function StationsDialog({ lineup, channels, onClose }: StationsDialogProps): ReactNode {
  const { data: stations = [] } = useQuery({
    queryKey: ['stations', lineup.id],
    queryFn: () => unwrap(api.guide.lineups[':id'].stations.$get(withId(lineup.id))),
  });
  const [stationId, setStationId] = useState('');
  const [target, setTarget] = useState(OWN);
  const carried = new Set(stations.map(({ channelId }) => channelId));
  const others = channelOptions(channels).filter(({ id }) => !carried.has(Number(id)));
  const json = { channelId: target === OWN ? null : Number(target) };
  return (
    <FormDialog
      title="Match channels"
      submitLabel="Save"
      isDisabled={stationId === ''}
      submit={() => unwrap(api.guide.stations[':id'].$patch({ param: { id: stationId }, json }))}
      onClose={onClose}
    >
      <p className="muted">
        Channels with the same name are merged. Correct that here where the names mislead. Follows, stars and
        saved searches are kept.
      </p>
      <ComboBox
        key={stations.length}
        label={`Channel in ${lineup.name}`}
        options={stations.map(({ id, name }) => ({ id: String(id), label: name }))}
        value={stationId}
        onChange={setStationId}
      />
      <ComboBox
        label="Is the same as"
        options={[{ id: OWN, label: 'No other channel' }, ...others]}
        value={target}
        onChange={setTarget}
      />
    </FormDialog>
  );
}
