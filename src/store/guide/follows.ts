import { TidemarkError } from '../../error.ts';
import { Repository } from '../database.ts';
import type { StoredProgramme } from './programme.ts';

/** One showing of a programme that the user wants to see. */
export interface Follow extends Pick<StoredProgramme, 'channelId' | 'start' | 'title' | 'episode'> {
  id: number;
  showingId: number;
  /** Null for no reminder. Moves are still told. */
  remindMinutes: number | null;
}

const SELECT = `SELECT f.id, showing_id AS showingId, coalesce(s.channel_id, t.channel_id) AS channelId,
    start, title, episode, remind_minutes AS remindMinutes
  FROM follows f CROSS JOIN tracked_showings t ON t.id = showing_id LEFT JOIN stations s ON s.id = station_id`;

export class Follows extends Repository {
  /** Those that have not ended by then, soonest first. */
  since(instant: number): Follow[] {
    return this.database.all(`${SELECT} WHERE ends > ? ORDER BY start, f.id`, instant);
  }

  get(id: number): Follow {
    const follow = this.database.get<Follow>(`${SELECT} WHERE f.id = ?`, id);
    if (!follow) throw new TidemarkError('not_found', `There is no followed programme ${id}.`);
    return follow;
  }

  /** Following a showing again changes its reminder. */
  add(showingId: number, remindMinutes: number | null): Follow {
    const [id] = this.database.column<number>(
      `INSERT INTO follows (showing_id, remind_minutes) VALUES (?, ?)
       ON CONFLICT DO UPDATE SET remind_minutes = excluded.remind_minutes RETURNING id`,
      showingId,
      remindMinutes,
    );
    return this.get(id!);
  }

  remove(id: number): void {
    this.database.run('DELETE FROM follows WHERE id = ?', this.get(id).id);
  }
}
