import type { ReactNode } from 'react';
import { Select } from '../components/fields.tsx';
import { formatCount } from '../format/numbers.ts';

const UNITS = [
  ['week', 604_800],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;
const USUAL_SECONDS = [900, 3600, 10_800, 21_600, 43_200, 86_400, 604_800];

function formatInterval(seconds: number): string {
  const [unit, length] = UNITS.find(([, unitSeconds]) => seconds % unitSeconds === 0) ?? ['second', 1];
  return `Every ${seconds === length ? unit : formatCount(seconds / length, unit)}`;
}

interface IntervalSelectProps {
  /** Undefined leaves the choice to Tidemark, which goes by the kind of page. */
  seconds: number | undefined;
  onChange: (seconds: number) => void;
}

export function IntervalSelect({ seconds, onChange }: IntervalSelectProps): ReactNode {
  const choices = [...new Set([seconds ?? 0, ...USUAL_SECONDS])].toSorted((first, second) => first - second);
  const options = choices.map((choice) => ({
    id: String(choice),
    label: choice === 0 ? 'Automatically' : formatInterval(choice),
  }));
  return (
    <Select
      label="Check"
      options={options}
      value={String(seconds ?? 0)}
      onChange={(id) => onChange(Number(id))}
    />
  );
}
