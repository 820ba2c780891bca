import type { ReactNode } from 'react';
import { Select } from '../components/fields.tsx';
import { formatCount } from '../../src/text/format-number.ts';

const UNITS = [
  ['week', 604_800],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;
const USUAL_SECONDS = [900, 3600, 10_800, 21_600, 43_200, 86_400, 604_800];
const NO_INTERVAL = 0;

function formatInterval(seconds: number): string {
  const [unit, length] = UNITS.find(([, unitSeconds]) => seconds % unitSeconds === 0) ?? ['second', 1];
  return `Every ${seconds === length ? unit : formatCount(seconds / length, unit)}`;
}

interface IntervalSelectProps {
  seconds: number;
  /** Times of day, which win over the interval. */
  times?: string[];
  onChange: (seconds: number) => void;
}

export function IntervalSelect({ seconds, times = [], onChange }: IntervalSelectProps): ReactNode {
  const current = times.length > 0 ? NO_INTERVAL : seconds;
  const choices = [...new Set([current, ...USUAL_SECONDS])].toSorted((first, second) => first - second);
  const options = choices.map((choice) => ({
    id: String(choice),
    label: choice === NO_INTERVAL ? `At ${times.join(', ')}` : formatInterval(choice),
  }));
  return (
    <Select label="Check" options={options} value={String(current)} onChange={(id) => onChange(Number(id))} />
  );
}
