import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { Checkbox, TextField } from '../../components/fields.tsx';
import { FormDialog } from '../../components/form-dialog.tsx';
import type { Query } from '../data.ts';
import { ReminderSelect } from '../reminder-select.tsx';

export function SaveSearchDialog({ query, onClose }: { query: Query; onClose: () => void }): ReactNode {
  const [name, setName] = useState(query.text.trim() || (query.category ?? ''));
  const [alerts, setAlerts] = useState(true);
  const [remindMinutes, setRemindMinutes] = useState<number | null>(null);
  return (
    <FormDialog
      title="Save this search"
      submitLabel="Save"
      isDisabled={!name.trim()}
      submit={() => unwrap(api.guide.searches.$post({ json: { name, query, alerts, remindMinutes } }))}
      onClose={onClose}
    >
      <TextField label="Name" value={name} onChange={setName} autoFocus />
      <Checkbox isSelected={alerts} onChange={setAlerts}>
        Alert me when a new programme matches
      </Checkbox>
      <ReminderSelect label="Reminder" minutes={remindMinutes} onChange={setRemindMinutes} />
    </FormDialog>
  );
}
