import { Repository } from '../database.ts';

const OTHERS = `SELECT s.id FROM stations s JOIN lineups l ON l.id = lineup_id
  WHERE source_id = @sourceId AND key NOT IN (SELECT value FROM json_each(@keys))`;

export class ChosenStations extends Repository {
  /** Takes a source's other stations out of the guide. They keep their settings, in case they are chosen again. */
  keepOnly(sourceId: number, keys: string[]): void {
    const parameters = { sourceId, keys: JSON.stringify(keys) };
    this.database.run(`DELETE FROM programmes WHERE station_id IN (${OTHERS})`, parameters);
    this.database.run(`UPDATE stations SET ends_at = NULL WHERE id IN (${OTHERS})`, parameters);
  }
}
