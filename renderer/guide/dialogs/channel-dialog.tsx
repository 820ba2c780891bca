import { type ReactNode, useState } from 'react';
import { api, unwrap, withId } from '../../api/client.ts';
import { TextField } from '../../components/fields.tsx';
import { FormDialog } from '../../components/form-dialog.tsx';
import type { Channel } from '../data.ts';

interface ChannelDialogProps {
  channel: Channel;
  /** Its place in the list, from 1. */
  position: number;
  onClose: () => void;
}

export function ChannelDialog({ channel, position, onClose }: ChannelDialogProps): ReactNode {
  const before = {
    name: channel.name,
    number: channel.number ?? '',
    feedId: channel.feedId,
    position: String(position),
  };
  // Only what is changed is sent, so that the rest goes on following the source.
  const [changes, setChanges] = useState<Partial<typeof before>>({});
  const field = (name: keyof typeof before): { value: string; onChange: (value: string) => void } => ({
    value: changes[name] ?? before[name],
    onChange: (value) => setChanges({ ...changes, [name]: value === before[name] ? undefined : value }),
  });
  const json = { ...changes, position: changes.position ? Number(changes.position) || 0 : undefined };
  return (
    <FormDialog
      title={`Edit ${channel.name}`}
      submitLabel="Save"
      submit={() => unwrap(api.guide.channels[':id'].$patch({ ...withId(channel.id), json }))}
      onClose={onClose}
    >
      <TextField label="Name" description="Leave it empty for the source’s own." {...field('name')} />
      <TextField label="Number" description="Such as 101 or 5.1." inputMode="decimal" {...field('number')} />
      <TextField label="Place in the list" inputMode="numeric" {...field('position')} />
      <TextField
        label="XMLTV id"
        description="A media centre knows the channel by this. If you change it, choose the channel there again."
        {...field('feedId')}
      />
    </FormDialog>
  );
}
