import type { ReactNode } from 'react';
import { ComboBox } from '../components/fields.tsx';

interface ZoneChoiceProps {
  /** Null leaves it to the page, or else to this computer. */
  zone: string | null;
  onChange: (zone: string) => void;
}

export function ZoneChoice({ zone, onChange }: ZoneChoiceProps): ReactNode {
  const zones = [...new Set([zone ?? 'UTC', 'UTC', ...Intl.supportedValuesOf('timeZone')])];
  const options = zones.map((id) => ({ id, label: id.replaceAll('_', ' ') }));
  return (
    <ComboBox label="Time zone" placeholder="Automatic" options={options} value={zone} onChange={onChange} />
  );
}
