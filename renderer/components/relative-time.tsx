import type { ReactNode } from 'react';
import { useNow } from '../api/status.ts';
import { formatDateTime, formatRelative } from '../../src/text/format-time.ts';

/** "3 hours ago", with the exact time on hover. */
export function RelativeTime({ at }: { at: number }): ReactNode {
  return (
    <time className="numeric" dateTime={new Date(at).toISOString()} title={formatDateTime(at)}>
      {formatRelative(at, useNow())}
    </time>
  );
}
