import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { shortAddress } from '../../../src/text/format-address.ts';
import type { AddResult } from '../../../src/tracker/sources/add-result.ts';
import type { Preview } from '../../../src/tracker/sources/preview.ts';
import { useAction } from '../../api/action.ts';
import { queryClient, REQUESTS_AT_ONCE } from '../../api/client.ts';
import { BuildSuggestion } from '../../builds/build-suggestion.tsx';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { ItemList } from '../../components/item-list.tsx';
import { Progress } from '../../components/progress.tsx';
import { Panel } from '../../components/screen.tsx';
import { formatCount, formatNumber } from '../../../src/text/format-number.ts';
import { HeldNotice } from '../../review/held-notice.tsx';
import { AddressPreview } from './address-preview.tsx';
import { PastedItem } from './pasted-item.tsx';
import { canTrack, previewQuery } from './preview.ts';
import { AddResultItem, withLatestTarget } from './add-result.tsx';
import { isInDoubt, type Pasted, relate, type Related } from './pasted.ts';
import { trackVariants } from './tracked.ts';
import { inputOf, type TrackChoices } from './track-choices.ts';

/** Previews the addresses in order, a few at a time. */
function usePreviews(urls: string[], isStopped: boolean): UseQueryResult<Preview>[] {
  const isSettled = (url: string): boolean =>
    (queryClient.getQueryState(previewQuery({ url }).queryKey)?.status ?? 'pending') !== 'pending';
  const next = new Set(urls.filter((url) => !isSettled(url)).slice(0, REQUESTS_AT_ONCE));
  return useQueries({
    queries: urls.map((url) => ({ ...previewQuery({ url }), enabled: !isStopped && next.has(url) })),
  });
}

type Settle = (url: string, outcome: AddResult[] | Error) => void;

/** Tracks previewed pages one after another. `progress` is there to be shown while it does. */
function useTrackAll(settle: Settle): {
  start: (pages: Related[]) => void;
  progress: ReactNode;
} {
  const isCancelled = useRef(false);
  const [done, setDone] = useState(0);
  const {
    mutate,
    isPending,
    variables = [],
  } = useAction(async (pages: Related[]) => {
    isCancelled.current = false;
    for (const [index, { url, preview, choices, alike }] of pages.entries()) {
      if (isCancelled.current) return;
      setDone(index);
      const input = {
        url,
        kind: preview.reading.kind,
        ...inputOf(preview, choices, alike),
      };
      settle(url, await trackVariants(input).catch((error: Error) => error));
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
  const [outcomes, setOutcomes] = useState(new Map<string, AddResult[] | Error>());
  const [said, setSaid] = useState(new Map<string, TrackChoices>());
  const [opened, setOpened] = useState<string>();
  const settle: Settle = (url, outcome) => setOutcomes((known) => new Map(known).set(url, outcome));
  const trackAll = useTrackAll(settle);

  const change = (url: string, choices: TrackChoices): void => {
    setSaid(new Map(said).set(url, choices));
    // What was changed may be what failed, as a mistyped target.
    setOutcomes(
      (known) => new Map([...known].filter(([each, outcome]) => each !== url || !(outcome instanceof Error))),
    );
  };

  const found = urls.flatMap((url, index): Pasted[] => {
    const preview = queries[index]?.data;
    return preview && canTrack(preview) ? [{ url, preview, choices: said.get(url) ?? {} }] : [];
  });
  const turnOf = (page: Pasted): number =>
    Array.isArray(outcomes.get(page.url)) ? 0 : isInDoubt(page) ? 2 : 1;
  const inTurn = found.toSorted((one, other) => turnOf(one) - turnOf(other));
  const pages = new Map(relate(inTurn).map((page) => [page.url, page]));
  const alikeWith = (choices: TrackChoices): string[] =>
    relate(inTurn.map((page) => (page.url === opened ? { ...page, choices } : page))).find(
      ({ url }) => url === opened,
    )?.alike ?? [];
  const { ready = [], unsure = [] } = Object.groupBy(
    pages.values().filter(({ url }) => !outcomes.has(url)),
    (page) => (isInDoubt(page) ? 'unsure' : 'ready'),
  );
  const results = urls
    .map((url) => outcomes.get(url))
    .flatMap((outcome) => (Array.isArray(outcome) ? outcome : []));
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
      {!trackAll.progress && <BuildSuggestion results={results} />}
      <Panel title={formatCount(urls.length, 'page')} actions={actions} flush>
        <ItemList>
          {urls.map((url, index) => {
            const outcome = outcomes.get(url);
            if (Array.isArray(outcome))
              return outcome.map((result, at) => (
                <AddResultItem key={`${at} ${url}`} result={withLatestTarget(result, results)} />
              ));
            return (
              <PastedItem
                key={url}
                url={url}
                query={queries[index]!}
                page={pages.get(url)}
                failure={outcome}
                onChange={(choices) => change(url, choices)}
                onOpen={() => setOpened(url)}
              />
            );
          })}
        </ItemList>
        {opened && (
          <Dialog title={shortAddress(opened)} wide onClose={() => setOpened(undefined)}>
            <AddressPreview
              url={opened}
              among={pages.has(opened) ? { choices: pages.get(opened)!.choices, alikeWith } : undefined}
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
