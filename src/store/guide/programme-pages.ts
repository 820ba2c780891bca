import type { ProgrammeDetails } from '../../reader/guide/details.ts';
import { Repository } from '../database.ts';

/** What programmes' own pages said. A page is remembered for as long as some guide links to it. */
export class ProgrammePages extends Repository {
  /** The details of those that are known, by address. */
  recall(urls: string[], now: number): Map<string, ProgrammeDetails> {
    const rows = this.database.all<{ url: string; details: string }>(
      'UPDATE programme_pages SET used_at = ? WHERE url IN (SELECT value FROM json_each(?)) RETURNING url, details',
      now,
      JSON.stringify(urls),
    );
    return new Map(rows.map(({ url, details }) => [url, JSON.parse(details) as ProgrammeDetails]));
  }

  remember(url: string, details: ProgrammeDetails, now: number): void {
    this.database.run(
      'INSERT OR REPLACE INTO programme_pages VALUES (?, ?, ?)',
      url,
      JSON.stringify(details),
      now,
    );
  }
}
