import type { ReactNode } from 'react';
import { Form } from 'react-aria-components';
import { useChange } from '../api/action.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Failure } from './failure.tsx';

interface FormDialogProps {
  title: string;
  submitLabel: string;
  isDisabled?: boolean;
  wide?: boolean;
  submit: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that closes once its change is made, and otherwise says why it was not. */
export function FormDialog({
  title,
  submitLabel,
  isDisabled,
  wide,
  submit,
  onClose,
  children,
}: FormDialogProps): ReactNode {
  const change = useChange(() => submit().then(onClose));
  return (
    <Dialog title={title} wide={wide} onClose={onClose}>
      <Form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          change.mutate();
        }}
      >
        {children}
        {change.error && <Failure error={change.error} onAnswered={onClose} />}
        <div className="row end">
          <Button onPress={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" isDisabled={isDisabled} isPending={change.isPending}>
            {submitLabel}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
