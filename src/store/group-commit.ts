import { setImmediate as nextTurn } from 'node:timers/promises';
import { Repository } from './database.ts';

/** Waiting for the disk is most of what a small commit costs, so work that is ready together shares one. */
export class GroupCommit extends Repository {
  #next?: { works: (() => void)[]; committed: Promise<void> };

  /** Settles after the commit. Work that throws is taken back alone. */
  async add<Result>(work: () => Result): Promise<Result> {
    const outcome = Promise.withResolvers<Result>();
    this.#next ??= { works: [], committed: nextTurn().then(() => this.#commit()) };
    this.#next.works.push(() => {
      try {
        outcome.resolve(this.database.transaction(work));
      } catch (error) {
        // On a full disk SQLite may take back the whole transaction.
        if (!this.database.connection.inTransaction) throw error;
        outcome.reject(error);
      }
    });
    const [result] = await Promise.all([outcome.promise, this.#next.committed]);
    return result;
  }

  #commit(): void {
    const { works } = this.#next!;
    this.#next = undefined;
    this.database.transaction(() => {
      for (const work of works) work();
    });
  }
}
