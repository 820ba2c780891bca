import { type ReactNode, useState } from 'react';
import type { FieldHint } from '../../src/reader/hints/hints.ts';
import { Select, TextField } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { fieldLabel } from './fields.ts';

type HintType = FieldHint['by'];

/** For each type of hint: what the user types, with an example of each part. */
const HINT_TYPES: Record<HintType, { label: string; parts: Record<string, string> }> = {
  example: { label: 'What it says now', parts: { Text: '249.99' } },
  label: { label: 'The label beside it', parts: { Label: 'Our price' } },
  cell: {
    label: 'A table cell',
    parts: { 'Table, from 0': '0', 'Column header or number': 'Price', 'Row label or number': '2' },
  },
  css: { label: 'A CSS selector', parts: { Selector: '.product .price', 'Attribute, if any': 'content' } },
  pattern: { label: 'A pattern', parts: { Pattern: 'Now only (\\S+)' } },
  jsonpath: { label: 'A JSONPath', parts: { Path: '$.offers[0].price' } },
};

const HINT_OPTIONS = Object.entries(HINT_TYPES).map(([id, { label }]) => ({ id: id as HintType, label }));

function coordinate(text: string): number | string {
  return /^\d+$/.test(text) ? Number(text) : text;
}

function hintOf(by: HintType, [first = '', second = '', third = '']: string[]): FieldHint {
  switch (by) {
    case 'example':
      return { by, value: first };
    case 'label':
      return { by, label: first };
    case 'cell':
      return { by, table: Number(first), column: coordinate(second), row: coordinate(third) };
    case 'css':
      return { by, selector: first, attribute: second || undefined };
    case 'pattern':
      return { by, pattern: first };
    case 'jsonpath':
      return { by, path: first };
  }
}

interface HintDialogProps {
  field: string;
  /** A failure is shown in the dialog, which stays open. */
  save: (hint: FieldHint, typed: string) => Promise<unknown>;
  onClose: () => void;
}

export function HintDialog({ field, save, onClose }: HintDialogProps): ReactNode {
  const [hintType, setHintType] = useState<HintType>('example');
  const [typed, setTyped] = useState<Record<string, string>>({});
  const parts = Object.entries(HINT_TYPES[hintType].parts);
  const values = parts.map(([part]) => typed[part]?.trim() ?? '');
  const required = hintType === 'css' ? values.slice(0, 1) : values;
  return (
    <FormDialog
      title={`Set the ${fieldLabel(field).toLowerCase()} by hand`}
      submitLabel="Use this"
      isDisabled={required.includes('')}
      submit={() => save(hintOf(hintType, values), required.join(', '))}
      onClose={onClose}
    >
      <Select label="Find it by" options={HINT_OPTIONS} value={hintType} onChange={setHintType} />
      {parts.map(([part, example]) => (
        <TextField
          key={part}
          label={part}
          placeholder={example}
          value={typed[part] ?? ''}
          onChange={(text) => setTyped({ ...typed, [part]: text })}
        />
      ))}
    </FormDialog>
  );
}
