import { dirname } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import { askBackup, backupFiles } from './backup-list.ts';
import { makeKeyframe, decompress, type Keyframe } from './compression.ts';
import { connect } from './connect.ts';
import { Repository } from './database.ts';

const ROWS_PER_TURN = 100;

const SNAPSHOTS = `
  SELECT s.hash, s.data, k.hash AS keyframeHash, k.data AS keyframeData
  FROM snapshots s LEFT JOIN snapshots k ON k.id = s.keyframe_id`;

interface SnapshotRow extends Keyframe {
  keyframeHash: Buffer | null;
  keyframeData: Buffer | null;
}

/** Undefined if it is damaged, or its keyframe is. */
function bodyOf({ hash, data, keyframeHash, keyframeData }: SnapshotRow): Buffer | undefined {
  if (!keyframeHash || !keyframeData) return decompress({ hash, data });
  const keyframe = decompress({ hash: keyframeHash, data: keyframeData });
  return keyframe && decompress({ hash, data }, keyframe);
}

/** The snapshots that are not, byte for byte and with their keyframes, those of the sound backup. Keyframes come first. */
function* unprovenIds(connection: Sqlite.Database, soundBackup: string | undefined): Generator<number[]> {
  let isProven = 'false';
  if (soundBackup && askBackup(soundBackup, (backup) => backup.prepare(SNAPSHOTS))) {
    connection.prepare('ATTACH ? AS sound').run(soundBackup);
    isProven = `EXISTS (SELECT 1 FROM sound.snapshots
      WHERE id = s.id AND hash = s.hash AND keyframe_id IS s.keyframe_id AND data = s.data)`;
  }
  const batch = connection.prepare<
    [number, number],
    { id: number; keyframeId: number | null; isProven: number }
  >(
    `SELECT id, keyframe_id AS keyframeId, ${isProven} AS isProven FROM main.snapshots s
     WHERE (keyframe_id IS NULL) = ? AND id > ? ORDER BY id LIMIT ${ROWS_PER_TURN}`,
  );
  const unprovenKeyframes = new Set<number | null>();
  for (const isKeyframe of [1, 0]) {
    for (
      let rows = batch.all(isKeyframe, 0);
      rows.length > 0;
      rows = batch.all(isKeyframe, rows.at(-1)!.id)
    ) {
      const ids = rows
        .filter((row) => !row.isProven || unprovenKeyframes.has(row.keyframeId))
        .map(({ id }) => id);
      if (isKeyframe) for (const id of ids) unprovenKeyframes.add(id);
      yield ids;
    }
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
    const snapshot = connection.prepare<[number], SnapshotRow>(`${SNAPSHOTS} WHERE s.id = ?`);
    const damaged = [];
    for (const ids of unprovenIds(connection, soundBackup)) {
      for (const id of ids) {
        if (!bodyOf(snapshot.get(id)!)) damaged.push(id);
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
   * Returns how many were lost. Keyframes must come first, as a mended one mends its deltas.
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
    const snapshot = this.database.get<SnapshotRow>(`${SNAPSHOTS} WHERE s.id = ?`, id);
    if (!snapshot || bodyOf(snapshot)) return true;
    return backupFiles(dirname(this.database.file)).some((file) => {
      const copy = askBackup(file, (backup) =>
        backup.prepare<[Uint8Array], SnapshotRow>(`${SNAPSHOTS} WHERE s.hash = ?`).get(snapshot.hash),
      );
      const body = copy && bodyOf(copy);
      const sql = 'UPDATE snapshots SET keyframe_id = NULL, data = ? WHERE id = ?';
      return body && this.database.run(sql, makeKeyframe(body).data, id) > 0;
    });
  }
}
