import { ChevronLeft, ChevronRight, ImageDown, ZoomIn, ZoomOut } from 'lucide-react';
import { type ComponentProps, type ReactNode, useMemo, useRef, useState } from 'react';
import { useNow } from '../api/status.ts';
import { Button } from '../components/button.tsx';
import { Segmented } from '../components/fields.tsx';
import { useRemembered } from '../components/remembered.ts';
import { Panel } from '../components/screen.tsx';
import { showToast } from '../components/toast.tsx';
import { periodOf } from './plot.ts';
import { saveImage } from './save-image.ts';
import type { Period } from './spans.ts';
import { StepChart } from './step-chart.tsx';
import { shifted, SHORTEST_PERIOD, clampPeriod, zoomed } from './zoom.ts';

const RANGES = [
  { id: '1', label: 'Day' },
  { id: '7', label: 'Week' },
  { id: '31', label: 'Month' },
  { id: '92', label: '3 months' },
  { id: '366', label: 'Year' },
  { id: 'Infinity', label: 'All' },
];

interface ZoomButtonsProps {
  period: Period;
  whole: Period;
  onZoom: (period: Period) => void;
}

function ZoomButtons({ period, whole, onZoom }: ZoomButtonsProps): ReactNode {
  const [isAtStart, isAtEnd] = [period.from <= whole.from, period.to >= whole.to];
  const moves = [
    ['Earlier', ChevronLeft, shifted(period, -0.5), isAtStart],
    ['Later', ChevronRight, shifted(period, 0.5), isAtEnd],
    ['Zoom out', ZoomOut, zoomed(period, 0.5), isAtStart && isAtEnd],
    [
      'Zoom in',
      ZoomIn,
      zoomed(period, 2, isAtEnd ? period.to : undefined),
      period.to - period.from <= SHORTEST_PERIOD,
    ],
  ] as const;
  // A disabled button would lose the keyboard's focus, so one that can go no further is only marked.
  return moves.map(([label, icon, next, isSpent]) => (
    <Button
      key={label}
      variant="quiet"
      icon={icon}
      aria-label={label}
      aria-disabled={isSpent}
      onPress={() => onZoom(next)}
    />
  ));
}

interface HistoryPanelProps extends Omit<
  ComponentProps<typeof StepChart>,
  'period' | 'now' | 'onZoom' | 'ref'
> {
  /** What the chart is of: the title of its image. */
  subject?: string;
}

/** A step chart with ranges, zoom and a way to save it. */
export function HistoryPanel({ subject, ...chart }: HistoryPanelProps): ReactNode {
  const [days, setDays] = useRemembered('chart range', '92');
  const [zoom, setZoom] = useState<Period>();
  const figure = useRef<HTMLElement>(null);
  const now = useNow();
  const whole = periodOf(chart.series, Infinity, now);
  const range = useMemo(() => periodOf(chart.series, Number(days), now), [chart.series, days, now]);
  const period = zoom ?? range;
  const onZoom = (wanted: Period): void => setZoom(clampPeriod(wanted, whole));
  const chooseRange = (chosen: string): void => {
    setDays(chosen);
    setZoom(undefined);
  };
  const save = (): Promise<void> =>
    saveImage(figure.current!, subject ?? chart.label).catch(() => showToast('The image could not be made.'));
  if (!chart.series.some(({ spans }) => spans.some(({ value }) => value !== null))) {
    return (
      <Panel title={chart.label}>
        <p className="muted">
          There is nothing to draw yet. The chart starts with the first value that counts.
        </p>
      </Panel>
    );
  }
  const isOneValue = chart.series.length === 1 && chart.series[0]!.spans.length === 1;
  return (
    <Panel
      title={chart.label}
      actions={
        <>
          <Segmented label="Range" options={RANGES} value={zoom ? 'zoomed' : days} onChange={chooseRange} />
          <div className="chart-tools">
            <ZoomButtons period={period} whole={whole} onZoom={onZoom} />
            <Button variant="quiet" icon={ImageDown} aria-label="Save as image" onPress={() => void save()} />
          </div>
        </>
      }
    >
      <StepChart {...chart} ref={figure} period={period} now={now} onZoom={onZoom} />
      <p className="muted small">
        {isOneValue ? 'There is one value so far, and each change will add a step.' : 'Drag to zoom.'}
        {chart.onPick && ' Click a point, or press Enter on it, to see the page that it came from.'}
      </p>
    </Panel>
  );
}
