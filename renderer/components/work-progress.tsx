import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import type { WorkCount } from '../../src/tracker/runtime/progress.ts';
import { api, unwrap } from '../api/client.ts';
import { formatBytes, formatNumber } from '../../src/text/format-number.ts';
import { Progress } from './progress.tsx';

const POLL_MILLISECONDS = 250;
const workRoute = api.work[':name'];

/** For the `work` of one request. `randomUUID` is missing where the screens are served over plain HTTP. */
export function newWorkName(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

function cancel(name: string): Promise<unknown> {
  return unwrap(workRoute.$delete({ param: { name } }));
}

function describe({ unit, done, total }: WorkCount): string {
  return unit === 'bytes'
    ? `${formatBytes(done)} of ${formatBytes(total)}`
    : `${formatNumber(done)} of ${formatNumber(total)} ${unit}`;
}

interface WorkProgressProps {
  name: string;
  label: string;
  /** Leave out in a dialog whose own Cancel closes it. */
  hasCancel?: boolean;
}

/** Follows a long request. Work that is no longer shown is cancelled, so none goes on unseen. */
export function WorkProgress({ name, label, hasCancel }: WorkProgressProps): ReactNode {
  const [isCancelling, setCancelling] = useState(false);
  const { data: count } = useQuery({
    queryKey: ['work', name, isCancelling],
    // Cancelling is repeated, since it may overtake the request that it is meant for.
    queryFn: () =>
      isCancelling ? cancel(name).then(() => null) : unwrap(workRoute.$get({ param: { name } })),
    refetchInterval: POLL_MILLISECONDS,
    gcTime: 0,
  });
  // If Tidemark does not answer, the work has stopped with it.
  useEffect(() => () => void cancel(name).catch(() => {}), [name]);
  return (
    <Progress
      label={isCancelling ? 'Cancelling…' : `${label}… ${count ? describe(count) : ''}`}
      value={count?.done}
      max={count?.total}
      onCancel={hasCancel ? () => setCancelling(true) : undefined}
    />
  );
}
