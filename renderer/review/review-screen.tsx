import { useQuery } from '@tanstack/react-query';
import { Check, CircleCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { RepairResult } from '../../src/tracker/review/repair.ts';
import type { Review } from '../../src/tracker/review/review.ts';
import { useAction } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import { Button, LinkButton } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Notice } from '../components/notice.tsx';
import { Panel, Screen } from '../components/screen.tsx';
import { showToast } from '../components/toast.tsx';
import { formatCount } from '../format/numbers.ts';
import { formatDateTime } from '../format/time.ts';
import { fieldLabel } from '../page-view/fields.ts';
import { FoundRecords } from '../page-view/found-records.tsx';
import { PageOutline } from '../page-view/page-outline.tsx';
import { type Picked, PickingPanel } from '../page-view/picking-panel.tsx';
import { healthOf, wasRead } from '../sources/health.tsx';
import { formatRecords } from '../sources/wording.ts';

const routes = api.sources[':id'];

/** Makes a repair and goes back to its source; if the page still cannot be read, it stays and says why. */
function useRepair(
  id: number,
  request: () => Promise<RepairResult>,
): { run: () => void; isPending: boolean } {
  const [, navigate] = useLocation();
  const { mutate, isPending } = useAction(async () => {
    const result = await request();
    if (!wasRead(result)) return showToast(result.reason ?? 'The page still cannot be read.');
    const healed =
      result.healed.length > 0 ? `, and ${formatCount(result.healed.length, 'check')} filled in` : '';
    showToast(`The page is read again${healed}.`);
    navigate(`/sources/${id}`);
  });
  return { run: () => mutate(), isPending };
}

function Trouble({ review: { source, latest } }: { review: Review }): ReactNode {
  const [, navigate] = useLocation();
  const ignore = useAction(async () => {
    await unwrap(routes.ignore.$post(withId(source.id)));
    showToast('Ignored. The warning ends by itself if the page recovers.');
    navigate(`/sources/${source.id}`);
  });
  const { label, tone } = healthOf(latest);
  return (
    <Notice tone={tone} title={label} actions={<Button onPress={() => ignore.mutate()}>Ignore</Button>}>
      {latest.reason}
    </Notice>
  );
}

function Proposal({ review: { source, proposal } }: { review: Review }): ReactNode {
  const accept = useRepair(source.id, () => unwrap(routes.accept.$post({ ...withId(source.id), query: {} })));
  if (!proposal) return null;
  const button = (
    <Button variant="primary" icon={Check} isPending={accept.isPending} onPress={accept.run}>
      Accept
    </Button>
  );
  return (
    <Panel
      title={`Best guess: ${formatRecords(proposal.recordCount, source.kind)}, not recorded`}
      actions={button}
      flush
    >
      <FoundRecords kind={source.kind} records={proposal.records} />
    </Panel>
  );
}

/** A pick rewrites history since the break, so it waits for a second press. */
function Picks({ id, picks, onDiscard }: { id: number; picks: Picked[]; onDiscard: () => void }): ReactNode {
  const fields = Object.fromEntries(picks.map(({ field, hint }) => [field, hint]));
  const teach = useRepair(id, () =>
    unwrap(routes.teach.$post({ ...withId(id), query: {}, json: { fields } })),
  );
  if (picks.length === 0) return null;
  const actions = (
    <>
      <Button onPress={onDiscard}>Discard</Button>
      <Button variant="primary" isPending={teach.isPending} onPress={teach.run}>
        Use my pick
      </Button>
    </>
  );
  return (
    <Notice
      tone="accent"
      title={picks.map(({ field, text }) => `${fieldLabel(field)}: ${text}`).join(' · ')}
      actions={actions}
    >
      The snapshots since the break are read again this way, and so is every later check.
    </Notice>
  );
}

function Comparison({ review }: { review: Review }): ReactNode {
  const { source, latest, lastGood, differences } = review;
  const [picks, setPicks] = useState<Picked[]>([]);
  return (
    <>
      <Trouble review={review} />
      {picks.length === 0 && <Proposal review={review} />}
      <Picks id={source.id} picks={picks} onDiscard={() => setPicks([])} />
      <div className="side-by-side">
        {lastGood && (
          <Panel title={`Last read, ${formatDateTime(lastGood.at)}`} flush>
            <PageOutline page={{ checkId: lastGood.id }} label="Text of the last good snapshot" />
          </Panel>
        )}
        <PickingPanel
          title={`Latest, ${formatDateTime(latest.at)}`}
          page={{ checkId: latest.id }}
          kind={source.kind}
          onPicked={(picked) => setPicks([...picks.filter(({ field }) => field !== picked.field), picked])}
        />
      </div>
      {differences.length > 0 && (
        <Panel title="What changed in the page" flush>
          <ItemList>
            {differences.map((difference, index) => (
              <Item key={index}>{difference}</Item>
            ))}
          </ItemList>
        </Panel>
      )}
    </>
  );
}

export function ReviewScreen({ id }: { id: number }): ReactNode {
  const query = useQuery({ queryKey: ['review', id], queryFn: () => unwrap(routes.review.$get(withId(id))) });
  const back = <LinkButton to={`/sources/${id}`}>Show the source</LinkButton>;
  return (
    <Loaded query={query}>
      {(review) => (
        <Screen
          title="Review"
          parent={{
            to: `/sources/${id}`,
            label: (
              <>
                <bdi>{review.source.title}</bdi> at <bdi>{review.source.site}</bdi>
              </>
            ),
          }}
        >
          {wasRead(review.latest) ? (
            <EmptyState icon={CircleCheck} title="Nothing to review" action={back}>
              The latest page was read well.
            </EmptyState>
          ) : (
            <Comparison review={review} />
          )}
        </Screen>
      )}
    </Loaded>
  );
}
