import type { ReactNode } from 'react';
import { usePlotArea, useXAxisScale, useYAxisScale } from 'recharts';
import { formatDayAndMonth } from '../../src/text/format-time.ts';
import { isMidnight, type TimeTicks } from './ticks.ts';

/** A value worth a line across the chart, such as the lowest price ever. */
export interface Level {
  value: number;
  label: string;
}

interface AxisLabelsProps {
  times: TimeTicks;
  values: number[];
  formatValue: (value: number) => string;
  levels: Level[];
}

const CHARACTER_WIDTH = 8;
const LABEL_GAP = 10;
const LEVEL_LABEL_HEIGHT = 18;
export const DAY_LINE_HEIGHT = 15;

/** An estimate. Recharts measures each label in the document, which lays the page out a hundred times. */
export function widthOfLabels(labels: string[]): number {
  return Math.max(0, ...labels.map(({ length }) => length)) * CHARACTER_WIDTH + LABEL_GAP;
}

/** The grid, the levels, and the labels of both axes. */
export function AxisLabels({ times, values, formatValue, levels }: AxisLabelsProps): ReactNode {
  const [area, xScale, yScale] = [usePlotArea(), useXAxisScale(), useYAxisScale()];
  if (!area || !xScale || !yScale) return null;
  const timeWidth = widthOfLabels(times.times.map(times.format));
  const every = Math.ceil((timeWidth * times.times.length) / area.width);
  const lastCentre = area.x + area.width + LABEL_GAP - timeWidth / 2;
  const centreOf = (time: number): number => Math.min(xScale(time) ?? 0, lastCentre);
  const across = (value: number): string => `M${area.x} ${yScale(value)}h${area.width}`;
  // A label stands above its line, unless another line runs there.
  const isCrowded = (value: number, index: number): boolean =>
    levels.some((other, otherIndex) => {
      const above = yScale(value)! - yScale(other.value)!;
      return above === 0 ? otherIndex > index : above > 0 && above < LEVEL_LABEL_HEIGHT;
    });
  return (
    <g fill="var(--text-muted)">
      <path d={values.map(across).join('')} stroke="var(--border)" />
      {values.map((value) => (
        <text key={value} x={area.x - LABEL_GAP} y={yScale(value)} textAnchor="end" dy="0.35em">
          {formatValue(value)}
        </text>
      ))}
      {times.times
        .filter((_, index) => index % every === 0)
        .map((time, index) => (
          <text key={time} x={centreOf(time)} y={area.y + area.height + 20} textAnchor="middle">
            {times.format(time)}
            {times.needsDay && index === 0 && !isMidnight(time) && (
              <tspan x={centreOf(time)} dy={DAY_LINE_HEIGHT}>
                {formatDayAndMonth(time)}
              </tspan>
            )}
          </text>
        ))}
      {levels.map(({ value, label }, index) => (
        <g key={`${label} ${value}`}>
          <path d={across(value)} stroke="var(--good)" strokeOpacity={0.5} />
          <text
            x={area.x + 5}
            y={yScale(value)}
            dy={isCrowded(value, index) ? LEVEL_LABEL_HEIGHT - 5 : -5}
            fill="var(--good)"
            fontSize={11}
          >
            {label}
          </text>
        </g>
      ))}
    </g>
  );
}
