import { type Alert, type AlertPrice, type NewAlert, TOPIC_OF } from '../alerts/alert.ts';
import { Repository } from './database.ts';

export type AlertRow = Omit<Alert, 'open' | 'seen' | 'topic' | 'route' | 'price'> & {
  open: number;
  seen: number;
  price: string | null;
};

export const ALERT_COLUMNS =
  'a.id, source_id AS sourceId, product_id AS productId, build_id AS buildId, type, message, a.url, price, at, open, seen';

/** A removed source hides its alerts, but not a build's, which only happened to come with its check. */
export const ALERT_IS_SHOWN = '(deleted_at IS NULL OR build_id IS NOT NULL)';

const FROM = `FROM alerts a LEFT JOIN sources s ON s.id = source_id WHERE ${ALERT_IS_SHOWN} AND type != 'test'`;

function routeOf({ type, productId, buildId, sourceId }: AlertRow): string {
  if (TOPIC_OF[type] === 'programmes') return '/guide';
  if (type === 'undelivered') return '/settings';
  if (buildId !== null) return `/prices/builds/${buildId}`;
  if (productId !== null) return `/prices/${productId}`;
  return sourceId === null ? '/alerts' : `/sources/${sourceId}`;
}

export function alertOf(row: AlertRow): Alert {
  return {
    ...row,
    price: row.price === null ? null : (JSON.parse(row.price) as AlertPrice),
    open: row.open === 1,
    seen: row.seen === 1,
    topic: TOPIC_OF[row.type],
    route: routeOf(row),
  };
}

export class Alerts extends Repository {
  /** Puts an alert in the inbox, and in the outbox of each destination that takes it. Gives its id, if it is new. */
  raise({ event, open = false, productId, buildId, url, price, ...alert }: NewAlert): number | undefined {
    // An insert that conflicts would still advance the sequence, and so count as a change.
    if (this.database.get('SELECT 1 FROM alerts WHERE event = ?', event)) return undefined;
    return this.database.transaction(() => {
      const [id] = this.database.column<number>(
        `INSERT INTO alerts (source_id, product_id, build_id, type, event, message, url, price, at, open)
         VALUES (@sourceId, @productId, @buildId, @type, @event, @message, @url, @price, @at, @open)
         ON CONFLICT DO NOTHING RETURNING id`,
        {
          ...alert,
          productId,
          buildId,
          event,
          url,
          price: price && JSON.stringify(price),
          open: Number(open),
        },
      );
      if (id === undefined) return undefined;
      this.database.run(
        `INSERT INTO outbox (channel_id, alert_id)
         SELECT id, ? FROM alert_channels WHERE enabled AND ? IN (SELECT value FROM json_each(topics))`,
        id,
        TOPIC_OF[alert.type],
      );
      return id;
    });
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

  /** The trouble is over, so those who have not been told of it need not be. */
  close(id: number): void {
    this.database.run('UPDATE alerts SET open = 0 WHERE id = ?', id);
    this.database.run('DELETE FROM outbox WHERE alert_id = ?', id);
  }

  /** Takes back what rules told of a check whose values are withdrawn, whether or not it has been sent. */
  withdraw(sourceId: number, at: number): void {
    const types = Object.entries(TOPIC_OF).flatMap(([type, topic]) => (topic === 'rules' ? type : []));
    const sql =
      'DELETE FROM alerts WHERE source_id = ? AND at = ? AND type IN (SELECT value FROM json_each(?))';
    this.database.run(sql, sourceId, at, JSON.stringify(types));
  }

  markSeen(ids: number[]): void {
    const sql = 'UPDATE alerts SET seen = 1 WHERE id IN (SELECT value FROM json_each(?))';
    this.database.run(sql, JSON.stringify(ids));
  }

  /** Oldest first, and those of deleted sources too. */
  ofProduct(productId: number): Alert[] {
    const sql = `SELECT ${ALERT_COLUMNS} FROM alerts a WHERE product_id = ? ORDER BY id`;
    return this.database.all<AlertRow>(sql, productId).map(alertOf);
  }

  move(ids: number[], productId: number): void {
    const sql = 'UPDATE alerts SET product_id = ? WHERE id IN (SELECT value FROM json_each(?))';
    this.database.run(sql, productId, JSON.stringify(ids));
  }

  #where(rest: string, ...parameters: unknown[]): Alert[] {
    return this.database.all<AlertRow>(`SELECT ${ALERT_COLUMNS} ${FROM} ${rest}`, ...parameters).map(alertOf);
  }
}
