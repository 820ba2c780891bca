import type { CheckStatus } from '../../store/check-status.ts';
import type { Source } from '../../store/sources.ts';

export interface CheckResult {
  id: number;
  url: string;
  title: string;
  status: CheckStatus;
  reason?: string;
  recordCount: number;
}

export function resultOf({ id, url, title, status, reason, recordCount }: Source): CheckResult {
  return { id, url, title, status, reason: reason ?? undefined, recordCount };
}
