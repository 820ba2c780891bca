import { rmSync } from 'node:fs';
import { askBackup, type Backup, type BackupOccasion, backupsIn } from './backup-list.ts';

/** How many are kept of each at least. */
const KEPT: Record<BackupOccasion, number> = {
  daily: 3,
  'before-upgrade': 2,
  'before-restore': 2,
  manual: Infinity,
  rescued: Infinity,
};

/** Each restore begins a new branch of history. */
const IS_SAME_BRANCH = `
  SELECT 1 WHERE (SELECT value FROM main.settings WHERE name = 'branch')
    IS (SELECT value FROM other.settings WHERE name = 'branch')`;

/** For a file that was swapped by hand. History only grows, so the last check of a source stands for all. */
const HISTORY_NOT_IN_OTHER = `
  SELECT 1 FROM main.sources s WHERE deleted_at IS NULL AND NOT EXISTS (
    SELECT 1 FROM other.sources o
    WHERE o.id = s.id AND (o.created_at = s.created_at OR o.url = s.url) AND NOT EXISTS (
      SELECT max(at) FROM main.checks WHERE source_id = s.id AND at <= @now HAVING count(*) > 0
      EXCEPT SELECT at FROM other.checks WHERE source_id = s.id))
  UNION ALL
  SELECT 1 FROM main.lineups
  WHERE deleted_at IS NULL AND file IS NOT NULL AND file NOT IN (SELECT file FROM other.lineups WHERE file NOT NULL)`;

/** A snapshot is there for its pages, which are compared. */
const TABLES = `
  SELECT name FROM pragma_table_list
  WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT IN ('backup_order', 'snapshots')`;

/**
 * What a later day lacks besides history, the user has changed or removed. What a restore replaced was not
 * given up in that way, so there every row counts.
 */
function isContainedIn(backup: Backup, other: Backup, now: number): boolean {
  const answer = askBackup(backup.file, (connection) => {
    connection.prepare('ATTACH ? AS other').run(other.file);
    const finds = (sql: string): boolean => connection.prepare(sql).get({ now }) !== undefined;
    if (finds(HISTORY_NOT_IN_OTHER)) return false;
    if (backup.occasion !== 'before-restore') return finds(IS_SAME_BRANCH);
    const tables = connection.prepare<[], string>(TABLES).pluck().all();
    return !tables.some((table) => {
      const rows = `SELECT * FROM main."${table}" ${table === 'settings' ? `WHERE name != 'branch'` : ''}`;
      return finds(`${rows} EXCEPT SELECT * FROM other."${table}"`);
    });
  });
  return answer ?? false;
}

/** Removes the older backups of an occasion, but only those whose data a newer backup holds too. */
export function rotateBackups(dataFolder: string, occasion: BackupOccasion, now: number): void {
  const newer: Backup[] = [];
  for (const backup of backupsIn(dataFolder, now)) {
    const isSurplus =
      backup.occasion === occasion &&
      newer.filter((other) => other.occasion === occasion && other.contents).length >= KEPT[occasion] &&
      newer.some((other) => isContainedIn(backup, other, now));
    if (isSurplus) rmSync(backup.file, { force: true });
    else newer.push(backup);
  }
}
