import { type Alert, ALERT_COLUMNS, alertOf, type AlertRow } from './alerts.ts';
import { Repository } from './database.ts';

export interface WaitingAlert extends Alert {
  /** Null unless the service has refused a message that held this alert. */
  retryAt: number | null;
}

const FROM = `
  FROM outbox JOIN alerts a ON a.id = alert_id LEFT JOIN sources s ON s.id = source_id
  WHERE channel_id = ? AND deleted_at IS NULL`;
const OF_ALERTS = 'channel_id = ? AND alert_id IN (SELECT value FROM json_each(?))';

/** The alerts that each destination has still to get. */
export class Outbox extends Repository {
  add(destinationId: number, alertId: number): void {
    this.database.run('INSERT INTO outbox (channel_id, alert_id) VALUES (?, ?)', destinationId, alertId);
  }

  /** Leaves out alerts that no longer exist. */
  addAll(destinationId: number, alertIds: number[]): void {
    this.database.run(
      'INSERT INTO outbox (channel_id, alert_id) SELECT ?, id FROM alerts WHERE id IN (SELECT value FROM json_each(?))',
      destinationId,
      JSON.stringify(alertIds),
    );
  }

  count(destinationId: number): number {
    return this.database.column<number>(`SELECT count(*) ${FROM}`, destinationId)[0]!;
  }

  /** Oldest first, and those that were refused last. */
  due(destinationId: number, now: number, limit: number = -1): WaitingAlert[] {
    return this.database
      .all<AlertRow & Pick<WaitingAlert, 'retryAt'>>(
        `SELECT ${ALERT_COLUMNS}, retry_at AS retryAt ${FROM} AND coalesce(retry_at, 0) <= ?
         ORDER BY retry_at NULLS FIRST, a.id LIMIT ?`,
        destinationId,
        now,
        limit,
      )
      .map((row) => ({ ...alertOf(row), retryAt: row.retryAt }));
  }

  remove(destinationId: number, alertIds: number[]): void {
    this.database.run(`DELETE FROM outbox WHERE ${OF_ALERTS}`, destinationId, JSON.stringify(alertIds));
  }

  setAside(destinationId: number, alertIds: number[], until: number): void {
    const sql = `UPDATE outbox SET retry_at = ? WHERE ${OF_ALERTS}`;
    this.database.run(sql, until, destinationId, JSON.stringify(alertIds));
  }

  /** Lets what was set aside be sent at once. */
  reinstate(destinationId: number): void {
    this.database.run('UPDATE outbox SET retry_at = NULL WHERE channel_id = ?', destinationId);
  }
}
