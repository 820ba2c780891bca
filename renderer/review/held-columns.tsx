import { Check, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Kind, Offer, Row } from '../../src/reader/kinds.ts';
import type { Programme } from '../../src/values/programme.ts';
import { actionsColumn } from '../components/action-columns.tsx';
import { RowBox } from '../components/selection.tsx';
import { formatPrice } from '../products/wording.ts';
import { formatRunnerUp } from '../sources/add/runners-up.tsx';
import { Badge } from '../components/badge.tsx';
import { Button, LinkButton } from '../components/button.tsx';
import type { Column } from '../components/data-table.tsx';
import { Failure } from '../components/failure.tsx';
import { formatCell } from '../components/row-columns.tsx';
import { formatNumber } from '../../src/text/format-number.ts';
import { formatDayAndMonth, formatTime } from '../../src/text/format-time.ts';
import { SourceAddress } from '../sources/source-address.tsx';
import { KIND_LABELS } from '../sources/wording.ts';
import { FROM_HELD, reviewPath } from './paths.ts';
import { type HeldEntry, isOpen, type Queue } from './queue.ts';

interface CellProps {
  entry: HeldEntry;
  queue: Queue;
}

/** A button goes once it has done its work, so the focus first moves to its row, where the keys still work. */
function pressing(act: () => Promise<void>): (event: { target: Element }) => void {
  return ({ target }) => {
    target.closest('tr')?.querySelector('a')?.focus({ preventScroll: true });
    void act();
  };
}

/** A record as its value, and the words that say whose value it is. */
function partsOf(kind: Kind, record: HeldEntry['records'][number]): [value: string, words: string] {
  if (kind === 'price' || kind === 'list') {
    const offer = record as Offer;
    const doubt = offer.amount !== null && offer.currency === null && 'currency not stated';
    return [formatPrice(offer), [doubt, offer.name].filter(Boolean).join(' · ')];
  }
  if (kind === 'guide') {
    const { start, title, channel } = record as Programme;
    return [
      `${formatDayAndMonth(start)}, ${formatTime(start)}`,
      [title, channel].filter(Boolean).join(' · '),
    ];
  }
  const [first = '', ...others] = Object.values(record as Row).map(formatCell);
  return [first, kind === 'value' ? Object.keys(record).join(' · ') : others.join(' · ')];
}

function SourceCell({ entry }: { entry: HeldEntry }): ReactNode {
  const { source, reason } = entry;
  return (
    <>
      <Link to={reviewPath(source.id)} state={FROM_HELD} className="held-title">
        <bdi>{source.title}</bdi>
      </Link>
      <div className="muted small">
        <SourceAddress url={source.url} />
      </div>
      <p className="muted small held-reason" data-settled={entry.decision ? true : undefined}>
        {KIND_LABELS[source.kind]}. {reason}
      </p>
    </>
  );
}

function ReadCell({ entry, queue }: CellProps): ReactNode {
  const { source, records, recordCount, runnersUp, error } = entry;
  return (
    <div className="held-read" data-settled={entry.decision ? true : undefined}>
      {records.map((record, index) => {
        const [value, words] = partsOf(source.kind, record);
        return (
          <span key={index} className="truncate" title={words}>
            <strong className="numeric">{value}</strong> <bdi className="muted">{words}</bdi>
          </span>
        );
      })}
      {recordCount > records.length && (
        <span className="muted small">and {formatNumber(recordCount - records.length)} more</span>
      )}
      {runnersUp.map((runnerUp, index) => (
        <div key={index} className="held-runner-up">
          <Button isDisabled={!isOpen(entry)} onPress={pressing(() => queue.take(source.id, runnerUp))}>
            Use {formatRunnerUp(runnerUp)}
          </Button>
          <span className="truncate muted small" dir="auto" title={runnerUp.context}>
            {runnerUp.context}
          </span>
        </div>
      ))}
      {error && <Failure error={error} />}
    </div>
  );
}

function ActionsCell({ entry, queue }: CellProps): ReactNode {
  const { source, decision, isBusy } = entry;
  const { id, title } = source;
  if (decision) {
    return (
      <div className="row">
        <Badge icon={Check}>{decision.label}</Badge>
        {decision.undo && (
          <Button
            variant="quiet"
            icon={Undo2}
            aria-label={`Undo for ${title}`}
            isDisabled={isBusy}
            onPress={pressing(() => queue.undo([id]))}
          >
            Undo
          </Button>
        )}
      </div>
    );
  }
  return (
    <div className="row">
      <Button
        icon={Check}
        aria-label={`Accept ${title}`}
        isDisabled={isBusy}
        onPress={pressing(() => queue.accept([id]))}
      >
        Accept
      </Button>
      <LinkButton to={reviewPath(source.id)} state={FROM_HELD} variant="quiet">
        Review
      </LinkButton>
      <Button
        variant="quiet"
        icon={Trash2}
        aria-label={`Delete ${title}`}
        isDisabled={isBusy}
        onPress={pressing(() => queue.delete([id]))}
      />
    </div>
  );
}

export function heldColumns(queue: Queue, selectAll: ReactNode): Column<HeldEntry>[] {
  return [
    {
      header: 'Select',
      headerContent: selectAll,
      width: 36,
      cell: (entry) => (
        <RowBox
          name={entry.source.title}
          isSelected={entry.isSelected ?? false}
          isDisabled={!isOpen(entry)}
          onChange={(isSelected) => queue.select([entry.source.id], isSelected)}
        />
      ),
    },
    { header: 'Source', cell: (entry) => <SourceCell entry={entry} /> },
    { header: 'What was read', cell: (entry) => <ReadCell entry={entry} queue={queue} /> },
    actionsColumn(244, (entry) => <ActionsCell entry={entry} queue={queue} />),
  ];
}
