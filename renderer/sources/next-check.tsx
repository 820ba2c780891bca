import type { ReactNode } from 'react';
import type { Source } from '../api/queries.ts';
import { useNow } from '../api/status.ts';
import { RelativeTime } from '../components/relative-time.tsx';
import { MINUTE } from '../format/time.ts';

export function NextCheck({ source: { paused, dueAt, awaitedAt } }: { source: Source }): ReactNode {
  const now = useNow();
  if (paused) return <span className="muted">paused</span>;
  if (awaitedAt !== null) return 'awaits your browser';
  return dueAt < now + MINUTE ? 'any moment' : <RelativeTime at={dueAt} />;
}
