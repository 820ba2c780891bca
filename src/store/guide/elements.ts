import { Repository } from '../database.ts';

/** The XMLTV that programmes were read from. Only the export needs it, so no other query carries it. */
export class Elements extends Repository {
  /** Those that came from pages have none. */
  of(programmeIds: number[]): Map<number, string> {
    const rows = this.database.all<{ id: number; xmltv: string }>(
      'SELECT p.id, xmltv FROM json_each(?) wanted CROSS JOIN programmes p ON p.id = wanted.value WHERE xmltv IS NOT NULL',
      JSON.stringify(programmeIds),
    );
    return new Map(rows.map(({ id, xmltv }) => [id, xmltv]));
  }
}
