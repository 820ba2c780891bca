import type { ReactNode } from 'react';
import { GAP_STYLES } from './gap-styles.ts';
import type { Plot } from './plot.ts';
import './chart.css';

export function Swatch({ colour }: { colour: string }): ReactNode {
  return <span className="chart-swatch" style={{ background: colour }} />;
}

/** Names the lines, and the kinds of gap that are in view. */
export function Legend({ plot }: { plot: Plot }): ReactNode {
  const gaps = new Set(plot.traces.flatMap((trace) => trace.gaps.map(({ gap }) => gap)));
  return (
    <ul className="chart-legend" aria-label="Legend">
      {plot.traces.map(({ series }) => (
        <li key={series.id}>
          <Swatch colour={series.colour} />
          <bdi className="truncate">{series.label}</bdi>
        </li>
      ))}
      {[...gaps].map((gap) => {
        const { label, dashes, width, colour } = GAP_STYLES[gap];
        return (
          <li key={gap} className="muted">
            <svg width="23" height="8" aria-hidden>
              <path
                d="M0 4h23"
                stroke={colour ?? 'currentColor'}
                strokeWidth={width}
                strokeDasharray={dashes}
              />
            </svg>
            <bdi>{label}</bdi>
          </li>
        );
      })}
    </ul>
  );
}
