import type { UseQueryResult } from '@tanstack/react-query';
import { MousePointerClick } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FieldHint } from '../../src/reader/hints/hints.ts';
import type { Picked } from '../../src/tracker/workbench/picks.ts';
import type { ViewProps } from './queries.ts';
import { TrackButton } from './track-button.tsx';

const SHOWN_ANCESTORS = 5;

function describeHint(hint: FieldHint): string {
  if (hint.by === 'cell') return `column ${hint.column}, row ${hint.row}`;
  const { by: _, ...parts } = hint;
  return Object.values(parts).join(' ');
}

function TrackButtons({
  page,
  picked: { hint, isMoney },
  isStale,
}: Pick<ViewProps, 'page'> & { picked: Picked; isStale: boolean }): ReactNode {
  if (!hint) return <span className="muted">To track a value, pick just its text.</span>;
  const shared = { page, isDisabled: isStale };
  const amount = { fields: { amount: hint } };
  return (
    <div key={JSON.stringify(hint)} className="row">
      {isMoney && (
        <>
          <TrackButton {...shared} variant="primary" choices={{ kind: 'price', hints: amount }}>
            Track price
          </TrackButton>
          <TrackButton {...shared} choices={{ kind: 'list', hints: amount }}>
            Track list
          </TrackButton>
        </>
      )}
      <TrackButton
        {...shared}
        variant={isMoney ? 'plain' : 'primary'}
        choices={{ kind: 'value', hints: { fields: { value: hint } } }}
      >
        Track value
      </TrackButton>
    </div>
  );
}

/** What is picked, the hint that finds it, and the buttons that track it. */
export function PickBar({ page, onPick, query }: ViewProps & { query: UseQueryResult<Picked> }): ReactNode {
  const { data: picked, error } = query;
  if (!picked) {
    return (
      <section className="pick-bar muted" aria-label="Pick">
        <p>
          <MousePointerClick />{' '}
          {error?.message ?? 'Click anything, or use the arrow keys, to inspect it or track it.'}
        </p>
      </section>
    );
  }
  return (
    <section className="pick-bar" aria-label="Pick">
      <div className="pick-facts">
        <strong className="truncate" role="status">
          <bdi>{picked.text || 'No text'}</bdi>
        </strong>
        <div className="pick-path">
          {picked.path.slice(-SHOWN_ANCESTORS).map(({ node, tag }) => (
            <button key={node} type="button" title={`Pick this <${tag}>`} onClick={() => onPick({ node })}>
              {tag}
            </button>
          ))}
          {picked.hint && <code className="truncate muted">found by {describeHint(picked.hint)}</code>}
        </div>
      </div>
      <TrackButtons page={page} picked={picked} isStale={query.isPlaceholderData} />
    </section>
  );
}
