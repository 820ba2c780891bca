import { type FocusEvent, type ReactNode, useState } from 'react';
import type { GuideOptions } from '../../src/tracker/guide/options.ts';
import { Button } from '../components/button.tsx';
import { Checkbox, Select, TextField } from '../components/fields.tsx';
import { Notice } from '../components/notice.tsx';
import './guide.css';

const DEFAULT_DAYS = 7;
const USUAL_DAYS = [1, 2, 3, 5, 7, 10, 14];
const METHODS = [
  { id: 'page', label: 'As the page’s form does' },
  { id: 'get', label: 'Straight to this address, by GET' },
  { id: 'post', label: 'Straight to this address, by POST' },
] as const;

/** The options as the user types them. */
interface Typed {
  days: string;
  lists: Map<string, string>;
  fields: string;
  method: (typeof METHODS)[number]['id'];
  details: boolean;
  detailPattern: string;
}

interface GuideOptionsProps {
  url: string;
  /** The address with {date} in place of its date, if the preview found one. */
  template?: string;
  value: GuideOptions | undefined;
  onChange: (url: string, guide: GuideOptions | undefined) => void;
}

function typedFrom({
  days = DEFAULT_DAYS,
  lists = [],
  form,
  details = true,
  detailPattern = '',
}: GuideOptions): Typed {
  return {
    days: String(days),
    lists: new Map(lists.map(({ name, values }) => [name, values.join(', ')])),
    fields: form?.fields.map(({ name, value }) => `${name}=${value}`).join('\n') ?? '',
    method: form?.method ?? 'page',
    details,
    detailPattern,
  };
}

function partsOf(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}

/** What the address and the form's fields have in braces. */
function placeholders(url: string, { fields }: Typed): { hasDays: boolean; listNames: string[] } {
  const found = `${url} ${fields}`.matchAll(/(?:\{|%7B)([a-z]\w*)(?=[}:+@-]|%7D)/gi);
  const names = [...new Set([...found].map(([, name]) => name!))];
  const listNames = names.filter((name) => name !== 'date' && name !== 'day');
  return { hasDays: listNames.length < names.length, listNames };
}

function optionsFrom(url: string, typed: Typed): GuideOptions | undefined {
  const { hasDays, listNames } = placeholders(url, typed);
  const lists = listNames
    .map((name) => ({ name, values: partsOf(typed.lists.get(name) ?? '', /[,\n]/) }))
    .filter(({ values }) => values.length > 0);
  const fields = partsOf(typed.fields, /\n/).map((line) => {
    const [name, ...value] = line.split('=');
    return { name: name!.trim(), value: value.join('=').trim() };
  });
  const options = {
    days: hasDays ? Number(typed.days) : undefined,
    lists: lists.length > 0 ? lists : undefined,
    form:
      fields.length > 0 ? { method: typed.method === 'page' ? undefined : typed.method, fields } : undefined,
    details: typed.details ? undefined : false,
    detailPattern: typed.detailPattern.trim() || undefined,
  };
  return Object.values(options).some((option) => option !== undefined) ? options : undefined;
}

function MoreFields({
  url,
  typed,
  edit,
}: {
  url: string;
  typed: Typed;
  edit: (edits: Partial<Typed>) => void;
}): ReactNode {
  const { listNames } = placeholders(url, typed);
  const [hasPattern] = useState(typed.detailPattern !== '');
  return (
    <>
      {listNames.length === 0 && (
        <p className="muted small">
          For a page per channel, put {'{channel}'} in the address in place of the channel’s id.
        </p>
      )}
      {listNames.map((name) => (
        <TextField
          key={name}
          label={`Values for {${name}}`}
          placeholder={name === 'channel' ? '101=North One, 102=South' : 'one, two'}
          value={typed.lists.get(name) ?? ''}
          onChange={(text) => edit({ lists: new Map(typed.lists).set(name, text) })}
        />
      ))}
      <TextField
        label="Search form fields"
        description="If this page is a search form: one field=value a line."
        placeholder={'zone=Pacific\ndate={date}'}
        rows={2}
        value={typed.fields}
        onChange={(fields) => edit({ fields })}
      />
      {typed.fields.trim() && (
        <Select
          label="Send them"
          options={METHODS}
          value={typed.method}
          onChange={(method) => edit({ method })}
        />
      )}
      <Checkbox isSelected={typed.details} onChange={(details) => edit({ details })}>
        Fetch descriptions from the programmes’ own pages
      </Checkbox>
      {typed.details && (
        <details open={hasPattern || undefined}>
          <summary className="guide-summary">If descriptions stay missing</summary>
          <div className="stack">
            <TextField
              label="Address of a programme’s page"
              description="Open a programme on the site, copy its address, and put {1} in place of its number."
              placeholder="/programme?id={1}"
              value={typed.detailPattern}
              onChange={(detailPattern) => edit({ detailPattern })}
            />
          </div>
        </details>
      )}
    </>
  );
}

/** How much of a guide to fetch, and how. Typing takes effect only when it is done, since that fetches a page. */
export function GuideOptionsFields({ url, template, value, onChange }: GuideOptionsProps): ReactNode {
  const [typed, setTyped] = useState(() => typedFrom(value ?? {}));
  const { hasDays, listNames } = placeholders(url, typed);
  const apply = (address: string, next: Typed): void => {
    setTyped(next);
    onChange(address, optionsFrom(address, next));
  };
  const applyOnLeaving = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    const isChanged =
      JSON.stringify(optionsFrom(url, typed)) !== JSON.stringify(optionsFrom(url, typedFrom(value ?? {})));
    if (isChanged && !currentTarget.contains(relatedTarget) && !relatedTarget?.closest('.popover'))
      apply(url, typed);
  };
  const dayOptions = [...new Set([...USUAL_DAYS, Number(typed.days)])].map((days) => ({
    id: String(days),
    label: days === 1 ? 'Today only' : `${days} days`,
  }));
  return (
    <div className="stack">
      {template && !hasDays && (
        <Notice
          tone="accent"
          actions={<Button onPress={() => apply(template, typed)}>Keep a week ahead</Button>}
        >
          This address is for one day.
        </Notice>
      )}
      {hasDays && (
        <Select
          label="Days to fetch"
          options={dayOptions}
          value={typed.days}
          onChange={(days) => apply(url, { ...typed, days })}
        />
      )}
      <details open={listNames.length > 0 || value?.form !== undefined || undefined}>
        <summary className="guide-summary">Channels, search form and descriptions</summary>
        <div className="stack" onBlur={applyOnLeaving}>
          <MoreFields url={url} typed={typed} edit={(edits) => setTyped({ ...typed, ...edits })} />
          <div className="row">
            <Button onPress={() => apply(url, typed)}>Apply</Button>
          </div>
        </div>
      </details>
    </div>
  );
}
