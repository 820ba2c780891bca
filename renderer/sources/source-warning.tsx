import type { ReactNode } from 'react';
import type { CheckStatus } from '../../src/store/check-status.ts';
import { type Source, useSources } from '../api/queries.ts';
import { LinkButton } from '../components/button.tsx';
import { Notice } from '../components/notice.tsx';
import { checkSources } from '../checks/checking.tsx';
import { canReview, hasWarning, healthOf } from '../checks/health.tsx';
import { reviewPath } from '../review/paths.ts';
import { LogInButton } from './log-in-button.tsx';
import { CheckNowButton } from './source-actions.tsx';

const NEXT_STEPS: Partial<Record<CheckStatus, string>> = {
  broken: 'Nothing is recorded until it can be read again.',
  ok: 'Whatever was not seen shows as not checked.',
  empty: 'Tidemark keeps checking.',
  blocked: 'Tidemark keeps trying; checking less often may help.',
  failed: 'Tidemark keeps trying; if the page has moved, change its address.',
};

/** What is wrong with a source, and the way to put it right. `name` is needed away from its own screen. */
export function SourceWarning({ source, name }: { source: Source; name?: ReactNode }): ReactNode {
  if (!hasWarning(source)) return null;
  const { label, tone } = healthOf(source);
  // When the user's browser failed to load the page, the reason already gives the next step.
  const isUnloaded = source.status === 'blocked' || source.status === 'failed';
  const hasNoStep = (source.userBrowser && isUnloaded) || (source.kind === 'guide' && source.status === 'ok');
  const action = (
    <>
      {source.status === 'blocked' && !source.userBrowser && (
        <LogInButton url={source.url} retry={() => checkSources([source.id])} />
      )}
      {canReview(source) && <LinkButton to={reviewPath(source.id)}>Review</LinkButton>}
      {!canReview(source) && name && <CheckNowButton source={source} />}
    </>
  );
  return (
    <Notice
      tone={tone}
      title={
        name ? (
          <>
            {label}: {name}
          </>
        ) : (
          label
        )
      }
      actions={action}
    >
      {source.reason} {!hasNoStep && NEXT_STEPS[source.status]}
    </Notice>
  );
}

/** The warnings of some sources, each named by its site. */
export function SourceWarnings({ ids }: { ids: number[] }): ReactNode {
  const sources = useSources().data?.filter(({ id }) => ids.includes(id));
  return sources?.map((source) => <SourceWarning key={source.id} source={source} name={source.site} />);
}
