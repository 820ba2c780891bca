import { TidemarkError } from '../error.ts';
import type { Reading } from '../reader/reading.ts';
import type { CheckStatus } from './check-status.ts';
import { Repository } from './database.ts';

export type Proposal = NonNullable<Reading['proposal']>;

export interface Check {
  id: number;
  sourceId: number;
  /** Rises with each check of a source, so it names the check too. */
  at: number;
  nextDueAt: number;
  status: CheckStatus;
  reason: string | null;
  recordCount: number;
  /** False when some of its pages could not be read. */
  complete: boolean;
  /** The recipe version that its records were read with. */
  recipeId: number | null;
}

type CheckRow = Omit<Check, 'complete'> & { complete: number };

const SELECT = `
  SELECT id, source_id AS sourceId, at, next_due_at AS nextDueAt, status, reason,
    record_count AS recordCount, complete, recipe_id AS recipeId FROM checks`;
const GOOD = `status IN ('ok', 'repaired')`;

export class Checks extends Repository {
  /** Adds the source's newest check. */
  add(check: Omit<Check, 'id'>): Check {
    const id = this.database.insert(
      `INSERT INTO checks (source_id, at, next_due_at, status, reason, record_count, complete, recipe_id)
       VALUES (@sourceId, @at, @nextDueAt, @status, @reason, @recordCount, @complete, @recipeId)`,
      { ...check, complete: Number(check.complete) },
    );
    this.database.run('UPDATE sources SET last_check_id = ? WHERE id = ?', id, check.sourceId);
    return { ...check, id };
  }

  /** Changes the verdict on a check, once its pages have been read again. */
  revise(check: Check): void {
    this.database.run(
      `UPDATE checks SET status = @status, reason = @reason, record_count = @recordCount,
         recipe_id = @recipeId, proposal = NULL WHERE id = @id`,
      { ...check, complete: undefined },
    );
  }

  noteChanges(id: number, changes: number): void {
    this.database.run('UPDATE checks SET changes = changes + ? WHERE id = ?', changes, id);
  }

  /** Only a source's newest proposal can be reviewed, so older ones are dropped. */
  propose(check: Check, proposal: Proposal): void {
    this.database.run(
      `UPDATE checks SET proposal = NULL
       WHERE id = (SELECT id FROM checks WHERE source_id = ? AND at < ? AND status != 'failed' ORDER BY at DESC LIMIT 1)`,
      check.sourceId,
      check.at,
    );
    this.database.run('UPDATE checks SET proposal = ? WHERE id = ?', JSON.stringify(proposal), check.id);
  }

  proposalOf(checkId: number): Proposal | undefined {
    const [json] = this.database.column<string | null>('SELECT proposal FROM checks WHERE id = ?', checkId);
    return json ? (JSON.parse(json) as Proposal) : undefined;
  }

  get(id: number): Check {
    const [check] = this.#where('id = ?', id);
    if (!check) throw new TidemarkError('not_found', `There is no check ${id}.`);
    return check;
  }

  /** Newest first. */
  latest(sourceId: number, limit: number, before: number = Infinity): Check[] {
    return this.#where('source_id = ? AND at < ? ORDER BY at DESC LIMIT ?', sourceId, before, limit);
  }

  /** Oldest first. */
  since(sourceId: number, at: number): Check[] {
    return this.#where('source_id = ? AND at >= ? ORDER BY at', sourceId, at);
  }

  /** The newest check that got a page. */
  lastFetched(sourceId: number): Check | undefined {
    return this.#where(`source_id = ? AND status != 'failed' ORDER BY at DESC LIMIT 1`, sourceId)[0];
  }

  lastGood(sourceId: number, before: number = Infinity): Check | undefined {
    return this.#where(`source_id = ? AND at < ? AND ${GOOD} ORDER BY at DESC LIMIT 1`, sourceId, before)[0];
  }

  nextGood(sourceId: number, after: number): Check | undefined {
    return this.#where(`source_id = ? AND at > ? AND ${GOOD} ORDER BY at LIMIT 1`, sourceId, after)[0];
  }

  #where(condition: string, ...parameters: unknown[]): Check[] {
    return this.database
      .all<CheckRow>(`${SELECT} WHERE ${condition}`, ...parameters)
      .map((row) => ({ ...row, complete: row.complete === 1 }));
  }
}
