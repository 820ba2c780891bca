import { TidemarkError } from '../../error.ts';

const WORK_UNITS = ['pages', 'rows', 'snapshots', 'bytes', 'sources', 'programmes', 'searches'] as const;

export interface WorkCount {
  unit: (typeof WORK_UNITS)[number];
  done: number;
  total: number;
}

const [UNIT, DONE, TOTAL, CANCELLED] = [0, 1, 2, 3];

/**
 * How far long work has come, and whether it should stop. It lives in shared memory, because the tracker's
 * thread takes no messages while it is inside a transaction. An operation is given the `memory`.
 */
export class Progress {
  readonly memory: SharedArrayBuffer;
  readonly #cells: Uint32Array;

  constructor(memory: SharedArrayBuffer = new SharedArrayBuffer(4 * Uint32Array.BYTES_PER_ELEMENT)) {
    this.memory = memory;
    this.#cells = new Uint32Array(memory);
  }

  /** Null until there is something to count. */
  get count(): WorkCount | null {
    const read = (cell: number): number => Atomics.load(this.#cells, cell);
    return read(TOTAL) === 0 ? null : { unit: WORK_UNITS[read(UNIT)]!, done: read(DONE), total: read(TOTAL) };
  }

  get isCancelled(): boolean {
    return Atomics.load(this.#cells, CANCELLED) === 1;
  }

  cancel(): void {
    Atomics.store(this.#cells, CANCELLED, 1);
  }

  begin(unit: WorkCount['unit'], total: number): void {
    Atomics.store(this.#cells, DONE, 0);
    Atomics.store(this.#cells, UNIT, WORK_UNITS.indexOf(unit));
    Atomics.store(this.#cells, TOTAL, total);
  }

  advance(by: number = 1): void {
    Atomics.add(this.#cells, DONE, by);
  }

  /** Counts the items as they are taken, and throws once the work is cancelled. */
  *through<Item>(unit: WorkCount['unit'], items: Item[]): Generator<Item> {
    this.begin(unit, items.length);
    for (const item of items) {
      this.throwIfCancelled();
      yield item;
      this.advance();
    }
  }

  /** Counts tasks that are already under way, as they end. */
  all<Result>(unit: WorkCount['unit'], tasks: Promise<Result>[]): Promise<Result[]> {
    this.begin(unit, tasks.length);
    return Promise.all(tasks.map((task) => task.finally(() => this.advance())));
  }

  /** For work that is stored whole or not at all. */
  throwIfCancelled(): void {
    if (this.isCancelled) throw new TidemarkError('failed', 'It was cancelled, and nothing was changed.');
  }
}
