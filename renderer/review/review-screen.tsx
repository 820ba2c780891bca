import { useQuery } from '@tanstack/react-query';
import { Check, CircleCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { Review } from '../../src/tracker/review/review.ts';
import { showSeparately } from '../sources/add/tracked.ts';
import { offerUndo, useAction, useChange } from '../api/action.ts';
import { api, unwrap, withId } from '../api/client.ts';
import { Button, LinkButton } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { Failure } from '../components/failure.tsx';
import { ComboBox, Select } from '../components/fields.tsx';
import { Item, ItemList } from '../components/item-list.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Notice } from '../components/notice.tsx';
import { Panel, Screen } from '../components/screen.tsx';
import { showToast } from '../components/toast.tsx';
import { formatCount } from '../../src/text/format-number.ts';
import { formatDateTime } from '../../src/text/format-time.ts';
import { changeSource } from '../sources/requests.ts';
import { HELD_PATH, HELD_TITLE, useIsFromHeld } from './paths.ts';
import { fieldLabel, SETTABLE_FIELDS } from '../page-view/fields.ts';
import { FoundRecords } from '../page-view/found-records.tsx';
import { PageOutline } from '../page-view/page-outline.tsx';
import { type FieldPick, PickingPanel } from '../page-view/picking-panel.tsx';
import { currencyOptions } from '../rates/rates-dialog.tsx';
import { healthOf, wasRead } from '../checks/health.tsx';
import { formatRecords } from '../sources/wording.ts';
import { ZoneChoice } from '../sources/zone-choice.tsx';
import { repairByAccepting, askIfOtherProduct, repairByPicking, type Repair } from './repairs.ts';

const routes = api.sources[':id'];

/** A list's check may go well, and still hold some of its prices. */
function isSettled({ latest, proposal }: Review): boolean {
  return wasRead(latest) && !proposal;
}

/** Makes a repair and goes back to where the user came from; if the page still cannot be read, it stays and says why. */
function useRepair(
  { source }: Review,
  repair: Repair,
): { run: () => void; isPending: boolean; failure: ReactNode } {
  const [, navigate] = useLocation();
  const isFromHeld = useIsFromHeld();
  const make = async (isSameProduct: boolean): Promise<void> => {
    const { undo, ...result } = await repair(isSameProduct);
    if (!wasRead(result)) return offerUndo(result.reason ?? 'The page still cannot be read.', undo);
    const healed =
      result.healed.length > 0 ? `, and ${formatCount(result.healed.length, 'check')} filled in` : '';
    offerUndo(`The page is read again${healed}.`, undo);
    if (isFromHeld) history.back();
    else navigate(`/sources/${source.id}`);
  };
  const { mutate, isPending, error, reset } = useChange(() =>
    askIfOtherProduct(make, () => showSeparately(source)),
  );
  return { run: () => mutate(), isPending, failure: error && <Failure error={error} onAnswered={reset} /> };
}

function ReviewNotice({ review }: { review: Review }): ReactNode {
  const { source, latest } = review;
  const [, navigate] = useLocation();
  const ignore = useAction(async () => {
    await unwrap(routes.ignore.$post(withId(source.id)));
    showToast('Ignored. The warning ends by itself if the page recovers.');
    navigate(`/sources/${source.id}`);
  });
  if (isSettled(review)) {
    return (
      <Notice tone="good" title="The latest page was read well">
        What was read is marked below. If that is the wrong value, pick the right one.
      </Notice>
    );
  }
  const { label, tone } = healthOf(wasRead(latest) ? { status: 'held' } : latest);
  return (
    <Notice tone={tone} title={label} actions={<Button onPress={() => ignore.mutate()}>Ignore</Button>}>
      {latest.reason}
    </Notice>
  );
}

/** A zone that had to be guessed may be all that a guide is held for. */
function ZoneQuestion({ source: { id, timezone } }: Pick<Review, 'source'>): ReactNode {
  const change = useAction((zone: string) => changeSource(id, { timezone: zone }));
  return (
    <div className="row fields">
      <ZoneChoice zone={timezone} onChange={change.mutate} />
      <p className="muted">If the times look wrong, choose the zone that the page gives them in.</p>
    </div>
  );
}

/** A sign such as "$" may leave the currency open, and the guess may then be all that is wrong. */
function CurrencyQuestion({ review }: { review: Review }): ReactNode {
  const [currency, setCurrency] = useState<string>();
  const accept = useRepair(review, repairByAccepting(review.source.id, review.latest.id, currency));
  const [options] = useState(currencyOptions);
  return (
    <>
      <div className="row fields">
        <ComboBox
          label="Currency"
          placeholder="As read"
          options={options}
          value={currency ?? null}
          onChange={setCurrency}
        />
        {currency ? (
          <Button icon={Check} isPending={accept.isPending} onPress={accept.run}>
            Accept in {currency}
          </Button>
        ) : (
          <p className="muted">If only the currency is wrong, choose the one that the page means.</p>
        )}
      </div>
      {accept.failure}
    </>
  );
}

function Proposal({ review }: { review: Review }): ReactNode {
  const { source, latest, proposal } = review;
  const accept = useRepair(review, repairByAccepting(source.id, latest.id));
  if (!proposal) return null;
  const count = formatRecords(proposal.recordCount, source.kind);
  const title = wasRead(latest)
    ? `Held: ${count}. The rest of the list is recorded`
    : `Best guess: ${count}, not recorded`;
  const button = (
    <Button variant="primary" icon={Check} isPending={accept.isPending} onPress={accept.run}>
      Accept
    </Button>
  );
  return (
    <>
      <Panel title={title} actions={button} flush>
        <FoundRecords kind={source.kind} records={proposal.records} />
      </Panel>
      {/* Below, so that no answer appears under the pointer that pressed Accept. */}
      {accept.failure}
    </>
  );
}

interface PicksProps {
  review: Review;
  checkId: number;
  picks: FieldPick[];
  onDiscard: () => void;
}

/** A pick rewrites history since the break, so it waits for a second press. */
function Picks({ review, checkId, picks, onDiscard }: PicksProps): ReactNode {
  const fields = Object.fromEntries(picks.map(({ field, hint }) => [field, hint]));
  const teach = useRepair(review, repairByPicking(review.source.id, fields, checkId));
  const actions = (
    <>
      <Button onPress={onDiscard}>Discard</Button>
      <Button variant="primary" isPending={teach.isPending} onPress={teach.run}>
        Use my pick
      </Button>
    </>
  );
  const count = review.snapshots.length;
  return (
    <>
      <Notice
        tone="accent"
        title={picks.map(({ field, text }) => `${fieldLabel(field)}: ${text}`).join(' · ')}
        actions={actions}
      >
        {count > 1 ? `The last ${count} snapshots are` : 'This snapshot is'} read again this way, and so is
        every later check.
      </Notice>
      {teach.failure}
    </>
  );
}

function SnapshotComparison({ review }: { review: Review }): ReactNode {
  const { source, latest, lastGood, snapshots, differences } = review;
  const [picks, setPicks] = useState<FieldPick[]>([]);
  const [chosenId, setChosenId] = useState<number>();
  const shown = snapshots.find(({ id }) => id === chosenId) ?? latest;
  const choose = (id: string): void => {
    setChosenId(Number(id));
    setPicks([]);
  };
  const pick = (picked: FieldPick): void => {
    // A check that arrives meanwhile must not take the place of the page that was pointed at.
    setChosenId(shown.id);
    setPicks([...picks.filter(({ field }) => field !== picked.field), picked]);
  };
  return (
    <>
      <ReviewNotice review={review} />
      {picks.length === 0 ? (
        <Proposal review={review} />
      ) : (
        <Picks
          key={JSON.stringify(picks)}
          review={review}
          checkId={shown.id}
          picks={picks}
          onDiscard={() => setPicks([])}
        />
      )}
      {source.kind === 'guide' && source.status === 'held' && <ZoneQuestion source={source} />}
      {(source.kind === 'price' || source.kind === 'list') &&
        picks.length === 0 &&
        (review.proposal || wasRead(latest)) && <CurrencyQuestion review={review} />}
      {snapshots.length > 1 && (
        <div className="row end">
          <Select
            label="Snapshot to pick on"
            options={snapshots.map(({ id, at }) => ({ id: String(id), label: formatDateTime(at) }))}
            value={String(shown.id)}
            onChange={choose}
          />
        </div>
      )}
      <div className="side-by-side">
        {lastGood && !isSettled(review) && (
          <Panel title={`Last read, ${formatDateTime(lastGood.at)}`} flush>
            <PageOutline page={{ checkId: lastGood.id }} label="Text of the last good snapshot" />
          </Panel>
        )}
        <PickingPanel
          key={`${shown.id} ${latest.recipeId}`}
          title={`${shown.id === latest.id ? 'Latest' : 'Earlier'}, ${formatDateTime(shown.at)}`}
          page={{ checkId: shown.id }}
          kind={source.kind}
          startsPicking={isSettled(review)}
          onPicked={pick}
        />
      </div>
      {differences.length > 0 && !wasRead(latest) && (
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
  const isFromHeld = useIsFromHeld();
  const back = <LinkButton to={`/sources/${id}`}>Show the source</LinkButton>;
  return (
    <Loaded query={query}>
      {(review) => {
        const { title, site, kind } = review.source;
        const name = (
          <>
            <bdi>{title}</bdi> at <bdi>{site}</bdi>
          </>
        );
        return (
          <Screen
            title="Review"
            subtitle={isFromHeld && name}
            parent={isFromHeld ? { to: HELD_PATH, label: HELD_TITLE } : { to: `/sources/${id}`, label: name }}
          >
            {isSettled(review) && SETTABLE_FIELDS[kind].length === 0 ? (
              <EmptyState icon={CircleCheck} title="Nothing to review" action={back}>
                The latest page was read well.
              </EmptyState>
            ) : (
              <SnapshotComparison review={review} />
            )}
          </Screen>
        );
      }}
    </Loaded>
  );
}
