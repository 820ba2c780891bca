import { type ReactNode, useState } from 'react';
import { offerUndo } from '../api/action.ts';
import { showSeparately } from './add/tracked.ts';
import type { SourceDetails } from '../api/queries.ts';
import { TextField } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { askIfOtherProduct, repairByEditing } from '../review/repairs.ts';
import { formatRecords } from './wording.ts';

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
  const save = async (isSameProduct: boolean): Promise<void> => {
    const { recordCount, undo } = await repairByEditing(source.id, text)(isSameProduct);
    offerUndo(`The recipe is in use, and reads ${formatRecords(recordCount, source.kind)}.`, undo);
  };
  const submit = (): Promise<void> => askIfOtherProduct(save, () => showSeparately(source));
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
