import type { ReactNode } from 'react';
import { offerUndo, useAction } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import { Checkbox, Select } from '../components/fields.tsx';
import type { SavedSearch } from './data.ts';
import { ReminderSelect } from './reminder-select.tsx';

export type SearchChoices = Pick<SavedSearch, 'alerts' | 'digest' | 'newOnly' | 'remindMinutes'>;

const ALERTS = [
  { id: 'digest', label: 'Daily digest' },
  { id: 'found', label: 'Alert when found' },
  { id: 'none', label: 'No alerts' },
] as const;

interface SearchOptionsProps {
  /** Tells its fields from those of other searches on the screen. */
  name?: string;
  choices: SearchChoices;
  isSeries?: boolean;
  onChange: (changes: Partial<SearchChoices>) => void;
}

/** What a saved search or a followed series tells of, and when. */
export function SearchOptions({ name, choices, isSeries, onChange }: SearchOptionsProps): ReactNode {
  const { alerts, digest, newOnly, remindMinutes } = choices;
  const whose = name === undefined ? '' : ` for ${name}`;
  const told = digest ? 'digest' : 'found';
  return (
    <>
      <Checkbox isSelected={newOnly} onChange={(isOn) => onChange({ newOnly: isOn })}>
        {isSeries ? 'New episodes only' : 'No repeats'}
      </Checkbox>
      <Select
        label={`Alerts${whose}`}
        hideLabel
        options={ALERTS}
        value={alerts ? told : 'none'}
        onChange={(id) => onChange({ alerts: id !== 'none', digest: id === 'digest' })}
      />
      <ReminderSelect
        label={`Reminder${whose}`}
        minutes={remindMinutes}
        onChange={(minutes) => onChange({ remindMinutes: minutes })}
      />
    </>
  );
}

interface SearchActions {
  change: (changes: Partial<SearchChoices>) => void;
  remove: () => void;
}

export function useSearchActions(search: SavedSearch): SearchActions {
  const { id, name, series } = search;
  const route = api.guide.searches[':id'];
  const change = useAction((json: Partial<SearchChoices>) => unwrap(route.$patch({ ...withId(id), json })));
  const remove = useAction(async () => {
    await unwrap(route.$delete(withId(id)));
    offerUndo(series === null ? `Removed “${name}”.` : `No longer following “${name}”.`, () =>
      unwrap(api.guide.searches.$post({ json: search })),
    );
  });
  return { change: change.mutate, remove: () => remove.mutate() };
}
