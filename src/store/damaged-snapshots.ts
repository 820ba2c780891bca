import { hash } from 'node:crypto';
import { dirname } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { zstdDecompressSync } from 'node:zlib';
import type Sqlite from 'better-sqlite3';
import { askBackup, backupFiles } from './backup-list.ts';
import { connect } from './connect.ts';
import { Repository } from './database.ts';

const ROWS_PER_TURN = 100;

const SNAPSHOT = `
  SELECT s.hash, s.data, k.data AS keyframe FROM snapshots s LEFT JOIN snapshots k ON k.id = s.keyframe_id
  WHERE s.id = ?`;

interface Snapshot {
  hash: Buffer;
  data: Buffer;
  keyframe: Buffer | null;
}

/** zstd's checksum is not enough: it is at the end, and a frame that was cut short decodes without complaint. */
function isSound({ hash: expected, data, keyframe }: Snapshot): boolean {
  try {
    const dictionary = keyframe ? zstdDecompressSync(keyframe) : undefined;
    return hash('sha256', zstdDecompressSync(data, { dictionary }), 'buffer').equals(expected);
  } catch {
    return false;
  }
}

/** The snapshots that are not, byte for byte and with their keyframes, those of the sound backup. */
function* unprovenIds(connection: Sqlite.Database, soundBackup: string | undefined): Generator<number[]> {
  let isProven = 'false';
  if (soundBackup && askBackup(soundBackup, (backup) => backup.prepare(SNAPSHOT))) {
    connection.prepare('ATTACH ? AS sound').run(soundBackup);
    isProven = `EXISTS (SELECT 1 FROM sound.snapshots
      WHERE id = s.id AND hash = s.hash AND keyframe_id IS s.keyframe_id AND data = s.data)`;
  }
  const batch = connection.prepare<[number], { id: number; keyframeId: number | null; isProven: number }>(
    `SELECT id, keyframe_id AS keyframeId, ${isProven} AS isProven FROM main.snapshots s
     WHERE id > ? ORDER BY id LIMIT ${ROWS_PER_TURN}`,
  );
  // A keyframe comes before its deltas.
  const unproven = new Set<number | null>();
  for (let rows = batch.all(0); rows.length > 0; rows = batch.all(rows.at(-1)!.id)) {
    const ids = [];
    for (const row of rows) {
      if (row.isProven && !unproven.has(row.keyframeId)) continue;
      ids.push(row.id);
      if (row.keyframeId === null) unproven.add(row.id);
    }
    yield ids;
  }
}

/**
 * The ids of the snapshots in a backup that do not give their page back. Unpacking years of pages takes
 * minutes, so a backup that was found sound vouches for those that it shares. Undefined if it was stopped.
 */
export async function findDamagedSnapshots(
  file: string,
  soundBackup: string | undefined,
  isStopped: () => boolean,
): Promise<number[] | undefined> {
  const { connection } = connect(file, { readonly: true });
  try {
    const snapshot = connection.prepare<[number], Snapshot>(SNAPSHOT);
    const damaged = [];
    for (const ids of unprovenIds(connection, soundBackup)) {
      for (const id of ids) {
        if (!isSound(snapshot.get(id)!)) damaged.push(id);
        await letOthersRun();
        if (isStopped()) return undefined;
      }
      await letOthersRun();
    }
    return isStopped() ? undefined : damaged;
  } finally {
    connection.close();
  }
}

export class DamagedSnapshots extends Repository {
  /**
   * Takes each from a backup that has it whole. Failing that, its checks lose their pages, as thinned ones do.
   * Returns how many were lost. The ids are in order, so that a mended keyframe mends its deltas.
   */
  mend(ids: number[]): number {
    const lost = ids.filter((id) => !this.#mendFromBackups(id));
    const inLost = 'IN (SELECT value FROM json_each(?))';
    this.database.transaction(() => {
      const sql = `DELETE FROM pages WHERE check_id IN (SELECT check_id FROM pages WHERE snapshot_id ${inLost})`;
      this.database.run(sql, JSON.stringify(lost));
    });
    return lost.length;
  }

  #mendFromBackups(id: number): boolean {
    const snapshot = this.database.get<Snapshot>(SNAPSHOT, id);
    if (!snapshot || isSound(snapshot)) return true;
    return backupFiles(dirname(this.database.file)).some((file) => {
      const data = askBackup(file, (backup) => backup.prepare<[number], Snapshot>(SNAPSHOT).get(id))?.data;
      if (!data || !isSound({ ...snapshot, data })) return false;
      return this.database.run('UPDATE snapshots SET data = ? WHERE id = ?', data, id) > 0;
    });
  }
}
