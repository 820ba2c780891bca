import { useQuery } from '@tanstack/react-query';
import { hc } from 'hono/client';
import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Sample } from '../../src/api/sample.ts';
import { useAction } from '../api/action.ts';
import { SAMPLE_PATH, unwrap } from '../api/client.ts';
import { Button } from '../components/button.tsx';
import { Notice } from '../components/notice.tsx';
import { Progress } from '../components/progress.tsx';

const POLL_MILLISECONDS = 250;

/** Its routes stand beside every workspace's API, so they have a client of their own. */
const sample = hc<Sample['routes']>(new URL('api/sample', document.baseURI).href).index;

function SampleProgress(): ReactNode {
  const cancel = useAction(() => unwrap(sample.$delete()));
  const { data } = useQuery({
    queryKey: ['sample'],
    queryFn: () => unwrap(sample.$get()),
    refetchInterval: POLL_MILLISECONDS,
    gcTime: 0,
  });
  return (
    <Progress
      label="Tracking the sample shops through four months…"
      value={data?.progress || undefined}
      onCancel={() => cancel.mutate()}
    />
  );
}

export function SampleSuggestion(): ReactNode {
  const open = useAction(async () => {
    const { isReady } = await unwrap(sample.$post());
    if (isReady) location.assign(SAMPLE_PATH);
  });
  if (open.isPending) return <SampleProgress />;
  return (
    <Notice
      tone="neutral"
      icon={FlaskConical}
      title="Just looking?"
      actions={<Button onPress={() => open.mutate()}>Try sample data</Button>}
    >
      See months of history from invented shops, kept apart from your own data.
    </Notice>
  );
}
