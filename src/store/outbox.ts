import type { Alert } from '../alerts/alert.ts';
import { ALERT_COLUMNS, ALERT_IS_SHOWN, alertOf, type AlertRow } from './alerts.ts';
import { Repository } from './database.ts';

/** As a time to try again: once the user has changed the destination, or a test of it has worked. */
export const UNTIL_CHANGED = Number.MAX_SAFE_INTEGER;

/** What has come of an alert at one destination so far. */
interface Attempts {
  /** Null unless the service has refused a message that held this alert. */
  retryAt: number | null;
  refusals: number;
  /** The recipients that have it already. */
  reached: string[];
}

export type WaitingAlert = Alert & Attempts;

const FROM = `
  FROM outbox JOIN alerts a ON a.id = alert_id LEFT JOIN sources s ON s.id = source_id
  WHERE channel_id = ? AND ${ALERT_IS_SHOWN}`;
const OF_ALERTS = 'channel_id = ? AND alert_id IN (SELECT value FROM json_each(?))';

/** The alerts that each destination has still to get. */
export class Outbox extends Repository {
  add(destinationId: number, alertId: number): void {
    this.database.run('INSERT INTO outbox (channel_id, alert_id) VALUES (?, ?)', destinationId, alertId);
  }

  /** Leaves out alerts that no longer exist. */
  putBack(destinationId: number, alerts: WaitingAlert[]): void {
    const sql = `INSERT INTO outbox (channel_id, alert_id, retry_at, refusals, reached)
      SELECT ?, id, ?, ?, ? FROM alerts WHERE id = ?`;
    for (const { id, retryAt, refusals, reached } of alerts)
      this.database.run(sql, destinationId, retryAt, refusals, JSON.stringify(reached), id);
  }

  count(destinationId: number): number {
    return this.database.column<number>(`SELECT count(*) ${FROM}`, destinationId)[0]!;
  }

  /** Oldest first, and those that were refused last. */
  due(destinationId: number, now: number, limit: number = -1): WaitingAlert[] {
    return this.database
      .all<AlertRow & Omit<Attempts, 'reached'> & { reached: string }>(
        `SELECT ${ALERT_COLUMNS}, retry_at AS retryAt, refusals, reached ${FROM} AND coalesce(retry_at, 0) <= ?
         ORDER BY retry_at NULLS FIRST, alert_id LIMIT ?`,
        destinationId,
        now,
        limit,
      )
      .map((row) => ({ ...row, ...alertOf(row), reached: JSON.parse(row.reached) as string[] }));
  }

  remove(destinationId: number, alertIds: number[]): void {
    this.database.run(`DELETE FROM outbox WHERE ${OF_ALERTS}`, destinationId, JSON.stringify(alertIds));
  }

  setAside(destinationId: number, alertIds: number[], { retryAt, refusals, reached }: Attempts): void {
    const sql = `UPDATE outbox SET retry_at = ?, refusals = ?, reached = ? WHERE ${OF_ALERTS}`;
    this.database.run(
      sql,
      retryAt,
      refusals,
      JSON.stringify(reached),
      destinationId,
      JSON.stringify(alertIds),
    );
  }

  forgetGivenUp(destinationId: number, raisedBefore: number): void {
    const sql = `DELETE FROM outbox
      WHERE channel_id = ? AND retry_at = ? AND (SELECT at FROM alerts WHERE id = alert_id) < ?`;
    this.database.run(sql, destinationId, UNTIL_CHANGED, raisedBefore);
  }

  /** Lets what was set aside be sent at once. */
  reinstate(destinationId: number): void {
    this.database.run('UPDATE outbox SET retry_at = NULL, refusals = 0 WHERE channel_id = ?', destinationId);
  }
}
