import { type ReactNode, useState } from 'react';
import { useAction } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import type { SourceDetails } from '../api/queries.ts';
import { TextField } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { showToast } from '../components/toast.tsx';
import { formatRecords } from '../sources/wording.ts';

interface RecipeEditorProps {
  source: SourceDetails;
  title: string;
  /** The version to start from. */
  initial: string;
  onClose: () => void;
}

export function RecipeEditor({ source, title, initial, onClose }: RecipeEditorProps): ReactNode {
  const [text, setText] = useState(initial);
  const inUse = source.recipes.find(({ id }) => id === source.recipeId)!.json;
  const save = async (json: string): Promise<string> => {
    const request = api.sources[':id'].recipe.$put({ ...withId(source.id), query: {}, json: { json } });
    return formatRecords((await unwrap(request)).recordCount, source.kind);
  };
  const undo = useAction(save);
  const submit = async (): Promise<void> => {
    showToast(`The recipe is in use, and reads ${await save(text)}.`, () => undo.mutate(inUse));
  };
  return (
    <FormDialog
      title={title}
      submitLabel="Use this recipe"
      isDisabled={text === inUse}
      wide
      submit={submit}
      onClose={onClose}
    >
      <div className="recipe">
        <TextField
          label="Recipe"
          hideLabel
          description="It is tried on the latest snapshot, and refused if it does not read that. Earlier versions are kept."
          rows={20}
          spellCheck="false"
          value={text}
          onChange={setText}
        />
      </div>
    </FormDialog>
  );
}
