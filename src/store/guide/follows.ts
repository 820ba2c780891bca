import { TidemarkError } from '../../error.ts';
import { Repository } from '../database.ts';
import type { StoredProgramme } from './programme.ts';

type Slot = Pick<StoredProgramme, 'channelId' | 'start' | 'title'>;

/** One showing of a programme that the user wants to see. */
export interface Follow extends Slot {
  id: number;
  remindMinutes: number;
}

export class Follows extends Repository {
  /** Soonest first. */
  since(instant: number): Follow[] {
    return this.database.all(
      `SELECT id, channel_id AS channelId, start, title, remind_minutes AS remindMinutes
       FROM follows WHERE start >= ? ORDER BY start`,
      instant,
    );
  }

  /** Following a programme again changes its reminder. */
  add({ channelId, start, title }: Slot, remindMinutes: number): Follow {
    const [id] = this.database.column<number>(
      `INSERT INTO follows (channel_id, start, title, remind_minutes) VALUES (?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET remind_minutes = excluded.remind_minutes RETURNING id`,
      channelId,
      start,
      title,
      remindMinutes,
    );
    return { id: id!, channelId, start, title, remindMinutes };
  }

  move(id: number, { start, title }: Slot): void {
    this.database.run('UPDATE OR REPLACE follows SET start = ?, title = ? WHERE id = ?', start, title, id);
  }

  remove(id: number): void {
    if (this.database.run('DELETE FROM follows WHERE id = ?', id) === 0) {
      throw new TidemarkError('not_found', `There is no followed programme ${id}.`);
    }
  }
}
