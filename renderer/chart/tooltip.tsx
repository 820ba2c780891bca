import type { ReactNode } from 'react';
import { HOUR, MINUTE } from '../../src/time-units.ts';
import { formatMoney } from '../../src/text/format-number.ts';
import { formatDateTime, formatDateTimeToSecond } from '../../src/text/format-time.ts';
import { GAP_STYLES } from './gap-styles.ts';
import { Swatch } from './legend.tsx';
import { type Period, type ChartSeries, spanAt } from './spans.ts';

/** Up to this, the pointer can tell a change from the start of its minute. */
const LONGEST_WITH_SECONDS = 3 * HOUR;

interface ChartTooltipProps {
  series: ChartSeries[];
  period: Period;
  time: number;
}

/** What every series held at one time. */
export function ChartTooltip({ series, period, time }: ChartTooltipProps): ReactNode {
  const hasSeconds = period.to - period.from <= LONGEST_WITH_SECONDS && time % MINUTE !== 0;
  return (
    <div className="chart-tooltip" role="status">
      <div className="muted">{(hasSeconds ? formatDateTimeToSecond : formatDateTime)(time)}</div>
      {series.map(({ id, label, colour, spans }) => {
        const span = spanAt(spans, time);
        return (
          span && (
            <div key={id}>
              <Swatch colour={colour} />
              <span className="truncate">{label}</span>
              {span.gap ? (
                <span className="numeric muted">{GAP_STYLES[span.gap].label}</span>
              ) : (
                <strong className="numeric">
                  {span.price ? formatMoney(span.price.amount, span.price.currency) : span.text}
                </strong>
              )}
            </div>
          )
        );
      })}
    </div>
  );
}
