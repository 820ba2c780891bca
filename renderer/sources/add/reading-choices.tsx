import type { ReactNode } from 'react';
import type { Kind } from '../../../src/reader/kinds.ts';
import type { Preview } from '../../../src/tracker/sources/preview.ts';
import type { SourceInput } from '../../../src/tracker/sources/input.ts';
import { type Option, Select } from '../../components/fields.tsx';
import { GuideOptionsFields } from '../../guide/guide-options.tsx';
import { IntervalSelect } from '../interval-select.tsx';
import { formatRecords, KIND_LABELS } from '../wording.ts';
import { ZoneChoice } from '../zone-choice.tsx';

const KIND_OPTIONS = Object.entries(KIND_LABELS).map(([id, label]) => ({ id: id as Kind, label }));

const NO_KIND = { id: 'none', label: 'Not recognised' } as const;

const ZONE_ORIGINS = {
  user: 'Times are read in the zone that you chose.',
  page: 'Times are read in the zone that the page names.',
  country:
    'The page names no time zone, so that of the site’s country is assumed. Change it if the times look wrong.',
  language:
    'The page names no time zone, so one is guessed from its language. Change it if the times look wrong.',
  xmltv: 'The feed’s times have no offset, so they are read as UTC. Change it if the times look wrong.',
  machine: 'The page names no time zone, so this computer’s is assumed. Change it if the times look wrong.',
};

function tableOptions(tables: NonNullable<Preview['tables']>): Option<string>[] {
  const described = tables.map(({ index, headers, rowCount }) => ({
    id: String(index),
    label: `${headers.join(', ')} (${formatRecords(rowCount, 'table')})`,
  }));
  return [{ id: 'found', label: 'The main one' }, ...described];
}

interface ReadingChoicesProps {
  input: SourceInput;
  preview: Preview;
  onChange: (input: SourceInput) => void;
  /** Further fields. */
  children?: ReactNode;
}

/** How the page is read and how often; each starts as Tidemark found it. */
export function ReadingChoices({
  input,
  preview: { reading, recordCount, isEmptySearch, tables = [], everySeconds: usualSeconds },
  onChange,
  children,
}: ReadingChoicesProps): ReactNode {
  const { timezone, keyColumn, records } = reading;
  // A reading names a kind even of a page that has none.
  const kind = input.kind ?? (recordCount > 0 || isEmptySearch ? reading.kind : undefined);
  const headers = Object.keys(records[0] ?? {}).map((header) => ({ id: header, label: header }));
  const change = (changes: Partial<SourceInput>): void => onChange({ ...input, ...changes });
  return (
    <>
      <div className="field-grid">
        {children}
        <Select
          label="Kind"
          options={kind ? KIND_OPTIONS : [NO_KIND, ...KIND_OPTIONS]}
          value={kind ?? NO_KIND.id}
          onChange={(chosen) =>
            chosen !== NO_KIND.id && change({ kind: chosen, hints: undefined, guide: undefined })
          }
        />
        <IntervalSelect
          seconds={input.everySeconds ?? usualSeconds}
          times={input.times}
          onChange={(everySeconds) => change({ everySeconds, times: undefined })}
        />
        {timezone && (
          <ZoneChoice
            zone={input.timezone ?? timezone.name}
            onChange={(zone) => change({ timezone: zone })}
          />
        )}
        {tables.length > 1 && (
          <Select
            label="Table"
            options={tableOptions(tables)}
            value={String(input.hints?.table ?? 'found')}
            onChange={(id) => change({ kind, hints: id === 'found' ? undefined : { table: Number(id) } })}
          />
        )}
        {keyColumn !== undefined && (
          <Select
            label="Tell rows apart by"
            options={headers}
            value={keyColumn}
            onChange={(header) => change({ hints: { ...input.hints, keyColumn: header } })}
          />
        )}
      </div>
      {timezone && <p className="muted small">{ZONE_ORIGINS[timezone.from]}</p>}
      {kind === 'guide' && (
        <GuideOptionsFields url={input.url} value={input.guide} onChange={(guide) => change({ guide })} />
      )}
    </>
  );
}
