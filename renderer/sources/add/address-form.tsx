import { ArrowRight } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { Form } from 'react-aria-components';
import { Button } from '../../components/button.tsx';
import { TextField } from '../../components/fields.tsx';
import './add.css';

const MOST_ROWS = 6;

interface AddressFormProps {
  initial?: string;
  onSubmit: (text: string) => void;
}

export function AddressForm({ initial = '', onSubmit }: AddressFormProps): ReactNode {
  const [text, setText] = useState(initial);
  const submitOnEnter = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  };
  return (
    <Form
      className="address-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() !== '') onSubmit(text);
      }}
    >
      <TextField
        label="Addresses"
        hideLabel
        placeholder="https://shop.example/item"
        rows={Math.min(text.split('\n').length, MOST_ROWS)}
        inputMode="url"
        spellCheck="false"
        value={text}
        onChange={setText}
        onKeyDown={submitOnEnter}
        autoFocus
      />
      <Button type="submit" variant={initial === text && text !== '' ? 'plain' : 'primary'} icon={ArrowRight}>
        Preview
      </Button>
    </Form>
  );
}
