import type { ComponentProps, ReactNode } from 'react';
import { useNow } from '../api/status.ts';
import { Segmented } from '../components/fields.tsx';
import { useRemembered } from '../components/remembered.ts';
import { Panel } from '../components/screen.tsx';
import { StepChart } from './step-chart.tsx';

const RANGES = [
  { id: '7', label: 'Week' },
  { id: '31', label: 'Month' },
  { id: '92', label: '3 months' },
  { id: '366', label: 'Year' },
  { id: 'Infinity', label: 'All' },
];

/** A step chart with a choice of how many days to show. */
export function HistoryPanel(chart: Omit<ComponentProps<typeof StepChart>, 'days' | 'now'>): ReactNode {
  const [days, setDays] = useRemembered('chart range', '92');
  const now = useNow();
  return (
    <Panel
      title={chart.label}
      actions={<Segmented label="Range" options={RANGES} value={days} onChange={setDays} />}
    >
      <StepChart {...chart} days={Number(days)} now={now} />
    </Panel>
  );
}
