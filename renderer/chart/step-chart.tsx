import { type KeyboardEvent, type ReactNode, type Ref, useMemo, useRef } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { Legend } from './legend.tsx';
import { pickAt, type Picked } from './picking.ts';
import { plotOf } from './plot.ts';
import { PointerLayer } from './pointer-layer.tsx';
import type { Period, Series } from './spans.ts';
import { timeTicks, valueTicks } from './ticks.ts';
import { ChartTooltip } from './tooltip.tsx';
import { TraceLayer } from './trace-layer.tsx';
import { zoomed } from './zoom.ts';

/** A value worth a line across the chart, such as the lowest price ever. */
export interface Level {
  value: number;
  label: string;
}

interface StepChartProps {
  label: string;
  series: Series[];
  period: Period;
  formatTick: (value: number) => string;
  levels?: Level[];
  onZoom: (period: Period) => void;
  /** Called for a click on a line, or the Enter key. */
  onPick?: (picked: Picked) => void;
  ref: Ref<HTMLElement>;
}

const HEIGHT = 270;
const MARGIN = { top: 8, right: 12, bottom: 0, left: 0 };
const ZOOM_KEYS = new Map([
  ['+', 2],
  ['=', 2],
  ['-', 0.5],
]);
const AXIS = { tickLine: false, axisLine: false, tick: { fill: 'var(--text-muted)' } };

/** Values over time, each holding until the next, with a line for each series. */
export function StepChart(props: StepChartProps): ReactNode {
  const { label, series, period, formatTick, levels = [], onZoom, onPick, ref } = props;
  const activeTime = useRef<number>(undefined);
  const plot = useMemo(() => plotOf(series, period), [series, period]);
  const times = timeTicks(plot.period);
  const values = valueTicks([
    ...plot.traces.flatMap(({ vertices }) => vertices.flatMap(({ value }) => value ?? [])),
    ...plot.traces.flatMap(({ gaps }) => gaps.map(({ level }) => level)),
    ...levels.map(({ value }) => value),
  ]);
  const [bottom = 0, top = 1] = [values[0], values.at(-1)];
  const stops = useMemo(() => plot.stops.map((time) => ({ time, bottom })), [plot, bottom]);

  const handleKey = (event: KeyboardEvent): void => {
    const time = activeTime.current ?? plot.stops.at(-1);
    const factor = ZOOM_KEYS.get(event.key);
    if (factor && !event.ctrlKey && !event.metaKey) onZoom(zoomed(period, factor, time));
    const picked = event.key === 'Enter' && time !== undefined && pickAt(series, { time, value: bottom });
    if (!picked || !onPick) return;
    // The chart's own answer to Enter would hide the tooltip.
    event.stopPropagation();
    event.preventDefault();
    onPick(picked);
  };

  return (
    <figure ref={ref} className="chart" aria-label={label} onKeyDownCapture={handleKey}>
      <LineChart responsive width="100%" height={HEIGHT} data={stops} margin={MARGIN} aria-label={label}>
        <CartesianGrid vertical={false} stroke="var(--border)" />
        <XAxis
          {...AXIS}
          dataKey="time"
          type="number"
          domain={[plot.period.from, plot.period.to]}
          ticks={times.times}
          tickFormatter={times.format}
          minTickGap={16}
        />
        <YAxis {...AXIS} width="auto" domain={[bottom, top]} ticks={values} tickFormatter={formatTick} />
        {levels.map((level) => (
          <ReferenceLine
            key={level.label}
            y={level.value}
            stroke="var(--good)"
            strokeOpacity={0.5}
            label={{ value: level.label, position: 'insideBottomLeft', fill: 'var(--good)', fontSize: 11 }}
          />
        ))}
        {plot.traces.map((trace) => (
          <TraceLayer key={trace.series.id} trace={trace} />
        ))}
        <PointerLayer
          plot={plot}
          bottom={bottom}
          top={top}
          activeTimeRef={activeTime}
          onZoom={onZoom}
          onPick={onPick}
        />
        {/* Series change at different times, so the tooltip follows one unseen line through all of them. */}
        <Line
          dataKey="bottom"
          stroke="none"
          fill="none"
          dot={false}
          activeDot={false}
          isAnimationActive={false}
        />
        <Tooltip
          isAnimationActive={false}
          cursor={{ stroke: 'var(--border-strong)' }}
          content={({ active, label: time }) =>
            active && <ChartTooltip series={series} time={Number(time)} />
          }
        />
      </LineChart>
      <Legend plot={plot} />
    </figure>
  );
}
