import { type ReactNode, useState } from 'react';
import { TextField } from './fields.tsx';
import { FormDialog } from './form-dialog.tsx';

interface TextDialogProps {
  title: string;
  label: string;
  description?: string;
  initial: string;
  save: (text: string) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for one line of text, and saves it. */
export function TextDialog({
  title,
  label,
  description,
  initial,
  save,
  onClose,
}: TextDialogProps): ReactNode {
  const [text, setText] = useState(initial);
  return (
    <FormDialog
      title={title}
      submitLabel="Save"
      isDisabled={!text.trim()}
      submit={() => save(text)}
      onClose={onClose}
    >
      <TextField label={label} description={description} value={text} onChange={setText} autoFocus />
    </FormDialog>
  );
}
