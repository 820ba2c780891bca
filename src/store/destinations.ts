import type { Topic } from '../alerts/alert.ts';
import type { ServiceName } from '../alerts/services/index.ts';
import { TidemarkError } from '../error.ts';
import { Repository } from './database.ts';
import type { Claim } from './sources.ts';

export interface NewDestination {
  service: ServiceName | 'desktop';
  name: string;
  topics: Topic[];
  enabled: boolean;
  /** Those that are not secret. */
  settings: Record<string, string>;
  /** The other settings, as sealed JSON. */
  secrets: string | null;
}

/** How the last delivery to a destination went. */
export interface DeliveryState {
  /** Failed deliveries in a row. */
  failures: number;
  retryAt: number;
  error: string | null;
  failingSince: number | null;
  /** The alert that told the user of these failures. */
  warningId: number | null;
}

export interface Destination extends NewDestination, DeliveryState {
  id: number;
}

type DestinationRow = Omit<Destination, 'topics' | 'enabled' | 'settings'> & {
  topics: string;
  enabled: number;
  settings: string;
};

/** The first migration of alerts makes this destination, and it cannot be removed. */
export const DESKTOP_DESTINATION_ID = 1;
export const NO_FAILURES: DeliveryState = {
  failures: 0,
  retryAt: 0,
  error: null,
  failingSince: null,
  warningId: null,
};

const SELECT = `
  SELECT id, service, name, topics, enabled, settings, secrets, failures, retry_at AS retryAt, error,
    failing_since AS failingSince, warning_id AS warningId
  FROM alert_channels`;

function fromRow(row: DestinationRow): Destination {
  return {
    ...row,
    topics: JSON.parse(row.topics) as Topic[],
    enabled: row.enabled === 1,
    settings: JSON.parse(row.settings) as Destination['settings'],
  };
}

function toRow({ topics, enabled, settings, ...destination }: NewDestination): Partial<DestinationRow> {
  return {
    ...destination,
    topics: JSON.stringify(topics),
    enabled: Number(enabled),
    settings: JSON.stringify(settings),
  };
}

/** The places that alerts are sent to. */
export class Destinations extends Repository {
  all(): Destination[] {
    return this.database.all<DestinationRow>(`${SELECT} ORDER BY id`).map(fromRow);
  }

  find(id: number): Destination | undefined {
    return this.database.all<DestinationRow>(`${SELECT} WHERE id = ?`, id).map(fromRow)[0];
  }

  get(id: number): Destination {
    const destination = this.find(id);
    if (!destination) throw new TidemarkError('not_found', `There is no destination ${id}.`);
    return destination;
  }

  /** Ids are never used twice, so a destination that was removed can have its own again. */
  add(destination: NewDestination, id: number | null = null): number {
    return this.database.insert(
      `INSERT INTO alert_channels (id, service, name, topics, enabled, settings, secrets)
       VALUES (@id, @service, @name, @topics, @enabled, @settings, @secrets)`,
      { ...toRow(destination), id },
    );
  }

  update(destination: Destination): void {
    this.database.run(
      `UPDATE alert_channels SET name = @name, topics = @topics, enabled = @enabled, settings = @settings,
         secrets = @secrets WHERE id = @id`,
      toRow(destination),
    );
  }

  remove(id: number): void {
    this.database.run('DELETE FROM alert_channels WHERE id = ?', id);
  }

  setDeliveryState(id: number, state: DeliveryState): void {
    this.database.run(
      `UPDATE alert_channels SET failures = @failures, retry_at = @retryAt, error = @error,
         failing_since = @failingSince, warning_id = @warningId WHERE id = @id`,
      { ...state, id },
    );
  }

  claimOf(id: number): Claim | undefined {
    return this.database.get(
      'SELECT claimed_by AS processId, claimed_at AS at FROM alert_channels WHERE id = ? AND claimed_by NOT NULL',
      id,
    );
  }

  setClaim(id: number, claim: Claim | null): void {
    const sql = 'UPDATE alert_channels SET claimed_by = ?, claimed_at = ? WHERE id = ?';
    this.database.run(sql, claim?.processId, claim?.at, id);
  }
}
