import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { Check, Plus } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { Preview } from '../../src/tracker/sources/preview.ts';
import { useAction } from '../api/action.ts';
import { queryClient } from '../api/client.ts';
import { Badge } from '../components/badge.tsx';
import { Button, LinkButton } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Progress } from '../components/progress.tsx';
import { Panel } from '../components/screen.tsx';
import { formatCount, formatMoney, formatNumber } from '../format/numbers.ts';
import { HeldNotice } from '../held/held-notice.tsx';
import { HealthBadge } from '../sources/health.tsx';
import { formatRecords, KINDS, shortAddress } from '../sources/wording.ts';
import { Candidate } from './candidate.tsx';
import { isUnsure, previewQuery } from './preview.ts';
import { track, type Tracked } from './tracked.ts';

/** A browser keeps six connections to a host, and the rest of the app needs some. */
const PREVIEWS_AT_ONCE = 3;

function summaryOf({ reading, recordCount }: Preview): ReactNode {
  if (reading.kind !== 'price')
    return `${KINDS[reading.kind].label} with ${formatRecords(recordCount, reading.kind)}`;
  const { name, amount, currency } = reading.records[0] ?? {};
  return (
    <>
      <bdi>{name}</bdi>
      {name && ' · '}
      {amount ? formatMoney(amount, currency ?? null) : 'No price'}
    </>
  );
}

function TrackedBadge({ tracked }: { tracked: Tracked }): ReactNode {
  if (tracked.status === 'held') return <HealthBadge of={tracked} />;
  const known = tracked.isBroughtBack ? 'Back, with its history' : 'Already tracked';
  return (
    <Badge tone="good" icon={Check}>
      {tracked.alreadyTracked ? known : 'Tracked'}
    </Badge>
  );
}

interface EntryProps {
  url: string;
  query: UseQueryResult<Preview>;
  outcome: Tracked | Error | undefined;
  onOpen: () => void;
}

function Entry({ url, query: { data: preview, error, isFetching }, outcome, onOpen }: EntryProps): ReactNode {
  const unread = isFetching ? 'Reading the page…' : 'Not read yet';
  const failure = outcome instanceof Error ? outcome : error;
  const tracked = outcome instanceof Error ? undefined : outcome;
  const problem = failure?.message ?? (preview?.recordCount === 0 ? preview.reading.reason : undefined);
  const actions = tracked ? (
    <>
      <TrackedBadge tracked={tracked} />
      <LinkButton to={`/sources/${tracked.id}`} variant="quiet">
        Open
      </LinkButton>
    </>
  ) : (
    <>
      {problem && <Badge tone="danger">Not tracked</Badge>}
      {preview && isUnsure(preview) && <Badge tone="warning">Unsure</Badge>}
      {preview && <Button onPress={onOpen}>Look closer</Button>}
    </>
  );
  return (
    <Item actions={actions}>
      <bdi>{tracked?.title ?? problem ?? (preview ? summaryOf(preview) : unread)}</bdi>
      <span className="truncate muted small">{shortAddress(url)}</span>
    </Item>
  );
}

/** Previews the addresses in order, a few at a time. */
function usePreviews(urls: string[], isStopped: boolean): UseQueryResult<Preview>[] {
  const isSettled = (url: string): boolean =>
    (queryClient.getQueryState(previewQuery({ url }).queryKey)?.status ?? 'pending') !== 'pending';
  const next = new Set(urls.filter((url) => !isSettled(url)).slice(0, PREVIEWS_AT_ONCE));
  return useQueries({
    queries: urls.map((url) => ({ ...previewQuery({ url }), enabled: !isStopped && next.has(url) })),
  });
}

type Settle = (url: string, outcome: Tracked | Error) => void;

/** Tracks previewed pages one after another. `progress` is there to be shown while it does. */
function useTrackAll(settle: Settle): {
  start: (previews: [string, Preview][]) => void;
  progress: ReactNode;
} {
  const isCancelled = useRef(false);
  const [done, setDone] = useState(0);
  const {
    mutate,
    isPending,
    variables = [],
  } = useAction(async (previews: [string, Preview][]) => {
    isCancelled.current = false;
    for (const [index, [url, preview]] of previews.entries()) {
      if (isCancelled.current) return;
      setDone(index);
      const input = { url: preview.template ?? url, kind: preview.reading.kind };
      settle(url, await track(input).catch((error: Error) => error));
    }
  });
  const progress = isPending && (
    <Progress
      label={`Tracked ${done} of ${variables.length}…`}
      value={done}
      max={variables.length}
      onCancel={() => (isCancelled.current = true)}
    />
  );
  return { start: mutate, progress };
}

/** Many addresses. One press tracks those that Tidemark is sure of; the others each need a look, now or later. */
export function Batch({ urls }: { urls: string[] }): ReactNode {
  const [isStopped, setStopped] = useState(false);
  const queries = usePreviews(urls, isStopped);
  const [outcomes, setOutcomes] = useState(new Map<string, Tracked | Error>());
  const [opened, setOpened] = useState<string>();
  const settle: Settle = (url, outcome) => setOutcomes((known) => new Map(known).set(url, outcome));
  const trackAll = useTrackAll(settle);

  const found = urls.flatMap((url, index): [string, Preview][] => {
    const preview = queries[index]?.data;
    return preview && preview.recordCount > 0 && !outcomes.has(url) ? [[url, preview]] : [];
  });
  const { ready = [], unsure = [] } = Object.groupBy(found, ([, preview]) =>
    isUnsure(preview) ? 'unsure' : 'ready',
  );
  const read = queries.filter(({ isPending }) => !isPending).length;
  const reading = read < urls.length && !isStopped && (
    <Progress
      label={`Read ${read} of ${urls.length}…`}
      value={read}
      max={urls.length}
      onCancel={() => setStopped(true)}
    />
  );
  const actions = trackAll.progress || (
    <>
      {reading}
      {read < urls.length && isStopped && <Button onPress={() => setStopped(false)}>Read the rest</Button>}
      {unsure.length > 0 && (
        <Button onPress={() => trackAll.start(unsure)}>
          Add {formatNumber(unsure.length)} unsure, to confirm later
        </Button>
      )}
      {ready.length > 0 && (
        <Button variant="primary" icon={Plus} onPress={() => trackAll.start(ready)}>
          Track {formatCount(ready.length, 'page')}
        </Button>
      )}
    </>
  );

  return (
    <>
      <HeldNotice />
      <Panel title={formatCount(urls.length, 'page')} actions={actions} flush>
        <ItemList>
          {urls.map((url, index) => (
            <Entry
              key={url}
              url={url}
              query={queries[index]!}
              outcome={outcomes.get(url)}
              onOpen={() => setOpened(url)}
            />
          ))}
        </ItemList>
        {opened && (
          <Dialog title={shortAddress(opened)} wide onClose={() => setOpened(undefined)}>
            <Candidate
              url={opened}
              onTracked={(tracked) => {
                settle(opened, tracked);
                setOpened(undefined);
              }}
            />
          </Dialog>
        )}
      </Panel>
    </>
  );
}
