import { Check, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { shortAddress } from '../../../src/text/format-address.ts';
import type { AddResult } from '../../../src/tracker/sources/add-result.ts';
import { Badge } from '../../components/badge.tsx';
import { LinkButton } from '../../components/button.tsx';
import { Item } from '../../components/item-list.tsx';
import { HealthBadge } from '../../checks/health.tsx';
import { describeTarget, isTracked, routeTo, type Tracked } from './tracked.ts';

function TrackedBadge({ tracked }: { tracked: Tracked }): ReactNode {
  if (tracked.status === 'held') return <HealthBadge of={tracked} />;
  const known = tracked.isBroughtBack ? 'Back, with its history' : 'Already tracked';
  return (
    <Badge tone="good" icon={Check}>
      {tracked.alreadyTracked ? known : 'Tracked'}
    </Badge>
  );
}

/** A shop that joined the product later may have met its target. */
export function withLatestTarget(result: AddResult, all: AddResult[]): AddResult {
  if (!isTracked(result) || !result.target) return result;
  const { productId, target } = result;
  const latest = all
    .filter(isTracked)
    .findLast((other) => other.productId === productId && other.target?.amount === target.amount);
  return { ...result, target: latest?.target };
}

/** What came of tracking a page, or one of its variants. */
export function AddResultItem({ result }: { result: AddResult }): ReactNode {
  const address = <span className="truncate muted small">{shortAddress(result.url)}</span>;
  if (!isTracked(result)) {
    return (
      <Item actions={<Badge tone="danger">Not tracked</Badge>}>
        {result.reason}
        {address}
      </Item>
    );
  }
  const { title, joined, target } = result;
  const actions = (
    <>
      {target?.isMet && (
        <Badge tone="accent" icon={Target}>
          Target met
        </Badge>
      )}
      <TrackedBadge tracked={result} />
      <LinkButton to={routeTo(result)} variant="quiet">
        Open
      </LinkButton>
    </>
  );
  return (
    <Item actions={actions}>
      <bdi>{title}</bdi>
      {address}
      {joined && (
        <p className="small">
          Joined <bdi>{joined.name}</bdi>.
        </p>
      )}
      {target && <p className="small">{describeTarget(target)}</p>}
    </Item>
  );
}
