import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TidemarkError } from '../error.ts';
import { packageFile } from '../package-root.ts';
import { Backups } from './backups.ts';
import type { Database } from './database.ts';

/** "Tdmk", in the file's header. */
export const APPLICATION_ID = 0x54646d6b;

/** Brings the database to this release's format. `user_version` counts the migrations that it has had. */
export function migrate(database: Database, folder: string = packageFile('migrations')): void {
  const files = readdirSync(folder).toSorted();
  const version = (): number => database.connection.pragma('user_version', { simple: true }) as number;
  if (version() > files.length) {
    throw new TidemarkError(
      'failed',
      `${database.connection.name} was written by a newer Tidemark, so this one left it untouched.`,
    );
  }
  database.connection.pragma('journal_mode = WAL');
  if (version() === files.length) return;
  if (version() > 0) new Backups(database).make('before-upgrade', Date.now());
  database.transaction(() => {
    // Read again under the lock: another process may have got here first.
    for (const file of files.slice(version())) {
      database.connection.exec(readFileSync(join(folder, file), 'utf8'));
    }
    database.connection.pragma(`application_id = ${APPLICATION_ID}`);
    database.connection.pragma(`user_version = ${files.length}`);
  });
}
