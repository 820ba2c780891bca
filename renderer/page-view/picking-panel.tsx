import { MousePointerClick } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { OutlineRun } from '../../src/reader/outline/blocks.ts';
import type { FieldHint } from '../../src/reader/hints/hints.ts';
import type { Kind } from '../../src/reader/kinds.ts';
import type { PageChoice } from '../../src/tracker/sources/outlines.ts';
import { useAction } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import { Button } from '../components/button.tsx';
import { Segmented } from '../components/fields.tsx';
import { Panel } from '../components/screen.tsx';
import { fieldLabel, SETTABLE_FIELDS } from './fields.ts';
import { HintDialog } from './hint-dialog.tsx';
import { PageOutline } from './page-outline.tsx';

/** Where the user says that a field is. `text` is what they pointed at or typed. */
export interface FieldPick {
  field: string;
  hint: FieldHint;
  text: string;
}

interface PickingPanelProps {
  title: string;
  page: PageChoice;
  kind: Kind;
  /** For where there is nothing else to do. */
  startsPicking?: boolean;
  /** If it fails, the user is told why and can pick again. */
  onPicked: (picked: FieldPick) => Promise<unknown> | void;
}

/** A page in which the user can point at a value, or say by hand where it is. */
export function PickingPanel({ title, page, kind, startsPicking, onPicked }: PickingPanelProps): ReactNode {
  const fields = SETTABLE_FIELDS[kind];
  const [chosenField, setField] = useState<string | undefined>(startsPicking ? fields[0]?.id : undefined);
  const [isTyping, setTyping] = useState(false);
  // Picking goes on when a preview of another kind arrives.
  const field = chosenField && (fields.find(({ id }) => id === chosenField) ?? fields[0])?.id;

  const finish = async (hint: FieldHint, text: string): Promise<void> => {
    if (field) await onPicked({ field, hint, text });
    setField(undefined);
  };
  const point = useAction(async ({ start, text }: OutlineRun) =>
    finish(await unwrap(api.pages.hint.$post({ json: { ...page, offset: start } })), text.trim()),
  );
  const toggle = fields.length > 0 && (
    <Button
      icon={field ? undefined : MousePointerClick}
      onPress={() => setField(field ? undefined : fields[0]?.id)}
    >
      {field ? 'Cancel' : 'Pick the value'}
    </Button>
  );

  return (
    <Panel title={title} actions={toggle} flush>
      {field && (
        <div className="picking-bar row">
          {fields.length > 1 && (
            <Segmented label="Field" options={fields} value={field} onChange={setField} />
          )}
          <span role="status">
            Click the {fieldLabel(field).toLowerCase()}
            {(kind === 'list' || kind === 'guide') && ' of any one entry'}.
          </span>
          <span className="push">
            <Button onPress={() => setTyping(true)}>Set by hand…</Button>
          </span>
        </div>
      )}
      <PageOutline page={page} label={`Text of: ${title}`} onPick={field ? point.mutate : undefined} />
      {field && isTyping && <HintDialog field={field} save={finish} onClose={() => setTyping(false)} />}
    </Panel>
  );
}
