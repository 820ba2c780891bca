import { type ReactNode, useMemo } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { Legend } from './legend.tsx';
import { periodOf, plotOf } from './plot.ts';
import type { Series } from './spans.ts';
import { timeTicks, valueTicks } from './ticks.ts';
import { ChartTooltip } from './tooltip.tsx';
import { TraceLayer } from './trace-layer.tsx';

/** A value worth a line across the chart, such as the lowest price ever. */
export interface Level {
  value: number;
  label: string;
}

interface StepChartProps {
  label: string;
  series: Series[];
  /** How far back to show; Infinity for all. */
  days: number;
  now: number;
  formatTick: (value: number) => string;
  levels?: Level[];
}

const HEIGHT = 270;
const MARGIN = { top: 8, right: 12, bottom: 0, left: 0 };
const AXIS = { tickLine: false, axisLine: false, tick: { fill: 'var(--text-muted)' } };

/** Values over time, each holding until the next, with a line for each series. */
export function StepChart({ label, series, days, now, formatTick, levels = [] }: StepChartProps): ReactNode {
  const plot = useMemo(() => plotOf(series, periodOf(series, days, now)), [series, days, now]);
  const times = timeTicks(plot.period);
  const values = valueTicks([
    ...plot.traces.flatMap(({ vertices }) => vertices.flatMap(({ value }) => value ?? [])),
    ...plot.traces.flatMap(({ gaps }) => gaps.map(({ level }) => level)),
    ...levels.map(({ value }) => value),
  ]);
  const [bottom = 0, top = 1] = [values[0], values.at(-1)];
  const stops = useMemo(() => plot.stops.map((time) => ({ time, bottom })), [plot, bottom]);

  return (
    <figure className="chart" aria-label={label}>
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
        {/* Series change at different times, so the tooltip follows one unseen line through all of them. */}
        <Line dataKey="bottom" stroke="none" dot={false} activeDot={false} isAnimationActive={false} />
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
