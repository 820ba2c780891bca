import { Repository } from './database.ts';

/** Each site's cookie jar, sealed. */
export class CookieJars extends Repository {
  get(site: string): string | undefined {
    return this.database.column<string>('SELECT jar FROM cookies WHERE site = ?', site)[0];
  }

  set(site: string, jar: string): void {
    this.database.run('INSERT OR REPLACE INTO cookies VALUES (?, ?)', site, jar);
  }

  sites(): string[] {
    return this.database.column('SELECT site FROM cookies ORDER BY site');
  }

  clear(): void {
    this.database.run('DELETE FROM cookies');
  }
}
