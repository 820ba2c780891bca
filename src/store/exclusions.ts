import type { PriceChange } from '../trend/spans.ts';
import { Repository } from './database.ts';

/** The user says that this amount, which an offer had at this time, is wrong. */
export interface Exclusion {
  offerId: number;
  at: number;
  amount: string;
  currency: string | null;
}

/**
 * The changes of one offer that an exclusion covers: all of the unbroken run of its amount. There are none
 * once the snapshots have been read again with another result.
 */
export function changesUnder<Change extends PriceChange>(changes: Change[], exclusion: Exclusion): Change[] {
  const hasAmount = (change: Change | undefined): boolean =>
    change?.amount === exclusion.amount && change.currency === exclusion.currency;
  const index = changes.findLastIndex(({ at }) => at <= exclusion.at);
  if (!hasAmount(changes[index])) return [];
  let [first, last] = [index, index];
  while (hasAmount(changes[first - 1])) first--;
  while (hasAmount(changes[last + 1])) last++;
  return changes.slice(first, last + 1);
}

export class Exclusions extends Repository {
  /** Oldest first. */
  of(offerId: number): Exclusion[] {
    const sql =
      'SELECT offer_id AS offerId, at, amount, currency FROM exclusions WHERE offer_id = ? ORDER BY at';
    return this.database.all(sql, offerId);
  }

  /** The offers of a source that have any. */
  offersOf(sourceId: number): { id: number; key: string }[] {
    const sql =
      'SELECT DISTINCT id, key FROM exclusions CROSS JOIN offers ON id = offer_id WHERE source_id = ?';
    return this.database.all(sql, sourceId);
  }

  add(exclusion: Exclusion): void {
    this.database.run(
      'INSERT OR REPLACE INTO exclusions VALUES (@offerId, @at, @amount, @currency)',
      exclusion,
    );
  }

  remove({ offerId, at }: Exclusion): void {
    this.database.run('DELETE FROM exclusions WHERE offer_id = ? AND at = ?', offerId, at);
  }
}
