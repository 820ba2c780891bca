import { TidemarkError } from '../error.ts';
import type { Kind } from '../reader/kinds.ts';
import { DAY } from '../time-units.ts';
import type { CheckStatus } from './check-status.ts';
import { Repository } from './database.ts';
import type { SourceOptions } from './source-options.ts';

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

/** When the user's own browser checks a source: always, or for as long as Tidemark is turned away. */
export type UserBrowser = 'always' | 'while_blocked';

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
  /** Whether it needs the user's attention. */
  isTroubled: boolean;
  userBrowser: UserBrowser | null;
  /** Since when a check has been waiting for the user's browser. */
  awaitedAt: number | null;
}

export interface RemovedSource extends Pick<Source, 'id' | 'url' | 'kind' | 'title' | 'site'> {
  removedAt: number;
}

export interface Claim {
  processId: number;
  at: number;
}

type SourceRow = Omit<Source, 'options' | 'paused' | 'isTroubled'> & {
  options: string;
  paused: number;
  isTroubled: number;
};

const LONGEST_DELAY_MS = 2 * DAY;

/** A list whose check went well may still hold some of its prices. */
const STATUS = `iif(proposal IS NOT NULL AND status IN ('ok', 'repaired'), 'held', status)`;

/** A list that was cut at its limit is not in trouble, and neither is a broken source that the user has paused. */
const IS_TROUBLED = `CASE
  WHEN ${STATUS} IN ('ok', 'repaired') THEN NOT (complete OR limited)
  WHEN paused AND status = 'broken' THEN 0
  ELSE 1 END`;

const SELECT_ANY = `
  SELECT s.id, url, kind, title, site, every_seconds AS everySeconds, timezone, options, paused,
    due_at AS dueAt, failures, ${STATUS} AS status, reason, c.at AS checkedAt, record_count AS recordCount,
    ${IS_TROUBLED} AS isTroubled, user_browser AS userBrowser, awaited_at AS awaitedAt
  FROM sources s LEFT JOIN checks c ON c.id = last_check_id`;
const SELECT = `${SELECT_ANY} WHERE deleted_at IS NULL`;

function fromRow(row: SourceRow): Source {
  return {
    ...row,
    paused: row.paused === 1,
    isTroubled: row.isTroubled === 1,
    options: JSON.parse(row.options) as SourceOptions,
  };
}

export class Sources extends Repository {
  add(source: NewSource, now: number): number {
    return this.database.insert(
      `INSERT INTO sources (url, host, kind, title, site, every_seconds, timezone, options, created_at, due_at)
       VALUES (@url, @host, @kind, @title, @site, @everySeconds, @timezone, @options, @now, @now)`,
      { ...source, host: new URL(source.url).host, options: JSON.stringify(source.options), now },
    );
  }

  all(): Source[] {
    return this.database.all<SourceRow>(`${SELECT} ORDER BY s.id`).map(fromRow);
  }

  /**
   * `all()` as JSON, in pieces. SQLite writes it several times faster than objects can be made and serialised,
   * but needs several times the size of a piece to do so.
   */
  allAsJson(perPiece: number = 1000): Buffer[] {
    const special: Record<string, string> = {
      options: 'json(options)',
      paused: `json(iif(paused, 'true', 'false'))`,
      isTroubled: `json(iif(isTroubled, 'true', 'false'))`,
    };
    const members = this.database
      .statement(SELECT)
      .columns()
      .map(({ name }) => `'${name}', ${special[name] ?? name}`);
    const sql = `SELECT CAST(group_concat(json_object(${members.join()})) AS BLOB) AS json, max(id) AS lastId
      FROM (${SELECT} AND s.id > ? ORDER BY s.id LIMIT ${perPiece})`;
    const pieces: Buffer[] = [Buffer.from('[')];
    for (let after = 0; ;) {
      const { json, lastId } = this.database.get<{ json: Buffer | null; lastId: number }>(sql, after)!;
      if (!json) return [...pieces, Buffer.from(']')];
      if (after > 0) pieces.push(Buffer.from(','));
      pieces.push(json);
      after = lastId;
    }
  }

  at(url: string): Source[] {
    return this.database.all<SourceRow>(`${SELECT} AND url = ?`, url).map(fromRow);
  }

  /** The sources at a path, whatever its query or fragment, that have some text in their address. Removed ones too. */
  under(path: string, text: string): Source[] {
    const rows = this.database.all<SourceRow>(
      `${SELECT_ANY} WHERE (url = @path OR url BETWEEN @path || '#' AND @path || '$' OR url BETWEEN @path || '?' AND @path || '@')
         AND instr(url, @text) ORDER BY deleted_at IS NOT NULL, paused, s.id DESC`,
      { path, text },
    );
    return rows.map(fromRow);
  }

  /** Those that can still be brought back, the last removed first. */
  removed(): RemovedSource[] {
    return this.database.all(
      `SELECT id, url, kind, title, site, deleted_at AS removedAt FROM sources
       WHERE deleted_at IS NOT NULL ORDER BY deleted_at DESC, id DESC`,
    );
  }

