import type { ReactNode } from 'react';

const WIDTH = 84;
const HEIGHT = 22;
const INSET = 2;
/** The height stands for at least this share of the value, so that small moves look small. */
const LEAST_RANGE = 0.15;

function stepPath(values: readonly (number | null)[], lowest: number, highest: number): string {
  const middle = (lowest + highest) / 2;
  const range = Math.max(highest - lowest, highest * LEAST_RANGE) || 1;
  const stepWidth = WIDTH / values.length;
  const steps = values.map((value, index) => {
    if (value === null) return '';
    const share = 0.5 + (middle - value) / range;
    const y = INSET + share * (HEIGHT - 2 * INSET);
    const start = values[index - 1] == null ? `M${index * stepWidth} ${y}` : `V${y}`;
    return `${start}h${stepWidth}`;
  });
  return steps.join('');
}

/** The shape of evenly spaced values; null leaves a gap. It only decorates figures that are also written out. */
export function Sparkline({ values }: { values: readonly (number | null)[] }): ReactNode {
  const known = values.filter((value) => value !== null);
  const isFalling = (known.at(-1) ?? 0) < (known[0] ?? 0);
  return (
    <svg width={WIDTH} height={HEIGHT} style={{ verticalAlign: 'middle' }} aria-hidden>
      <path
        d={stepPath(values, Math.min(...known), Math.max(...known))}
        fill="none"
        stroke={isFalling ? 'var(--good)' : 'var(--text-muted)'}
        strokeWidth={1.5}
        strokeLinejoin="round"
        strokeLinecap="round"
      />
    </svg>
  );
}
