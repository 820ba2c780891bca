import { useQuery } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { Moon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAction } from '../../api/action.ts';
import { api, unwrap } from '../../api/client.ts';
import { Button } from '../../components/button.tsx';
import { TextField } from '../../components/fields.tsx';
import { FormDialog } from '../../components/form-dialog.tsx';
import { Item, ItemList } from '../../components/item-list.tsx';
import { Loaded } from '../../components/loaded.tsx';
import { Panel } from '../../components/screen.tsx';

const quietHoursApi = api.alerts['quiet-hours'];

type QuietHours = InferResponseType<typeof quietHoursApi.$get>;

function QuietHoursDialog({ hours, onClose }: { hours: QuietHours; onClose: () => void }): ReactNode {
  const [from, setFrom] = useState(hours?.from ?? '22:00');
  const [until, setUntil] = useState(hours?.until ?? '07:00');
  const [timezone, setTimezone] = useState(
    hours?.timezone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone,
  );
  const submit = (): Promise<unknown> => unwrap(quietHoursApi.$put({ json: { from, until, timezone } }));
  return (
    <FormDialog title="Quiet hours" submitLabel="Save" submit={submit} onClose={onClose}>
      <div className="row fields">
        <TextField label="From" type="time" value={from} onChange={setFrom} />
        <TextField label="Until" type="time" value={until} onChange={setUntil} />
      </div>
      <TextField label="Time zone" value={timezone} onChange={setTimezone} />
    </FormDialog>
  );
}

function describe(hours: QuietHours): string {
  if (!hours) return 'Alerts are sent at any hour.';
  return `From ${hours.from} until ${hours.until} (${hours.timezone}), alerts show in the inbox alone. They are sent afterwards.`;
}

export function QuietHoursPanel(): ReactNode {
  const query = useQuery({ queryKey: ['quiet hours'], queryFn: () => unwrap(quietHoursApi.$get()) });
  const turnOff = useAction(() => unwrap(quietHoursApi.$delete()));
  const [isEditing, setEditing] = useState(false);
  const actions = (
    <>
      {query.data && (
        <Button variant="quiet" onPress={() => turnOff.mutate()}>
          Turn off
        </Button>
      )}
      <Button icon={Moon} onPress={() => setEditing(true)}>
        Set hours
      </Button>
    </>
  );
  return (
    <Panel title="Quiet hours" actions={actions} flush>
      <Loaded query={query}>
        {(hours) => (
          <ItemList>
            <Item>
              <p className="muted">{describe(hours)}</p>
            </Item>
          </ItemList>
        )}
      </Loaded>
      {isEditing && <QuietHoursDialog hours={query.data ?? null} onClose={() => setEditing(false)} />}
    </Panel>
  );
}