  /** Changes whenever the source is checked, moved, repaired or removed. */
  stampOf(id: number): string | undefined {
    const sql = 'SELECT json_array(url, recipe_id, last_check_id, deleted_at) FROM sources WHERE id = ?';
    return this.database.column<string>(sql, id)[0];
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
      `SELECT count(*) AS "all", count(*) FILTER (WHERE ${IS_TROUBLED}) AS troubled
       FROM sources s JOIN checks c ON c.id = last_check_id WHERE deleted_at IS NULL`,
    )!;
  }

  update(source: Source): void {
    this.database.run(
      `UPDATE sources SET url = @url, host = @host, title = @title, site = @site, every_seconds = @everySeconds,
         timezone = @timezone, options = @options, paused = @paused, due_at = @dueAt, failures = @failures
       WHERE id = @id`,
      {
        ...source,
        host: new URL(source.url).host,
        options: JSON.stringify(source.options),
        paused: Number(source.paused),
        isTroubled: undefined,
      },
    );
  }

  /** Deleting only hides a source, so that it can be undone. Returns whether the source exists. */
  setDeleted(id: number, at: number | null): boolean {
    return this.database.run('UPDATE sources SET deleted_at = ? WHERE id = ?', at, id) > 0;
  }

  /**
   * One that is due later than any schedule allows is due too: the clock must have been set back. So are the other
   * variants of a page that is due, at the same interval, since one fetch serves them all.
   */
  dueIds(now: number): number[] {
    return this.database.column(
      `WITH active AS NOT MATERIALIZED (SELECT * FROM sources WHERE paused = 0 AND deleted_at IS NULL)
       SELECT s.id FROM active due CROSS JOIN active s ON s.url = due.url
       WHERE (due.due_at <= @now OR due.due_at > @now + due.every_seconds * 1000 + ${LONGEST_DELAY_MS})
         AND (s.id = due.id OR s.kind = 'price' AND due.kind = 'price' AND s.every_seconds = due.every_seconds
           AND s.request IS NULL AND due.request IS NULL AND s.options -> 'times' IS due.options -> 'times')
       GROUP BY s.id ORDER BY min(due.due_at), s.id`,
      { now },
    );
  }

  /** Keeps every source on a host from being due before the given time. */
  postpone(host: string, until: number): void {
    this.database.run('UPDATE sources SET due_at = max(due_at, ?) WHERE host = ?', until, host);
  }

  /** Some hosts that answered at their last check. */
  healthyHosts(limit: number): string[] {
    const sql = 'SELECT DISTINCT host FROM sources WHERE failures = 0 AND deleted_at IS NULL LIMIT ?';
    return this.database.column(sql, limit);
  }

  activeAddressesOn(host: string): string[] {
    return this.database.column(
      'SELECT url FROM sources WHERE host = ? AND NOT paused AND deleted_at IS NULL',
      host,
    );
  }

  /** Those that are not paused, and were turned away at their last check. */
  blocked(): Source[] {
    return this.database.all<SourceRow>(`${SELECT} AND status = 'blocked' AND NOT paused`).map(fromRow);
  }

  /** Those that wait for the user's browser, the longest first. */
  awaited(): Pick<Source, 'id' | 'url'>[] {
    return this.database.all(
      'SELECT id, url FROM sources WHERE awaited_at IS NOT NULL AND deleted_at IS NULL ORDER BY awaited_at, id',
    );
  }

  /** Whether the user's browser checks it, or is being waited for. */
  concernsBrowser(id: number): boolean {
    const sql = 'SELECT 1 FROM sources WHERE id = ? AND coalesce(user_browser, awaited_at) IS NOT NULL';
    return this.database.get(sql, id) !== undefined;
  }

  /** A wait that has begun goes on. */
  awaitBrowser(id: number, now: number): void {
    this.database.run('UPDATE sources SET awaited_at = ? WHERE id = ? AND awaited_at IS NULL', now, id);
  }

  setUserBrowser(id: number, userBrowser: UserBrowser | null, awaitedAt: number | null = null): void {
    const sql = 'UPDATE sources SET user_browser = ?, awaited_at = ? WHERE id = ?';
    this.database.run(sql, userBrowser, awaitedAt, id);
  }

  sealedRequestOf(id: number): string | undefined {
    return (
      this.database.column<string | null>('SELECT request FROM sources WHERE id = ?', id)[0] ?? undefined
    );
  }

  setSealedRequest(id: number, sealed: string | null): void {
    this.database.run('UPDATE sources SET request = ? WHERE id = ?', sealed, id);
  }

  claimOf(id: number): Claim | undefined {
    return this.database.get(
      'SELECT claimed_by AS processId, claimed_at AS at FROM sources WHERE id = ? AND claimed_by IS NOT NULL',
      id,
    );
  }

  claimCountOf(processId: number): number {
    return this.database.column<number>('SELECT count(*) FROM sources WHERE claimed_by = ?', processId)[0]!;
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
