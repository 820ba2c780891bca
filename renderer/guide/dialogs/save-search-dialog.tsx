import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { TextField } from '../../components/fields.tsx';
import { FormDialog } from '../../components/form-dialog.tsx';
import type { GuideQuery } from '../data.ts';
import { type SearchChoices, SearchOptions } from '../search-options.tsx';

const USUAL: SearchChoices = { alerts: true, digest: false, newOnly: false, remindMinutes: null };

export function SaveSearchDialog({ query, onClose }: { query: GuideQuery; onClose: () => void }): ReactNode {
  const [name, setName] = useState(query.text.trim() || (query.category ?? ''));
  const [choices, setChoices] = useState(USUAL);
  return (
    <FormDialog
      title="Save this search"
      submitLabel="Save"
      isDisabled={!name.trim()}
      submit={() => unwrap(api.guide.searches.$post({ json: { name, query, ...choices } }))}
      onClose={onClose}
    >
      <TextField label="Name" value={name} onChange={setName} autoFocus />
      <SearchOptions choices={choices} onChange={(changes) => setChoices({ ...choices, ...changes })} />
    </FormDialog>
  );
}
