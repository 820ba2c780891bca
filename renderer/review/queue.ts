import { replaceEqualDeep } from '@tanstack/react-query';
import type { RunnerUp } from '../../src/reader/outcome.ts';
import { formatRunnerUp } from '../sources/add/runners-up.tsx';
import { refreshScreens, REQUESTS_AT_ONCE } from '../api/client.ts';
import type { HeldSource } from '../api/queries.ts';
import { showToast } from '../components/toast.tsx';
import { formatCount } from '../../src/text/format-number.ts';
import { deleteSource, restoreSource } from '../sources/requests.ts';
import {
  repairByAccepting,
  askIfOtherProduct,
  repairByPicking,
  type Repair,
  trackSeparately,
} from './repairs.ts';
import { wasRead } from '../checks/health.tsx';

/** During work on many entries, drawing each step would take longer than the work. */
const DRAWN_EVERY_MILLISECONDS = 250;

interface Decision {
  label: string;
  undo?: () => Promise<unknown>;
}

export interface HeldEntry extends HeldSource {
  isSelected?: boolean;
  isBusy?: boolean;
  /** What the user decided. The row then stays in its place, so that the next row does not slide under the pointer. */
  decision?: Decision;
  error?: Error;
}

export interface QueueState {
  entries: HeldEntry[];
  /** Only while several entries are being worked through. */
  progress?: { verb: string; done: number; total: number };
}

export function isOpen({ decision, isBusy }: HeldEntry): boolean {
  return !decision && !isBusy;
}

/** The held sources, and what has been done with each during one visit to their screen. */
export class Queue {
  state: QueueState = { entries: [] };
  readonly #entries = new Map<number, HeldEntry>();
  readonly #listeners = new Set<() => void>();
  #progress: QueueState['progress'];
  #isCancelled = false;
  #drawnAt = 0;
  #drawing: ReturnType<typeof setTimeout> | undefined;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Takes in what is held now. */
  update(held: HeldSource[]): void {
    const ids = new Set(held.map(({ source }) => source.id));
    for (const [id, entry] of this.#entries) if (isOpen(entry) && !ids.has(id)) this.#entries.delete(id);
    for (const each of held) {
      const known = this.#entries.get(each.source.id);
      // An entry that is as it was stays the same object, so that its row is not drawn again.
      this.#entries.set(each.source.id, replaceEqualDeep(known, { ...known, ...each }));
    }
    this.#publish();
  }

  select(ids: number[], isSelected: boolean): void {
    this.#change(ids, { isSelected });
  }

  accept(ids: number[]): Promise<void> {
    // Made now, since a check may replace what a row shows before its turn comes.
    const repairs = new Map(ids.map((id) => [id, repairByAccepting(id, this.#shownCheckId(id))]));
    return this.#settle(ids, 'Accepted', (id) => this.#repair(id, repairs.get(id)!, 'Accepted'));
  }

  take(id: number, runnerUp: RunnerUp): Promise<void> {
    const repair = repairByPicking(id, { [runnerUp.field]: runnerUp.hint }, this.#shownCheckId(id));
    const value = formatRunnerUp(runnerUp);
    return this.#settle([id], `Used ${value} for`, () => this.#repair(id, repair, `Used ${value}`));
  }

  delete(ids: number[]): Promise<void> {
    return this.#settle(ids, 'Deleted', async (id) => {
      await deleteSource(id);
      this.#conclude(id, { label: 'Deleted', undo: () => restoreSource(id) });
    });
  }

  async undo(ids: number[]): Promise<void> {
    const settled = ids.filter(
      (id) => this.#entries.get(id)?.decision?.undo && !this.#entries.get(id)!.isBusy,
    );
    const undone = await this.#each(settled, 'Undone', async (id) => {
      await this.#entries.get(id)!.decision!.undo!();
      this.#change([id], { decision: undefined });
    });
    // Only an undo refreshes at once. Other changes wait for the next poll, so that quick key presses share a fetch.
    void refreshScreens();
    // The rows say why, but the user may have left them by now.
    if (undone.length < settled.length && !this.#isCancelled)
      showToast(`${formatCount(settled.length - undone.length, 'change')} could not be undone.`);
  }

  cancel(): void {
    this.#isCancelled = true;
  }

  #shownCheckId(id: number): number {
    return this.state.entries.find(({ source }) => source.id === id)!.checkId;
  }

  #repair(id: number, repair: Repair, label: string): Promise<void> {
    return askIfOtherProduct(
      async (isSameProduct) => {
        const { undo, ...result } = await repair(isSameProduct);
        this.#conclude(id, { label, undo });
        if (!wasRead(result)) this.#change([id], { error: new Error(result.reason) });
      },
      async () => {
        const { title } = await trackSeparately(id);
        this.#conclude(id, { label: 'Paused' });
        showToast(`Now tracking ${title} separately.`);
      },
    );
  }

  #conclude(id: number, decision: Decision): void {
    this.#change([id], { decision, error: undefined, isSelected: false });
  }

  async #settle(ids: number[], verb: string, work: (id: number) => Promise<void>): Promise<void> {
    const open = ids.filter((id) => this.#entries.has(id) && isOpen(this.#entries.get(id)!));
    const done = await this.#each(open, verb, work);
    if (done.length === 0) return;
    const subject =
      open.length === 1 ? this.#entries.get(done[0]!)!.source.title : formatCount(done.length, 'source');
    const rest =
      done.length < open.length
        ? ` That leaves ${formatCount(open.length - done.length, 'source')} of them.`
        : '';
    // One message at a time, as a pile of them would cover the rows.
    showToast(`${verb} ${subject}.${rest}`, () => void this.undo(done), 'held');
  }

  /** Gives the ids for which the work was done. Each of the others keeps its own failure. */
  async #each(ids: number[], verb: string, work: (id: number) => Promise<void>): Promise<number[]> {
    const [waiting, done] = [[...ids], [] as number[]];
    const isMany = ids.length > 1;
    const count = (): void => {
      if (isMany) this.#progress = { verb, done: done.length, total: ids.length };
    };
    if (isMany) this.#isCancelled = false;
    count();
    this.#change(ids, { isBusy: true, error: undefined });
    const takeTurns = async (): Promise<void> => {
      while (waiting.length > 0 && !(isMany && this.#isCancelled)) {
        const id = waiting.shift()!;
        await work(id).then(
          () => done.push(id),
          (error: Error) => this.#change([id], { error }),
        );
        count();
        this.#change([id], { isBusy: false });
      }
    };
    await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, takeTurns));
    if (isMany) this.#progress = undefined;
    this.#change(waiting, { isBusy: false });
    return done;
  }

  #change(ids: number[], changes: Partial<HeldEntry>): void {
    for (const id of ids) {
      const entry = this.#entries.get(id);
      if (entry) this.#entries.set(id, { ...entry, ...changes });
    }
    this.#publish();
  }

  #publish(): void {
    clearTimeout(this.#drawing);
    const wait = this.#drawnAt + DRAWN_EVERY_MILLISECONDS - performance.now();
    if (this.#progress && this.state.progress && wait > 0) {
      this.#drawing = setTimeout(() => this.#publish(), wait);
      return;
    }
    this.#drawnAt = performance.now();
    const entries = [...this.#entries.values()].sort((one, other) => one.source.id - other.source.id);
    this.state = { entries, progress: this.#progress };
    for (const listener of this.#listeners) listener();
  }
}
