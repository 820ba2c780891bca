import { ArrowDown, ArrowUp, Check, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Listing } from '../api/queries.ts';
import { GAP_STYLES } from '../chart/gap-styles.ts';
import type { GapKind } from '../chart/spans.ts';
import { Badge } from '../components/badge.tsx';
import { Notice } from '../components/notice.tsx';
import { formatMoney, formatPercent } from '../../src/text/format-number.ts';
import { formatDate } from '../../src/text/format-time.ts';
import { ADVICE_HEADLINES } from './wording.ts';

/** Why there is no current price. */
export function GapBadge({ gap }: { gap: GapKind }): ReactNode {
  return <Badge tone={gap === 'broken' ? 'danger' : 'neutral'}>{GAP_STYLES[gap].label}</Badge>;
}

export function PriceChangeBadge({
  listing: { change, currency },
}: {
  listing: Pick<Listing, 'change' | 'currency'>;
}): ReactNode {
  if (!change) return null;
  const isDrop = change.share < 0;
  return (
    <span title={`From ${formatMoney(change.from, currency)} on ${formatDate(change.at)}`}>
      <Badge tone={isDrop ? 'good' : 'neutral'} icon={isDrop ? ArrowDown : ArrowUp}>
        <span className="visually-hidden">{isDrop ? 'Down' : 'Up'} </span>
        {formatPercent(Math.abs(change.share))}
      </Badge>
    </span>
  );
}

export function UnitPrice({
  listing: { unitPrice, currency },
}: {
  listing: Pick<Listing, 'unitPrice' | 'currency'>;
}): ReactNode {
  return (
    unitPrice && (
      <span className="numeric">
        {formatMoney(unitPrice.amount, currency)}
        <span className="muted small">/{unitPrice.unit}</span>
      </span>
    )
  );
}

export function ListingTags({ tags }: Pick<Listing, 'tags'>): ReactNode {
  return tags.map((tag) => (
    <bdi key={tag} className="listing-tag">
      {tag}
    </bdi>
  ));
}

const VERDICTS = {
  buy: { label: 'Buy', tone: 'good', icon: Check },
  wait: { label: 'Wait', tone: 'accent', icon: Hourglass },
  unknown: { label: '', tone: 'neutral', icon: undefined },
} as const;

export function AdviceBadge({ advice }: Pick<Listing, 'advice'>): ReactNode {
  const { label, tone, icon } = VERDICTS[advice.verdict];
  return (
    label && (
      <span title={advice.reason}>
        <Badge tone={tone} icon={icon}>
          {label}
        </Badge>
      </span>
    )
  );
}

export function AdviceNotice({ advice }: Pick<Listing, 'advice'>): ReactNode {
  const { tone, icon } = VERDICTS[advice.verdict];
  return (
    <Notice tone={tone} icon={icon} title={ADVICE_HEADLINES[advice.verdict]}>
      {advice.reason}
    </Notice>
  );
}
