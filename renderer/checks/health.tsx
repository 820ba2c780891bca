import { Check, Pause, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CheckStatus } from '../../src/store/check-status.ts';
import type { Source } from '../api/queries.ts';
import { Badge } from '../components/badge.tsx';
import { STATUSES } from '../sources/wording.ts';

interface Outcome {
  status: CheckStatus;
  reason?: string | null;
  /** Only a source says this. A list that met its limit is in no trouble. */
  isTroubled?: boolean;
}

export function wasRead({ status }: Outcome): boolean {
  return status === 'ok' || status === 'repaired';
}

/** A check that went well gives a reason only when some of its pages were missed. */
export function hasWarning(outcome: Outcome): boolean {
  return outcome.isTroubled || !wasRead(outcome) || (outcome.status === 'ok' && Boolean(outcome.reason));
}

/** Whether there is a page to look at, in which the user could find the values. */
export function canReview({ status }: Outcome): boolean {
  return status === 'broken' || status === 'held' || status === 'empty';
}

export function healthOf(outcome: Outcome): (typeof STATUSES)[CheckStatus] {
  const isPartial = wasRead(outcome) && hasWarning(outcome);
  const health = isPartial ? ({ label: 'Partly read', tone: 'warning' } as const) : STATUSES[outcome.status];
  return hasWarning(outcome) && outcome.isTroubled === false ? { ...health, tone: 'neutral' } : health;
}

export function HealthBadge({ of }: { of: Outcome & Partial<Pick<Source, 'paused'>> }): ReactNode {
  const { label, tone } = healthOf(of);
  if (of.paused && !hasWarning(of)) return <Badge icon={Pause}>Paused</Badge>;
  // A column of green badges would drown the few that need the user.
  if (label === STATUSES.ok.label)
    return (
      <span className="muted">
        <Check /> {label}
      </span>
    );
  return (
    <Badge tone={tone} icon={hasWarning(of) && tone !== 'neutral' ? TriangleAlert : undefined}>
      {label}
    </Badge>
  );
}
