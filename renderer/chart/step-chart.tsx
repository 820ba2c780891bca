import { type KeyboardEvent, type ReactNode, type Ref, useMemo, useRef } from 'react';
import { Line, LineChart, Tooltip, XAxis, YAxis } from 'recharts';
import { AxisLabels, DAY_LINE_HEIGHT, type Level, widthOfLabels } from './axis-labels.tsx';
import { Legend } from './legend.tsx';
import { pickAt, type SeriesPoint } from './picking.ts';
import { plotOf } from './plot.ts';
import { PointerLayer } from './pointer-layer.tsx';
import type { Period, ChartSeries } from './spans.ts';
import { timeTicks, valueTicks } from './ticks.ts';
import { ChartTooltip } from './tooltip.tsx';
import { TraceLayer } from './trace-layer.tsx';
import { zoomed } from './zoom.ts';

interface StepChartProps {
  label: string;
  series: ChartSeries[];
  period: Period;
  now: number;
  formatTick: (value: number) => string;
  levels?: Level[];
  onZoom: (period: Period) => void;
  /** Called for a click on a line, or the Enter key. */
  onPick?: (picked: SeriesPoint) => void;
  ref: Ref<HTMLElement>;
}

const HEIGHT = 'clamp(250px, 36vh, 440px)';
const MARGIN = { top: 8, right: 12, bottom: 28 };
const ZOOM_KEYS = new Map([
  ['+', 2],
  ['=', 2],
  ['-', 0.5],
]);

/** Values over time, each holding until the next, with a line for each series. */
export function StepChart(props: StepChartProps): ReactNode {
  const { label, series, period, formatTick, levels = [], onZoom, onPick, ref } = props;
  const activeTime = useRef<number>(undefined);
  const plot = useMemo(() => plotOf(series, period), [series, period]);
  const times = timeTicks(plot.period, props.now);
  const values = valueTicks([
    ...plot.traces.flatMap(({ vertices }) => vertices.flatMap(({ value }) => value ?? [])),
    ...plot.traces.flatMap(({ gaps }) => gaps.map(({ level }) => level)),
    ...levels.map(({ value }) => value),
  ]);
  const bottom = Math.min(...values);
  const top = Math.max(...values);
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
      <LineChart
        responsive
        width="100%"
        style={{ height: HEIGHT }}
        data={stops}
        margin={{
          ...MARGIN,
          bottom: MARGIN.bottom + (times.needsDay ? DAY_LINE_HEIGHT : 0),
          left: widthOfLabels(values.map(formatTick)),
        }}
        aria-label={label}
      >
        <XAxis hide dataKey="time" type="number" domain={[period.from, period.to]} />
        <YAxis hide domain={[bottom, top]} />
        <AxisLabels times={times} values={values} formatValue={formatTick} levels={levels} />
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
            active && <ChartTooltip series={series} period={period} time={Number(time)} />
          }
        />
      </LineChart>
      <Legend plot={plot} />
    </figure>
  );
}
