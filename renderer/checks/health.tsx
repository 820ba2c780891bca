import { Check, Pause, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CheckStatus } from '../../src/store/check-status.ts';
import type { Source } from '../api/queries.ts';
import { Badge } from '../components/badge.tsx';
import { STATUSES } from '../sources/wording.ts';

interface CheckState {
  status: CheckStatus;
  reason?: string | null;
  /** Sources have this and checks do not. It is false for a list that only reached its limit of pages. */
  isTroubled?: boolean;
}

export function wasRead({ status }: CheckState): boolean {
  return status === 'ok' || status === 'repaired';
}

/** A check that went well gives a reason only when some of its pages were missed. */
export function hasWarning(check: CheckState): boolean {
  return check.isTroubled || !wasRead(check) || (check.status === 'ok' && Boolean(check.reason));
}

/** Whether there is a page to look at, in which the user could find the values. */
export function canReview({ status }: CheckState): boolean {
  return status === 'broken' || status === 'held' || status === 'empty';
}

export function healthOf(check: CheckState): (typeof STATUSES)[CheckStatus] {
  const isPartial = wasRead(check) && hasWarning(check);
  const health = isPartial ? ({ label: 'Partly read', tone: 'warning' } as const) : STATUSES[check.status];
  return hasWarning(check) && check.isTroubled === false ? { ...health, tone: 'neutral' } : health;
}

export function HealthBadge({ of }: { of: CheckState & Partial<Pick<Source, 'paused'>> }): ReactNode {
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
