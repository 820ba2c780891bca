import { hash } from 'node:crypto';
import { promisify } from 'node:util';
import { constants, zstdCompress, zstdCompressSync, zstdDecompressSync, type ZstdOptions } from 'node:zlib';
import type { Page } from '../reader/page/page.ts';
import type { KnownPage, Validators } from '../fetch/request.ts';
import type { Check } from './checks.ts';
import { Repository } from './database.ts';

/** A delta above this share of its keyframe's size means that the page has moved on, and needs a new one. */
const LARGEST_DELTA_SHARE = 0.5;

/** Most pages come out in one piece of this size, and so need no joining. */
const CHUNK_BYTES = 512 * 1024;

interface Snapshot {
  id: number;
  hash: Buffer;
  keyframeId: number | null;
  data: Buffer;
}

interface PageRow {
  url: string;
  contentType: string | null;
  date: string | null;
  timezone: string | null;
  snapshotId: number;
}

/** A page compressed against a keyframe. */
interface Delta {
  keyframeHash: Buffer;
  data: Buffer;
}

/** zstd sizes its window and hash table for streams, and would forget all but the end of a large keyframe. */
function reachOver({ length }: Buffer): ZstdOptions['params'] {
  const bits = Math.ceil(Math.log2(Math.max(length, CHUNK_BYTES)));
  return { [constants.ZSTD_c_windowLog]: bits + 1, [constants.ZSTD_c_hashLog]: bits - 3 };
}

function withDictionary(dictionary?: Buffer): ZstdOptions {
  return {
    dictionary,
    params: { [constants.ZSTD_c_checksumFlag]: 1, ...(dictionary && reachOver(dictionary)) },
  };
}

function decompress(data: Buffer, dictionary?: Buffer): Buffer {
  return zstdDecompressSync(data, { dictionary, chunkSize: CHUNK_BYTES });
}

/** The pages of each check. Equal bodies are stored once, and similar ones as a delta against a keyframe. */
export class Snapshots extends Repository {
  readonly #prepared = new WeakMap<Uint8Array, Delta>();

  /** Optional, before `save`: compresses on another core, and outside the transaction. */
  async prepare(sourceId: number, pages: Page[]): Promise<void> {
    for (const [position, { body }] of pages.entries()) {
      const keyframe = this.#keyframeFor(sourceId, position);
      if (!keyframe) continue;
      const data = await promisify(zstdCompress)(body, withDictionary(decompress(keyframe.data)));
      this.#prepared.set(body, { keyframeHash: keyframe.hash, data });
    }
  }

  save(check: Check, pages: Page[], validators?: Map<string, Validators>): void {
    for (const [position, page] of pages.entries()) {
      this.database.run(
        'INSERT INTO pages VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
        check.id,
        position,
        page.url,
        page.contentType,
        page.date,
        page.timezone,
        JSON.stringify(validators?.get(page.url)),
        this.#store(page.body, () => this.#keyframeFor(check.sourceId, position)),
      );
    }
  }

  pagesOf(checkId: number, limit: number = -1): Page[] {
    const rows = this.database.all<PageRow>(
      `SELECT url, content_type AS contentType, date, timezone, snapshot_id AS snapshotId
       FROM pages WHERE check_id = ? ORDER BY position LIMIT ?`,
      checkId,
      limit,
    );
    return rows.map((row) => ({
      body: this.#bodyOf(this.#get(row.snapshotId)),
      url: row.url,
      contentType: row.contentType ?? undefined,
      date: row.date ?? undefined,
      timezone: row.timezone ?? undefined,
    }));
  }

  firstPageOf(checkId: number): Page | undefined {
    return this.pagesOf(checkId, 1)[0];
  }

  /** A page of a check that its server could be asked whether it has changed. */
  knownPage(checkId: number, url: string): KnownPage | undefined {
    const row = this.database.get<PageRow & { validators: string }>(
      `SELECT validators, content_type AS contentType, snapshot_id AS snapshotId
       FROM pages WHERE check_id = ? AND url = ? AND validators IS NOT NULL`,
      checkId,
      url,
    );
    return (
      row && {
        validators: JSON.parse(row.validators) as Validators,
        contentType: row.contentType ?? undefined,
        load: () => this.#bodyOf(this.#get(row.snapshotId)),
      }
    );
  }

  #store(body: Uint8Array, findKeyframe: () => Snapshot | undefined): number {
    const digest = hash('sha256', body, 'buffer');
    const [known] = this.database.column<number>('SELECT id FROM snapshots WHERE hash = ?', digest);
    if (known !== undefined) return known;

    const insert = 'INSERT INTO snapshots (hash, keyframe_id, data) VALUES (?, ?, ?)';
    const keyframe = findKeyframe();
    if (keyframe) {
      const prepared = this.#prepared.get(body);
      const delta = prepared?.keyframeHash.equals(keyframe.hash)
        ? prepared.data
        : zstdCompressSync(body, withDictionary(decompress(keyframe.data)));
      if (delta.length <= keyframe.data.length * LARGEST_DELTA_SHARE) {
        return this.database.insert(insert, digest, keyframe.id, delta);
      }
    }
    return this.database.insert(insert, digest, null, zstdCompressSync(body, withDictionary()));
  }

  /** The keyframe of the same page at the source's last check that had it. */
  #keyframeFor(sourceId: number, position: number): Snapshot | undefined {
    const [id] = this.database.column<number>(
      `SELECT coalesce(keyframe_id, s.id) FROM checks c
       JOIN pages p ON p.check_id = c.id JOIN snapshots s ON s.id = p.snapshot_id
       WHERE c.source_id = ? AND p.position = ? ORDER BY c.at DESC LIMIT 1`,
      sourceId,
      position,
    );
    return id === undefined ? undefined : this.#get(id);
  }

  #get(id: number): Snapshot {
    return this.database.get(
      'SELECT id, hash, keyframe_id AS keyframeId, data FROM snapshots WHERE id = ?',
      id,
    )!;
  }

  #bodyOf({ keyframeId, data }: Snapshot): Buffer {
    return decompress(data, keyframeId === null ? undefined : decompress(this.#get(keyframeId).data));
  }
}
