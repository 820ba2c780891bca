import { Repository } from './database.ts';

export type AlertType =
  | 'broken'
  | 'blocked'
  | 'empty'
  | 'held'
  | 'failing'
  | 'repaired'
  | 'programme_match'
  | 'programme_reminder'
  | 'programme_moved'
  | 'programme_dropped'
  | 'guide_ending';

export interface NewAlert {
  sourceId: number | null;
  type: AlertType;
  message: string;
  at: number;
  /** Names the event. An event that has had its alert gets no second one. */
  event?: string;
  /** Whether it tells of trouble that lasts until the source reads well again. */
  open?: boolean;
}

export interface Alert extends Required<Omit<NewAlert, 'event'>> {
  id: number;
  seen: boolean;
}

type AlertRow = Omit<Alert, 'open' | 'seen'> & { open: number; seen: number };

const FROM = 'FROM alerts a LEFT JOIN sources s ON s.id = source_id WHERE deleted_at IS NULL';

export class Alerts extends Repository {
  raise({ event, open = false, ...alert }: NewAlert): void {
    // An insert that conflicts would still advance the sequence, and so count as a change.
    if (this.database.get('SELECT 1 FROM alerts WHERE event = ?', event)) return;
    const [id] = this.database.column<number>(
      `INSERT INTO alerts (source_id, type, event, message, at, open)
       VALUES (@sourceId, @type, @event, @message, @at, @open) ON CONFLICT DO NOTHING RETURNING id`,
      { ...alert, event, open: Number(open) },
    );
    if (id !== undefined) this.database.run('INSERT INTO outbox (alert_id) VALUES (?)', id);
  }

  /** Newest first; all of them unless limited. */
  latest(limit: number = -1): Alert[] {
    return this.#where('ORDER BY a.id DESC LIMIT ?', limit);
  }

  openFor(sourceId: number): Alert[] {
    return this.#where('AND source_id = ? AND open', sourceId);
  }

  unseenCount(): number {
    return this.database.column<number>(`SELECT count(*) ${FROM} AND NOT seen`)[0]!;
  }

  closeFor(sourceId: number): void {
    this.database.run('UPDATE alerts SET open = 0 WHERE source_id = ? AND open', sourceId);
  }

  markSeen(ids: number[]): void {
    const sql = 'UPDATE alerts SET seen = 1 WHERE id IN (SELECT value FROM json_each(?))';
    this.database.run(sql, JSON.stringify(ids));
  }

  /** Oldest first. */
  undelivered(): Alert[] {
    return this.#where('AND a.id IN (SELECT alert_id FROM outbox) ORDER BY a.id');
  }

  markDelivered(id: number): void {
    this.database.run('DELETE FROM outbox WHERE alert_id = ?', id);
  }

  #where(rest: string, ...parameters: unknown[]): Alert[] {
    const sql = `SELECT a.id, source_id AS sourceId, type, message, at, open, seen ${FROM} ${rest}`;
    return this.database
      .all<AlertRow>(sql, ...parameters)
      .map((row) => ({ ...row, open: row.open === 1, seen: row.seen === 1 }));
  }
}
