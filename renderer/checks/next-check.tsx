import type { ReactNode } from 'react';
import { MINUTE } from '../../src/time-units.ts';
import type { Source } from '../api/queries.ts';
import { useNow } from '../api/status.ts';
import { RelativeTime } from '../components/relative-time.tsx';

export function NextCheck({ source: { paused, dueAt, awaitedAt } }: { source: Source }): ReactNode {
  const now = useNow();
  if (paused) return <span className="muted">paused</span>;
  if (awaitedAt !== null) return 'awaits your browser';
  return dueAt < now + MINUTE ? 'any moment' : <RelativeTime at={dueAt} />;
}
