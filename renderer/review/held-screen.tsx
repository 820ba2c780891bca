import { Check, CircleCheck, Trash2 } from 'lucide-react';
import {
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { type HeldSource, useHeldSources } from '../api/queries.ts';
import { Button, LinkButton } from '../components/button.tsx';
import { DataTable } from '../components/data-table.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { Keys } from '../components/keys.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Progress } from '../components/progress.tsx';
import { Panel, Screen } from '../components/screen.tsx';
import { formatCount, formatNumber } from '../../src/text/format-number.ts';
import { SelectAllBox, SelectionBar } from '../components/selection.tsx';
import { heldColumns } from './held-columns.tsx';
import { HELD_KEYS, onHeldKey } from './held-keys.ts';
import './held.css';
import { HELD_TITLE } from './paths.ts';
import { type HeldEntry, isOpen, Queue, type QueueState } from './queue.ts';

const ROW_HEIGHT = 92;

function useQueueState(queue: Queue): QueueState {
  return useSyncExternalStore(queue.subscribe, () => queue.state);
}

function idsOf(entries: HeldEntry[]): number[] {
  return entries.map(({ source }) => source.id);
}

function SelectAll({ queue }: { queue: Queue }): ReactNode {
  const open = useQueueState(queue).entries.filter(isOpen);
  const count = open.filter(({ isSelected }) => isSelected).length;
  return (
    <SelectAllBox
      count={count}
      total={open.length}
      onChange={(isSelected) => queue.select(idsOf(open), isSelected)}
    />
  );
}

/** What can be done with the selected sources, and how far that has come. */
function HeldBulkBar({ queue }: { queue: Queue }): ReactNode {
  const { entries, progress } = useQueueState(queue);
  const ids = idsOf(entries.filter(({ isSelected }) => isSelected));
  if (progress) {
    const { verb, done, total } = progress;
    return (
      <div className="row bulk-bar">
        <Progress
          label={`${verb} ${done} of ${total}…`}
          value={done}
          max={total}
          onCancel={() => queue.cancel()}
        />
      </div>
    );
  }
  if (ids.length === 0) return null;
  return (
    <SelectionBar label="Selected sources" count={ids.length} onClear={() => queue.select(ids, false)}>
      <Button variant="primary" icon={Check} onPress={() => void queue.accept(ids)}>
        Accept
      </Button>
      <Button icon={Trash2} onPress={() => void queue.delete(ids)}>
        Delete
      </Button>
    </SelectionBar>
  );
}

function HeldTable({ queue }: { queue: Queue }): ReactNode {
  const { entries, progress } = useQueueState(queue);
  const columns = useMemo(() => heldColumns(queue, <SelectAll queue={queue} />), [queue]);
  const table = useRef<HTMLDivElement>(null);
  // The keys work at once, from the first row in view. Back scrolls to its place a frame later.
  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const links = [...(table.current?.querySelectorAll<HTMLElement>('.held-title') ?? [])];
      links.find((link) => link.getBoundingClientRect().top > 0)?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  const open = entries.filter(isOpen);
  const left = entries.filter(({ decision }) => !decision).length;
  const acceptAll = open.length > 1 && !progress && (
    <Button icon={Check} onPress={() => void queue.accept(idsOf(open))}>
      Accept all {formatNumber(open.length)}
    </Button>
  );
  return (
    <>
      <ul className="row held-keys muted small" aria-label="Keys">
        {Object.entries(HELD_KEYS).map(([label, keys]) => (
          <li key={label}>
            <Keys keys={keys} /> {label}
          </li>
        ))}
      </ul>
      <Panel
        title={left > 0 ? `${formatCount(left, 'source')} to confirm` : 'All done'}
        actions={acceptAll}
        flush
      >
        <div ref={table} className="held" onKeyDownCapture={(event) => onHeldKey(queue, event)}>
          <DataTable
            label={HELD_TITLE}
            columns={columns}
            rows={entries}
            rowKey={({ source }) => source.id}
            rowHeight={ROW_HEIGHT}
          />
        </div>
      </Panel>
      <HeldBulkBar queue={queue} />
    </>
  );
}

function HeldSources({ held }: { held: HeldSource[] }): ReactNode {
  const [queue] = useState(() => new Queue());
  useLayoutEffect(() => queue.update(held), [queue, held]);
  if (useQueueState(queue).entries.length > 0) return <HeldTable queue={queue} />;
  return (
    <EmptyState
      icon={CircleCheck}
      title="Nothing to confirm"
      action={<LinkButton to="/sources">Show the sources</LinkButton>}
    >
      When Tidemark is unsure of what it read, the source waits here.
    </EmptyState>
  );
}

export function HeldScreen(): ReactNode {
  return (
    <Screen
      title={HELD_TITLE}
      parent={{ to: '/sources', label: 'Sources' }}
      subtitle="Accept what was read if it is right, or choose the right value. The checks so far are then recorded."
    >
      <Loaded query={useHeldSources()}>{(held) => <HeldSources held={held} />}</Loaded>
    </Screen>
  );
}
