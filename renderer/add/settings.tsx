import type { ReactNode } from 'react';
import type { Kind } from '../../src/extract/records.ts';
import type { Reading } from '../../src/extract/reading.ts';
import type { SourceInput } from '../../src/tracker/source-input.ts';
import { ComboBox, Select } from '../components/fields.tsx';
import { IntervalSelect } from '../sources/interval-select.tsx';
import { KINDS } from '../sources/wording.ts';

const KIND_OPTIONS = Object.entries(KINDS).map(([id, { label }]) => ({ id: id as Kind, label }));

const ZONE_ORIGINS = {
  user: 'Times are read in the zone that you chose.',
  page: 'Times are read in the zone that the page names.',
  machine: 'The page names no time zone, so this computer’s is assumed. Change it if the times look wrong.',
};

interface SettingsProps {
  input: SourceInput;
  reading: Reading;
  onChange: (input: SourceInput) => void;
}

function ZoneChoice({ zone, onChange }: { zone: string; onChange: (zone: string) => void }): ReactNode {
  const zones = [...new Set([zone, 'UTC', ...Intl.supportedValuesOf('timeZone')])];
  const options = zones.map((id) => ({ id, label: id.replaceAll('_', ' ') }));
  return <ComboBox label="Time zone" options={options} value={zone} onChange={onChange} />;
}

/** How the page is read and how often; each starts as Tidemark found it. */
export function Settings({ input, reading, onChange }: SettingsProps): ReactNode {
  const { timezone, keyColumn, records } = reading;
  const headers = Object.keys(records[0] ?? {}).map((header) => ({ id: header, label: header }));
  return (
    <>
      <div className="add-settings">
        <Select
          label="Kind"
          options={KIND_OPTIONS}
          value={input.kind ?? reading.kind}
          onChange={(kind) => onChange({ ...input, kind, hints: undefined })}
        />
        <IntervalSelect
          seconds={input.everySeconds}
          onChange={(everySeconds) => onChange({ ...input, everySeconds })}
        />
        {timezone && (
          <ZoneChoice
            zone={input.timezone ?? timezone.name}
            onChange={(zone) => onChange({ ...input, timezone: zone })}
          />
        )}
        {keyColumn !== undefined && (
          <Select
            label="Tell rows apart by"
            options={headers}
            value={keyColumn}
            onChange={(header) => onChange({ ...input, hints: { ...input.hints, keyColumn: header } })}
          />
        )}
      </div>
      {timezone && <p className="muted small">{ZONE_ORIGINS[timezone.from]}</p>}
    </>
  );
}
