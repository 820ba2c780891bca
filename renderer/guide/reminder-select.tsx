import type { ReactNode } from 'react';
import { Select } from '../components/fields.tsx';

const USUAL_MINUTES = [0, 5, 10, 30, 60];
const NONE = 'none';

interface ReminderSelectProps {
  label: string;
  minutes: number | null;
  onChange: (minutes: number | null) => void;
}

export function ReminderSelect({ label, minutes, onChange }: ReminderSelectProps): ReactNode {
  const choices = [...new Set([...USUAL_MINUTES, minutes ?? 0])].toSorted((a, b) => a - b);
  const options = [
    { id: NONE, label: 'No reminder' },
    ...choices.map((each) => ({
      id: String(each),
      label: each === 0 ? 'Remind at the start' : `Remind ${each} min before`,
    })),
  ];
  return (
    <Select
      label={label}
      hideLabel
      options={options}
      value={String(minutes ?? NONE)}
      onChange={(id) => onChange(id === NONE ? null : Number(id))}
    />
  );
}
