import type { KnownPage, Validators } from '../fetch/request.ts';
import type { Page } from '../reader/page/page.ts';
import type { Check } from './checks.ts';
import { type Compressed, makeKeyframe, decompress, type Keyframe } from './compression.ts';
import { Repository } from './database.ts';

/** A page of a check, as it is handed over to be kept. */
export interface Snapshot {
  page: Page;
  compressed: Compressed;
  validators?: Validators;
}

interface PageRow {
  url: string;
  contentType: string | null;
  date: string | null;
  timezone: string | null;
  snapshotId: number;
}

/**
 * The pages of each check. Equal bodies are stored once, and similar ones as a delta against a keyframe.
 * A damaged one counts as not kept.
 */
export class Snapshots extends Repository {
  /** The keyframe of the same page at the source's last check that had it. */
  keyframeFor(sourceId: number, position: number): Keyframe | undefined {
    return this.database.get(
      `SELECT hash, data FROM snapshots WHERE id = (
         SELECT coalesce(keyframe_id, s.id) FROM checks c
         JOIN pages p ON p.check_id = c.id JOIN snapshots s ON s.id = p.snapshot_id
         WHERE c.source_id = ? AND p.position = ? ORDER BY c.at DESC LIMIT 1)`,
      sourceId,
      position,
    );
  }

  save(check: Check, snapshots: Snapshot[]): void {
    for (const [position, snapshot] of snapshots.entries()) {
      const { page, validators } = snapshot;
      this.database.run(
        'INSERT INTO pages VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
        check.id,
        position,
        page.url,
        page.contentType,
        page.date,
        page.timezone,
        JSON.stringify(validators),
        this.#store(snapshot),
      );
    }
  }

  /** None if any of them is damaged, since a part would pass for the whole. */
  pagesOf(checkId: number, limit: number = -1): Page[] {
    const rows = this.database.all<PageRow>(
      `SELECT url, content_type AS contentType, date, timezone, snapshot_id AS snapshotId
       FROM pages WHERE check_id = ? ORDER BY position LIMIT ?`,
      checkId,
      limit,
    );
    const pages = rows.map((row) => ({
      body: this.#bodyOf(row.snapshotId),
      url: row.url,
      contentType: row.contentType ?? undefined,
      date: row.date ?? undefined,
      timezone: row.timezone ?? undefined,
    }));
    return pages.every(({ body }) => body) ? (pages as Page[]) : [];
  }

  /** The most pages that a good check of the source has had, from its last one before some time on. */
  mostPagesSince(sourceId: number, at: number): number | undefined {
    const good = `source_id = @sourceId AND status IN ('ok', 'repaired')`;
    const sql = `SELECT max(position) + 1 FROM checks JOIN pages ON check_id = id
      WHERE ${good} AND at >= coalesce((SELECT max(at) FROM checks WHERE ${good} AND at <= @at), 0)`;
    return this.database.column<number | null>(sql, { sourceId, at })[0] ?? undefined;
  }

  areKept(checkId: number): boolean {
    return this.database.get('SELECT 1 FROM pages WHERE check_id = ?', checkId) !== undefined;
  }

  firstPageOf(checkId: number): Page | undefined {
    return this.pagesOf(checkId, 1)[0];
  }

  /** A page of a check that its server could be asked whether it has changed. */
  knownPage(checkId: number, url: string): KnownPage | undefined {
    const row = this.database.get<PageRow & { validators: string }>(
      `SELECT validators, content_type AS contentType, snapshot_id AS snapshotId
       FROM pages WHERE check_id = ? AND url = ? AND validators IS NOT NULL ORDER BY position`,
      checkId,
      url,
    );
    const body = row && this.#bodyOf(row.snapshotId);
    return (
      body && {
        validators: JSON.parse(row.validators) as Validators,
        contentType: row.contentType ?? undefined,
        load: () => body,
      }
    );
  }

  #store({ page, compressed }: Snapshot): number {
    const keyframeId = compressed.keyframeHash && this.#keyframeWith(compressed.keyframeHash);
    // Upkeep may have dropped the keyframe while the page was being compressed.
    const { hash, data } = compressed.keyframeHash && !keyframeId ? makeKeyframe(page.body) : compressed;
    // The newer copy of a body replaces the older, which mends that if it was damaged. A keyframe stays one.
    const [id] = this.database.column<number>(
      `INSERT INTO snapshots (hash, keyframe_id, data) VALUES (@hash, @keyframeId, @data)
       ON CONFLICT (hash) DO UPDATE SET keyframe_id = @keyframeId, data = @data
         WHERE data != @data AND (keyframe_id IS NOT NULL OR @keyframeId IS NULL)
       RETURNING id`,
      { hash, keyframeId, data },
    );
    return id ?? this.database.column<number>('SELECT id FROM snapshots WHERE hash = ?', hash)[0]!;
  }

  #keyframeWith(hash: Uint8Array): number | undefined {
    return this.database.column<number>(
      'SELECT id FROM snapshots WHERE hash = ? AND keyframe_id IS NULL',
      hash,
    )[0];
  }

  #bodyOf(id: number): Buffer | undefined {
    const sql = 'SELECT keyframe_id AS keyframeId, hash, data FROM snapshots WHERE id = ?';
    const stored = this.database.get<Keyframe & { keyframeId: number | null }>(sql, id)!;
    if (stored.keyframeId === null) return decompress(stored);
    const keyframe = this.#bodyOf(stored.keyframeId);
    return keyframe && decompress(stored, keyframe);
  }
}
