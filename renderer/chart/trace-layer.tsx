import { memo, type ReactNode } from 'react';
import { Curve, useXAxisScale, useYAxisScale } from 'recharts';
import { GAP_STYLES } from './gap-styles.ts';
import type { Trace } from './plot.ts';

/** Beyond this many, points would hide the line. */
const MOST_POINTS = 40;

/** One series: its steps, its points and its gaps. */
export const TraceLayer = memo(function TraceLayer({ trace }: { trace: Trace }): ReactNode {
  const xScale = useXAxisScale();
  const yScale = useYAxisScale();
  if (!xScale || !yScale) return null;

  const x = (time: number): number => xScale(time) ?? 0;
  const y = (value: number): number => yScale(value) ?? 0;
  const { colour } = trace.series;
  const corners = trace.vertices.map(({ time, value }) => ({
    x: x(time),
    y: value === null ? null : y(value),
  }));
  const points = trace.points.length <= MOST_POINTS ? trace.points : [];

  return (
    <g>
      {trace.gaps.map(({ from, to, gap, level }) => {
        const style = GAP_STYLES[gap];
        return (
          <path
            key={`${gap} ${from}`}
            data-gap={gap}
            d={`M${x(from)} ${y(level)}H${x(to)}`}
            stroke={style.colour ?? colour}
            strokeWidth={style.width}
            strokeDasharray={style.dashes}
          />
        );
      })}
      <Curve
        type="stepAfter"
        points={corners}
        fill="none"
        stroke={colour}
        strokeWidth={2}
        strokeLinejoin="round"
      />
      {points.map(({ time, value }) => (
        <circle
          key={time}
          className="chart-point"
          cx={x(time)}
          cy={y(value)}
          r={points.length === 1 ? 4 : 2.75}
          fill={colour}
        />
      ))}
    </g>
  );
});
