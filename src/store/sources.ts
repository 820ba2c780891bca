import { TidemarkError } from '../error.ts';
import type { Kind } from '../extract/records.ts';
import type { SourceOptions } from '../tracker/source-input.ts';
import type { CheckStatus } from './checks.ts';
import { Repository } from './database.ts';

export interface NewSource {
  url: string;
  kind: Kind;
  title: string;
  /** The shop's or broadcaster's name, or else its host. */
  site: string;
  everySeconds: number;
  /** The zone that the user set, if any. */
  timezone: string | null;
  options: SourceOptions;
}

export interface Source extends NewSource {
  id: number;
  paused: boolean;
  dueAt: number;
  /** Failed checks in a row. */
  failures: number;
  /** These four are of the last check. `reason` is present unless it went wholly well. */
  status: CheckStatus;
  reason: string | null;
  checkedAt: number;
  recordCount: number;
}

export interface Claim {
  processId: number;
  at: number;
}

type SourceRow = Omit<Source, 'options' | 'paused'> & { options: string; paused: number };

const SELECT = `
  SELECT s.id, url, kind, title, site, every_seconds AS everySeconds, timezone, options, paused,
    due_at AS dueAt, failures, status, reason, c.at AS checkedAt, record_count AS recordCount
  FROM sources s LEFT JOIN checks c ON c.id = last_check_id WHERE deleted_at IS NULL`;

function fromRow(row: SourceRow): Source {
  return { ...row, paused: row.paused === 1, options: JSON.parse(row.options) as SourceOptions };
}

export class Sources extends Repository {
  add(source: NewSource, now: number): number {
    return this.database.insert(
      `INSERT INTO sources (url, kind, title, site, every_seconds, timezone, options, created_at, due_at)
       VALUES (@url, @kind, @title, @site, @everySeconds, @timezone, @options, @now, @now)`,
      { ...source, options: JSON.stringify(source.options), now },
    );
  }

  all(): Source[] {
    return this.database.all<SourceRow>(`${SELECT} ORDER BY s.id`).map(fromRow);
  }

  at(url: string): Source[] {
    return this.database.all<SourceRow>(`${SELECT} AND url = ?`, url).map(fromRow);
  }

  find(id: number): Source | undefined {
    const row = this.database.get<SourceRow>(`${SELECT} AND s.id = ?`, id);
    return row && fromRow(row);
  }

  get(id: number): Source {
    const source = this.find(id);
    if (!source) throw new TidemarkError('not_found', `There is no source ${id}.`);
    return source;
  }

  counts(): { all: number; troubled: number } {
    return this.database.get(
      `SELECT count(*) AS "all", count(*) FILTER (status NOT IN ('ok', 'repaired') OR NOT complete) AS troubled
       FROM sources JOIN checks c ON c.id = last_check_id WHERE deleted_at IS NULL`,
    )!;
  }

  update(source: Source): void {
    this.database.run(
      `UPDATE sources SET url = @url, title = @title, site = @site, every_seconds = @everySeconds,
         timezone = @timezone, options = @options, paused = @paused, due_at = @dueAt, failures = @failures
       WHERE id = @id`,
      { ...source, options: JSON.stringify(source.options), paused: Number(source.paused) },
    );
  }

  /** Deleting only hides a source, so that it can be undone. Returns whether the source exists. */
  setDeleted(id: number, at: number | null): boolean {
    return this.database.run('UPDATE sources SET deleted_at = ? WHERE id = ?', at, id) > 0;
  }

  dueIds(now: number): number[] {
    return this.database.column(
      `SELECT id FROM sources WHERE paused = 0 AND deleted_at IS NULL AND due_at <= ? ORDER BY due_at`,
      now,
    );
  }

  claimOf(id: number): Claim | undefined {
    return this.database.get(
      'SELECT claimed_by AS processId, claimed_at AS at FROM sources WHERE id = ? AND claimed_by IS NOT NULL',
      id,
    );
  }

  setClaim(id: number, claim: Claim | null): void {
    this.database.run(
      'UPDATE sources SET claimed_by = ?, claimed_at = ? WHERE id = ?',
      claim?.processId ?? null,
      claim?.at ?? null,
      id,
    );
  }
}
