import { memo, type ReactNode } from 'react';
import { useXAxisScale, useYAxisScale } from 'recharts';
import { GAP_STYLES } from './gap-styles.ts';
import type { Trace, Vertex } from './plot.ts';

/** Beyond this many, points would hide the line, and a thick line its own steps. */
const MOST_POINTS = 40;

type Scale = (value: number) => number;

/** Recharts' own curve writes twice the numbers, which is slow over a long history. */
function stepPath(vertices: Vertex[], x: Scale, y: Scale): string {
  let path = '';
  let isPenDown = false;
  for (const { time, value } of vertices) {
    if (value !== null) path += isPenDown ? `H${x(time)}V${y(value)}` : `M${x(time)} ${y(value)}`;
    isPenDown = value !== null;
  }
  return path;
}

function rounded(scale: (value: number) => number | undefined): Scale {
  return (value) => Math.round((scale(value) ?? 0) * 10) / 10;
}

/** One series: its steps, its points and its gaps. */
export const TraceLayer = memo(function TraceLayer({ trace }: { trace: Trace }): ReactNode {
  const xScale = useXAxisScale();
  const yScale = useYAxisScale();
  if (!xScale || !yScale) return null;

  const [x, y] = [rounded(xScale), rounded(yScale)];
  const { colour } = trace.series;
  const hasRoom = trace.points.length <= MOST_POINTS;
  const points = hasRoom ? trace.points : [];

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
      <path
        className="chart-line"
        d={stepPath(trace.vertices, x, y)}
        fill="none"
        stroke={colour}
        strokeWidth={hasRoom ? 2 : 1.25}
        strokeLinejoin={hasRoom ? 'round' : 'bevel'}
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
