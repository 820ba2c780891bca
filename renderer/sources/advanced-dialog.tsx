import { type ReactNode, useState } from 'react';
import type { Kind } from '../../src/reader/kinds.ts';
import { MOST_LIST_PAGES } from '../../src/limits.ts';
import type { RequestSummary } from '../../src/store/request-settings.ts';
import type { SourceInput } from '../../src/tracker/sources/input.ts';
import { Checkbox, Select, TextField } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { describeRequest, requestFrom, type RequestText, requestText } from './request-text.ts';

type Advanced = Pick<SourceInput, 'times' | 'rendered' | 'maxPages' | 'request' | 'encoding' | 'language'>;

const LOADING = [
  { id: 'undefined', label: 'In a browser only if the plain page will not do' },
  { id: 'true', label: 'Always in a browser' },
  { id: 'false', label: 'Never in a browser' },
];

/** "8:00, 20:30" gives ["08:00", "20:30"]. */
function timesIn(text: string): string[] {
  return text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((time) => time.padStart('00:00'.length, '0'));
}

function RequestFields({
  text,
  onChange,
}: {
  text: RequestText;
  onChange: (text: RequestText) => void;
}): ReactNode {
  const bind = (part: keyof RequestText): { value: string; onChange: (value: string) => void } => ({
    value: text[part],
    onChange: (value) => onChange({ ...text, [part]: value }),
  });
  return (
    <>
      <TextField label="Headers, one to a line" placeholder="X-Key: abc" rows={2} {...bind('headers')} />
      <TextField
        label="Body"
        description="With a body, the page is asked for by POST."
        rows={2}
        {...bind('body')}
      />
      <div className="field-grid">
        <TextField label="User" autoComplete="off" {...bind('user')} />
        <TextField label="Password" type="password" autoComplete="new-password" {...bind('password')} />
      </div>
    </>
  );
}

interface AdvancedDialogProps {
  kind: Kind | undefined;
  initial: Advanced;
  /** Of a tracked source, whose request may hold secrets and so can be replaced but not shown. */
  saved?: RequestSummary;
  save: (advanced: Advanced) => Promise<unknown> | void;
  onClose: () => void;
}

export function AdvancedDialog({ kind, initial, saved, save, onClose }: AdvancedDialogProps): ReactNode {
  const savedRequest = saved ? describeRequest(saved) : '';
  const [times, setTimes] = useState(initial.times?.join(', ') ?? '');
  const [loading, setLoading] = useState(String(initial.rendered));
  const [maxPages, setMaxPages] = useState(initial.maxPages?.toString() ?? '');
  const [language, setLanguage] = useState(initial.language ?? '');
  const [encoding, setEncoding] = useState(initial.encoding ?? '');
  const [request, setRequest] = useState(requestText(initial.request));
  const [keepsRequest, setKeepsRequest] = useState(savedRequest !== '');

  const submit = async (): Promise<unknown> =>
    save({
      times: times.trim() || initial.times ? timesIn(times) : undefined,
      rendered: loading === 'undefined' ? undefined : loading === 'true',
      // Leaving it out would keep the limit that has just been cleared.
      maxPages: maxPages ? Number(maxPages) : initial.maxPages && MOST_LIST_PAGES,
      language: language || (initial.language && ''),
      encoding: encoding || (initial.encoding && ''),
      request: keepsRequest ? undefined : requestFrom(request),
    });

  return (
    <FormDialog title="Advanced" submitLabel="Save" submit={submit} onClose={onClose}>
      <TextField
        label="Check at these times of day"
        description="On a 24-hour clock, in place of an interval."
        placeholder="08:00, 20:30"
        value={times}
        onChange={setTimes}
      />
      <Select label="Load the page" options={LOADING} value={loading} onChange={setLoading} />
      {kind === 'list' && (
        <TextField
          label="Most pages of the list to read"
          description={`A list is read to its end, up to ${MOST_LIST_PAGES} pages. Items past the limit show as not checked.`}
          placeholder={String(MOST_LIST_PAGES)}
          type="number"
          value={maxPages}
          onChange={setMaxPages}
        />
      )}
      <div className="field-grid">
        <TextField
          label="Language to ask for"
          description="Such as de-AT. A shop may show other prices in another."
          value={language}
          onChange={setLanguage}
        />
        <TextField
          label="Encoding"
          description="Such as windows-1251, if the text is garbled."
          value={encoding}
          onChange={setEncoding}
        />
      </div>
      {savedRequest && (
        <Checkbox isSelected={keepsRequest} onChange={setKeepsRequest}>
          Keep sending {savedRequest}
        </Checkbox>
      )}
      {!keepsRequest && <RequestFields text={request} onChange={setRequest} />}
    </FormDialog>
  );
}
