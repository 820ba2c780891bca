import { Boxes, Check, Target } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { AddResult } from '../../../src/tracker/sources/add-result.ts';
import { AddToBuildDialog } from '../../builds/add-to-build.tsx';
import { Badge } from '../../components/badge.tsx';
import { Button, LinkButton } from '../../components/button.tsx';
import { Item } from '../../components/item-list.tsx';
import { Notice } from '../../components/notice.tsx';
import { formatCount } from '../../../src/text/format-number.ts';
import { HealthBadge } from '../../checks/health.tsx';
import { shortAddress } from '../wording.ts';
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

/** Several products that were added together are often the parts of something. */
export function BuildSuggestion({ results }: { results: AddResult[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  // A product is not there to be a part until it has a price.
  const priced = results.filter(isTracked).filter(({ status }) => status !== 'held');
  const productIds = [...new Set(priced.flatMap(({ productId }) => productId ?? []))];
  if (productIds.length < 2) return null;
  return (
    <>
      <Notice
        tone="accent"
        icon={Boxes}
        actions={<Button onPress={() => setOpen(true)}>Add to a build…</Button>}
      >
        Buying these {formatCount(productIds.length, 'product')} together? A build adds them up, and finds the
        cheapest way to order them.
      </Notice>
      {isOpen && <AddToBuildDialog productIds={productIds} onClose={() => setOpen(false)} />}
    </>
  );
}
