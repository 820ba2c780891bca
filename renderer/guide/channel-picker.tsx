import { type ReactNode, useId, useState } from 'react';
import type { ChannelPage } from '../../src/reader/guide/navigation/navigation.ts';
import '../sources/add/add.css';
import { Button } from '../components/button.tsx';
import { Checkbox, SearchField } from '../components/fields.tsx';

interface ChannelPickerProps {
  channels: ChannelPage[];
  ticked: string[];
  onChange: (ticked: string[]) => void;
}

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\s]/gu, '')
    .toLowerCase();
}

/** A site's channels, of which any number can be ticked. All and None act on those that the search leaves. */
export function ChannelPicker({ channels, ticked, onChange }: ChannelPickerProps): ReactNode {
  const titleId = useId();
  const [search, setSearch] = useState('');
  const shown = channels.filter(({ name, number = '' }) => plain(number + name).includes(plain(search)));
  const tick = (changed: ChannelPage[], isOn: boolean): void =>
    onChange(
      channels
        .filter((each) => (changed.includes(each) ? isOn : ticked.includes(each.name)))
        .map(({ name }) => name),
    );
  return (
    <div className="which-one channel-picker" role="group" aria-labelledby={titleId}>
      <div className="row">
        <strong id={titleId}>Which channels?</strong>
        <span className="muted small" role="status">
          {ticked.length} of {channels.length} ticked
        </span>
      </div>
      <div className="row">
        <SearchField label="Find a channel" value={search} onChange={setSearch} />
        <Button variant="quiet" onPress={() => tick(shown, true)}>
          All
        </Button>
        <Button variant="quiet" onPress={() => tick(shown, false)}>
          None
        </Button>
      </div>
      <div className="which-one-list">
        {shown.map((channel) => (
          <Checkbox
            key={channel.name}
            isSelected={ticked.includes(channel.name)}
            onChange={(isOn) => tick([channel], isOn)}
          >
            <bdi>{channel.name}</bdi>
            {channel.number && <span className="muted numeric">{channel.number}</span>}
          </Checkbox>
        ))}
      </div>
      {shown.length === 0 && <p className="muted small">No channel has that name.</p>}
    </div>
  );
}
