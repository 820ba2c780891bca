import { type FocusEvent, type ReactNode, useState } from 'react';
import type { GuideOptions } from '../../src/store/guide/options.ts';
import { isDayPlaceholder, placeholdersIn } from '../../src/text/placeholders.ts';
import { Button } from '../components/button.tsx';
import { Checkbox, Select, TextField } from '../components/fields.tsx';
import '../sources/add/add.css';

const METHODS = [
  { id: 'page', label: 'As the page’s form does' },
  { id: 'get', label: 'Straight to this address, by GET' },
  { id: 'post', label: 'Straight to this address, by POST' },
] as const;

/** The options as the user types them. */
interface TypedOptions {
  lists: Map<string, string>;
  fields: string;
  method: (typeof METHODS)[number]['id'];
  details: boolean;
  detailPattern: string;
}

interface GuideOptionsProps {
  url: string;
  value: GuideOptions | undefined;
  onChange: (guide: GuideOptions | undefined) => void;
}

function typedFrom({ lists = [], form, details = true, detailPattern = '' }: GuideOptions): TypedOptions {
  return {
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

/** The lists of values that the address and the form's fields name in braces. */
function listNamesIn(url: string, { fields }: TypedOptions): string[] {
  return [...new Set(placeholdersIn(`${url} ${fields}`))].filter((name) => !isDayPlaceholder(name));
}

/** Lists and form fields take the place of the channels that were ticked. */
function optionsFrom(
  url: string,
  typed: TypedOptions,
  { days, siteZone, channels, pages }: GuideOptions = {},
): GuideOptions | undefined {
  const listNames = listNamesIn(url, typed);
  const lists = listNames
    .map((name) => ({ name, values: partsOf(typed.lists.get(name) ?? '', /[,\n]/) }))
    .filter(({ values }) => values.length > 0);
  const fields = partsOf(typed.fields, /\n/).map((line) => {
    const [name, ...value] = line.split('=');
    return { name: name!.trim(), value: value.join('=').trim() };
  });
  const options = {
    days,
    siteZone,
    ...(lists.length + fields.length === 0 && { channels, pages }),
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
  typed: TypedOptions;
  edit: (edits: Partial<TypedOptions>) => void;
}): ReactNode {
  const listNames = listNamesIn(url, typed);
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
          <summary>If descriptions stay missing</summary>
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

/** A guide's pages, set by hand. Typing takes effect only when it is done, since that fetches a page. */
export function GuideOptionsFields({ url, value, onChange }: GuideOptionsProps): ReactNode {
  const [typed, setTyped] = useState(() => typedFrom(value ?? {}));
  const apply = (): void => onChange(optionsFrom(url, typed, value));
  const applyOnLeaving = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    const isChanged =
      JSON.stringify(optionsFrom(url, typed)) !== JSON.stringify(optionsFrom(url, typedFrom(value ?? {})));
    if (isChanged && !currentTarget.contains(relatedTarget) && !relatedTarget?.closest('.popover')) apply();
  };
  const isInUse = listNamesIn(url, typed).length > 0 || value?.form !== undefined;
  return (
    <details className="for-experts" open={isInUse || undefined}>
      <summary>For experts: templates, form fields and descriptions</summary>
      <div className="stack" onBlur={applyOnLeaving}>
        <MoreFields url={url} typed={typed} edit={(edits) => setTyped({ ...typed, ...edits })} />
        <div className="row">
          <Button onPress={apply}>Apply</Button>
        </div>
      </div>
    </details>
  );
}
