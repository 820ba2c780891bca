import { Filter, Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from 'react-aria-components';
import type { ListView } from '../../src/tracker/lists/views.ts';
import { useAction } from '../api/action.ts';
import { TextField } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import '../products/prices.css';
import { changeFilter } from './lists.ts';

const EFFECT = 'are hidden, raise no alert and do not count in the typical price.';

interface FilterDialogProps {
  list: ListView;
  onClose: () => void;
}

function LeaveOutDialog({ list, onClose }: FilterDialogProps): ReactNode {
  const [text, setText] = useState('');
  const phrases = text
    .split(/[,;，、]/)
    .map((phrase) => phrase.trim())
    .filter(Boolean);
  const leaveOut = [...list.filter.leaveOut, ...phrases];
  const done = `Leaving out ${phrases.map((phrase) => `“${phrase}”`).join(', ')}.`;
  return (
    <FormDialog
      title="Leave out words"
      submitLabel="Leave out"
      isDisabled={phrases.length === 0}
      submit={() => changeFilter(list, { leaveOut }, done)}
      onClose={onClose}
    >
      <TextField
        label="Words or phrases, with commas between"
        placeholder="wanted, for parts, box only"
        description={`Items with any of them in their names ${EFFECT}`}
        value={text}
        onChange={setText}
        autoFocus
      />
    </FormDialog>
  );
}

function WordsDialog({ list, searched, onClose }: FilterDialogProps & { searched: string }): ReactNode {
  const [words, setWords] = useState(list.filter.words || searched);
  return (
    <FormDialog
      title="Keep only some items"
      submitLabel="Save"
      submit={() => changeFilter(list, { words }, 'The filter is saved.')}
      onClose={onClose}
    >
      <TextField
        label="Words in their names"
        placeholder={'sony pvm OR bvm "20 inch"'}
        description={`OR takes either of the words beside it. All other items ${EFFECT}`}
        value={words}
        onChange={setWords}
        autoFocus
      />
    </FormDialog>
  );
}

/** The list's lasting filter. `searched` is what the user has typed in the search box, which it starts from. */
export function FilterBar({ list, searched }: { list: ListView; searched: string }): ReactNode {
  const [dialog, setDialog] = useState<'words' | 'leaveOut'>();
  const { words, leaveOut } = list.filter;
  const close = (): void => setDialog(undefined);
  const allow = useAction((phrase: string) =>
    changeFilter(
      list,
      { leaveOut: leaveOut.filter((other) => other !== phrase) },
      `No longer leaving out “${phrase}”.`,
    ),
  );
  return (
    <div className="row" role="group" aria-label="Filter">
      <Button className="tag" data-adds={!words || undefined} onPress={() => setDialog('words')}>
        <Filter />
        <bdi className="truncate" title={words}>
          {words ? `Only ${words}` : 'Keep only…'}
        </bdi>
      </Button>
      {leaveOut.map((phrase) => (
        <Button
          key={phrase}
          className="tag"
          aria-label={`Not ${phrase}: remove`}
          onPress={() => allow.mutate(phrase)}
        >
          <span className="truncate">
            Not <bdi>{phrase}</bdi>
          </span>
          <X />
        </Button>
      ))}
      <Button className="tag" data-adds onPress={() => setDialog('leaveOut')}>
        <Plus />
        Leave out words…
      </Button>
      {dialog === 'words' && <WordsDialog list={list} searched={searched} onClose={close} />}
      {dialog === 'leaveOut' && <LeaveOutDialog list={list} onClose={close} />}
    </div>
  );
}
