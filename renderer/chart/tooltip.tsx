import type { ReactNode } from 'react';
import { formatMoney } from '../format/numbers.ts';
import { formatDateTime } from '../format/time.ts';
import { GAP_STYLES } from './gap-styles.ts';
import { Swatch } from './legend.tsx';
import { type Series, spanAt } from './spans.ts';

/** What every series held at one time. */
export function ChartTooltip({ series, time }: { series: Series[]; time: number }): ReactNode {
  return (
    <div className="chart-tooltip" role="status">
      <div className="muted">{formatDateTime(time)}</div>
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
