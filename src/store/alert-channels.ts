import type { ServiceName } from '../alerts/services/index.ts';
import { TidemarkError } from '../error.ts';
import type { Topic } from './alerts.ts';
import { Repository } from './database.ts';
import type { Claim } from './sources.ts';

export interface NewChannel {
  service: ServiceName | 'desktop';
  name: string;
  topics: Topic[];
  enabled: boolean;
  /** Those that are not secret. */
  settings: Record<string, string>;
  /** The other settings, as sealed JSON. */
  secrets: string | null;
}

/** How the last delivery to a channel went. */
export interface Standing {
  /** Failed deliveries in a row. */
  failures: number;
  retryAt: number;
  error: string | null;
}

export interface Channel extends NewChannel, Standing {
  id: number;
}

type ChannelRow = Omit<Channel, 'topics' | 'enabled' | 'settings'> & {
  topics: string;
  enabled: number;
  settings: string;
};

/** The first migration of alerts makes this channel, and it cannot be removed. */
export const DESKTOP_CHANNEL_ID = 1;
export const GOOD_STANDING: Standing = { failures: 0, retryAt: 0, error: null };

const SELECT = `
  SELECT id, service, name, topics, enabled, settings, secrets, failures, retry_at AS retryAt, error
  FROM alert_channels`;

function fromRow(row: ChannelRow): Channel {
  return {
    ...row,
    topics: JSON.parse(row.topics) as Topic[],
    enabled: row.enabled === 1,
    settings: JSON.parse(row.settings) as Channel['settings'],
  };
}

function toRow({ topics, enabled, settings, ...channel }: NewChannel): Partial<ChannelRow> {
  return {
    ...channel,
    topics: JSON.stringify(topics),
    enabled: Number(enabled),
    settings: JSON.stringify(settings),
  };
}

/** The places that alerts are sent to. */
export class AlertChannels extends Repository {
  all(): Channel[] {
    return this.database.all<ChannelRow>(`${SELECT} ORDER BY id`).map(fromRow);
  }

  find(id: number): Channel | undefined {
    return this.database.all<ChannelRow>(`${SELECT} WHERE id = ?`, id).map(fromRow)[0];
  }

  get(id: number): Channel {
    const channel = this.find(id);
    if (!channel) throw new TidemarkError('not_found', `There is no alert channel ${id}.`);
    return channel;
  }

  /** Ids are never used twice, so a channel that was removed can have its own again. */
  add(channel: NewChannel, id: number | null = null): number {
    return this.database.insert(
      `INSERT INTO alert_channels (id, service, name, topics, enabled, settings, secrets)
       VALUES (@id, @service, @name, @topics, @enabled, @settings, @secrets)`,
      { ...toRow(channel), id },
    );
  }

  update(channel: Channel): void {
    this.database.run(
      `UPDATE alert_channels SET name = @name, topics = @topics, enabled = @enabled, settings = @settings,
         secrets = @secrets WHERE id = @id`,
      toRow(channel),
    );
  }

  remove(id: number): void {
    this.database.run('DELETE FROM alert_channels WHERE id = ?', id);
  }

  setStanding(id: number, standing: Standing): void {
    this.database.run(
      'UPDATE alert_channels SET failures = @failures, retry_at = @retryAt, error = @error WHERE id = @id',
      { ...standing, id },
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
