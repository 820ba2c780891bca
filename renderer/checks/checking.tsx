import { useMutation, type UseMutationResult, useMutationState } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CheckResult } from '../../src/tracker/checks/result.ts';
import { ACTION, useAction } from '../api/action.ts';
import { api, unwrap } from '../api/client.ts';
import type { Source } from '../api/queries.ts';
import { useStatus } from '../api/status.ts';
import { Progress } from '../components/progress.tsx';
import { showToast } from '../components/toast.tsx';
import { formatCount } from '../../src/text/format-number.ts';
import { hasWarning, wasRead } from './health.tsx';

const CHECKING = ['checking'];

/** Cancelling stops every check that the user started, wherever on the screens. */
let timesCancelled = 0;

export function activeIds(sources: Source[]): number[] {
  return sources.filter(({ paused }) => !paused).map(({ id }) => id);
}

export function checkSources(ids: number[]): Promise<CheckResult[]> {
  return unwrap(api.sources.check.$post({ json: { ids } }));
}

function summaryOf(results: CheckResult[]): string {
  const only = results.length === 1 ? results[0] : undefined;
  if (only) return wasRead(only) ? `Checked ${only.title}.` : (only.reason ?? 'The page could not be read.');
  const warnings = results.filter(hasWarning).length;
  const checked = `Checked ${formatCount(results.length, 'source')}`;
  return warnings > 0 ? `${checked}, with ${formatCount(warnings, 'warning')}.` : `${checked}.`;
}

async function checkAndTell(ids: number[]): Promise<void> {
  const before = timesCancelled;
  const results = await checkSources(ids);
  showToast(
    timesCancelled > before ? 'Cancelled. The checks that had finished are kept.' : summaryOf(results),
  );
}

/** Checks sources now. `CheckProgress` shows it on every screen, and a toast tells how it went. */
export function useChecking(): UseMutationResult<void, Error, number[]> {
  return useMutation({ ...ACTION, mutationKey: CHECKING, mutationFn: checkAndTell });
}

export function CheckProgress(): ReactNode {
  const { checking } = useStatus();
  const asked = useMutationState({
    filters: { mutationKey: CHECKING, status: 'pending' },
    select: ({ state }) => state.variables as number[],
  });
  const cancel = useAction(() => {
    timesCancelled++;
    return unwrap(api.sources.cancel.$post());
  });
  const total = new Set(asked.flat()).size;
  if (total === 0) return null;
  // The status comes a little later than the checks begin, and counts scheduled ones too.
  const done = checking > 0 && checking < total ? total - checking : undefined;
  return (
    <div className="check-progress">
      <Progress
        label={done ? `Checked ${done} of ${total}…` : `Checking ${formatCount(total, 'source')}…`}
        value={done}
        max={total}
        onCancel={() => cancel.mutate()}
      />
    </div>
  );
}
