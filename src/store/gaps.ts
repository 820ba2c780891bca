import { MINUTE } from '../time-units.ts';
import type { Gap } from '../trend/spans.ts';
import { isGood } from './check-status.ts';
import type { Check } from './checks.ts';
import { Repository } from './database.ts';

const SELECT = 'SELECT from_at AS "from", until_at AS until, cause FROM gaps WHERE source_id = ?';
const LEAST_GRACE_MS = 10 * MINUTE;

/** A check's values hold until the next is due, and for as long again before that one counts as missed. */
export function lapseOf({ at, nextDueAt }: Pick<Check, 'at' | 'nextDueAt'>): number {
  return nextDueAt + Math.max(nextDueAt - at, LEAST_GRACE_MS);
}

function causeOf({ status }: Check): Gap['cause'] | undefined {
  if (isGood(status)) return undefined;
  return status === 'failed' || status === 'blocked' ? 'not_checked' : 'broken';
}

export class Gaps extends Repository {
  /** Takes a source's checks one by one, oldest first. */
  follow(check: Check, previous: Check | undefined): void {
    if (previous && check.at > lapseOf(previous)) {
      this.#switchTo(check.sourceId, previous.nextDueAt, 'not_checked');
    }
    this.#switchTo(check.sourceId, check.at, causeOf(check));
  }

  /** Starts again from all of a source's checks, after some were revised. */
  rebuild(sourceId: number, checks: Check[]): void {
    this.database.run('DELETE FROM gaps WHERE source_id = ?', sourceId);
    for (const [index, check] of checks.entries()) this.follow(check, checks[index - 1]);
  }

  of(sourceId: number): Gap[] {
    return this.database.all(`${SELECT} ORDER BY from_at`, sourceId);
  }

  /** The gap that the source's last check left it in. */
  open(sourceId: number): Gap | undefined {
    const last = this.database.get<Gap>(`${SELECT} ORDER BY from_at DESC LIMIT 1`, sourceId);
    return last?.until === null ? last : undefined;
  }

  #switchTo(sourceId: number, at: number, cause: Gap['cause'] | undefined): void {
    const open = this.open(sourceId);
    if (open?.cause === cause) return;
    if (open) {
      const sql = 'UPDATE gaps SET until_at = ? WHERE source_id = ? AND from_at = ?';
      this.database.run(sql, at, sourceId, open.from);
    }
    if (cause) this.database.run('INSERT OR REPLACE INTO gaps VALUES (?, ?, NULL, ?)', sourceId, at, cause);
  }
}
