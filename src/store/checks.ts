import { TidemarkError } from '../error.ts';
import type { Reading } from '../reader/reading.ts';
import type { SeenAt } from './change-log.ts';
import type { CheckStatus } from './check-status.ts';
import { Repository } from './database.ts';

export type Proposal = NonNullable<Reading['proposal']>;

/** How a page came from the user's browser: loaded for the check, just opened by the user, or in use by them. */
export type Via = 'browser' | 'visit' | 'used_page';

export interface Check {
  id: number;
  sourceId: number;
  /** Rises with each check of a source, so it names the check too. */
  at: number;
  nextDueAt: number;
  status: CheckStatus;
  reason: string | null;
  recordCount: number;
  /** False when some of its pages were not read. */
  complete: boolean;
  /** True when that is only because its list goes on past what may be read. */
  limited: boolean;
  /** The recipe version that its records were read with. */
  recipeId: number | null;
  /** Null when Tidemark fetched the page. */
  via: Via | null;
}

type CheckRow = Omit<Check, 'complete' | 'limited'> & { complete: number; limited: number };

const SELECT = `
  SELECT id, source_id AS sourceId, at, next_due_at AS nextDueAt, status, reason,
    record_count AS recordCount, complete, limited, recipe_id AS recipeId, via FROM checks`;
/** A refusal is `blocked` too, and brings no page. */
const FETCHED = `status != 'failed' AND (status != 'blocked' OR EXISTS (SELECT 1 FROM pages WHERE check_id = checks.id))`;
const GOOD = `status IN ('ok', 'repaired')`;

function toRow<Flags extends Pick<Check, 'complete' | 'limited'>>(check: Flags): object {
  return { ...check, complete: Number(check.complete), limited: Number(check.limited) };
}

export class Checks extends Repository {
  /** Adds the source's newest check. */
  add(check: Omit<Check, 'id'>): Check {
    const id = this.database.insert(
      `INSERT INTO checks (source_id, at, next_due_at, status, reason, record_count, complete, limited, recipe_id, via)
       VALUES (@sourceId, @at, @nextDueAt, @status, @reason, @recordCount, @complete, @limited, @recipeId, @via)`,
      toRow(check),
    );
    this.database.run('UPDATE sources SET last_check_id = ? WHERE id = ?', id, check.sourceId);
    return { ...check, id };
  }

  /** Changes what is said of a check. `proposal` is what it still holds for review. */
  revise(check: Check, proposal?: Proposal): void {
    this.database.run(
      `UPDATE checks SET status = @status, reason = @reason, record_count = @recordCount, complete = @complete,
         limited = @limited, recipe_id = @recipeId, proposal = @proposal WHERE id = @id`,
      { ...toRow(check), proposal: JSON.stringify(proposal) },
    );
  }

  /** Drops a source's checks from some time on, once their records are withdrawn. */
  removeSince(sourceId: number, at: number): void {
    this.database.run('DELETE FROM checks WHERE source_id = ? AND at >= ?', sourceId, at);
    const [last] = this.latest(sourceId, 1);
    this.database.run('UPDATE sources SET last_check_id = ? WHERE id = ?', last!.id, sourceId);
  }

  noteChanges(id: number, changes: number): void {
    this.database.run('UPDATE checks SET changes = changes + ? WHERE id = ?', changes, id);
  }

  /** Only a source's newest proposal can be reviewed, so older ones are dropped. */
  propose(check: Check, proposal: Proposal): void {
    this.database.run(
      `UPDATE checks SET proposal = NULL
       WHERE id = (SELECT id FROM checks WHERE source_id = ? AND at < ? AND ${FETCHED} ORDER BY at DESC LIMIT 1)`,
      check.sourceId,
      check.at,
    );
    this.database.run('UPDATE checks SET proposal = ? WHERE id = ?', JSON.stringify(proposal), check.id);
  }

  /** The sources whose newest page has a reading that waits to be confirmed. */
  heldSourceIds(): number[] {
    return this.database.column(
      `SELECT s.id FROM sources s JOIN checks c ON c.id = (
         SELECT id FROM checks WHERE source_id = s.id AND ${FETCHED} ORDER BY at DESC LIMIT 1)
       WHERE deleted_at IS NULL AND proposal IS NOT NULL AND status != 'broken' ORDER BY s.id`,
    );
  }

  /** The checks that were read with one version of a recipe, oldest first. */
  readWith(sourceId: number, recipeId: number): Check[] {
    return this.#where('source_id = ? AND recipe_id = ? ORDER BY at', sourceId, recipeId);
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
    return this.#where(`source_id = ? AND ${FETCHED} ORDER BY at DESC LIMIT 1`, sourceId)[0];
  }

  lastGood(sourceId: number, before: number = Infinity): Check | undefined {
    return this.#where(`source_id = ? AND at < ? AND ${GOOD} ORDER BY at DESC LIMIT 1`, sourceId, before)[0];
  }

  /** Whether all that it has read well came from pages that the user had in use. */
  hasOnlyUsedPages(sourceId: number): boolean {
    const sql = `SELECT 1 FROM checks WHERE source_id = ? AND ${GOOD} AND recipe_id AND via IS NOT 'used_page'`;
    return this.database.get(sql, sourceId) === undefined;
  }

  /** Whether it was last read well from something other than HTML. A feed leaves no page. */
  hasOnlyData(sourceId: number): boolean {
    const [isData] = this.database.column<number>(
      `SELECT check_id IS NULL OR content_type NOT LIKE '%html%' FROM checks
       LEFT JOIN pages ON check_id = id AND position = 0
       WHERE source_id = ? AND ${GOOD} AND recipe_id ORDER BY at DESC LIMIT 1`,
      sourceId,
    );
    return isData === 1;
  }

  /** Where a check stands among those whose records count. One that was thinned only said "as before". */
  momentOf({ sourceId, at }: Check): SeenAt {
    const tells =
      'changes > 0 OR recipe_id IS NULL OR EXISTS (SELECT 1 FROM pages WHERE check_id = checks.id)';
    const [next] = this.#where(
      `source_id = ? AND at > ? AND ${GOOD} AND (${tells}) ORDER BY at LIMIT 1`,
      sourceId,
      at,
    );
    return { at, nextAt: next?.at };
  }

  #where(condition: string, ...parameters: unknown[]): Check[] {
    return this.database
      .all<CheckRow>(`${SELECT} WHERE ${condition}`, ...parameters)
      .map((row) => ({ ...row, complete: row.complete === 1, limited: row.limited === 1 }));
  }
}
