import type { DayRates, Quote } from '../trend/daily-rates.ts';
import type { Day } from '../values/day.ts';
import { Repository } from './database.ts';

export class DailyRates extends Repository {
  /** A day that is already here stays as it is. Returns how many were new. */
  add(days: DayRates[]): number {
    const sql = 'INSERT OR IGNORE INTO daily_rates VALUES (?, ?)';
    return days.filter(({ day, perEuro }) => this.database.run(sql, day, JSON.stringify(perEuro))).length;
  }

  clear(): void {
    this.database.run('DELETE FROM daily_rates');
  }

  firstDay(): Day | undefined {
    return this.database.column<Day>('SELECT day FROM daily_rates ORDER BY day LIMIT 1')[0];
  }

  latest(): DayRates | undefined {
    const row = this.database.get<{ day: Day; json: string }>(
      'SELECT day, per_euro AS json FROM daily_rates ORDER BY day DESC LIMIT 1',
    );
    return row && { day: row.day, perEuro: JSON.parse(row.json) as DayRates['perEuro'] };
  }

  quotes(currency: string, first: Day, last: Day): Quote[] {
    const sql = 'SELECT day, per_euro ->> ? AS rate FROM daily_rates WHERE day BETWEEN ? AND ? ORDER BY day';
    return this.database.all(sql, currency, first, last);
  }

  oldestPriceAt(): number | undefined {
    return this.database.column<number | null>('SELECT min(first_at) FROM offer_extents')[0] ?? undefined;
  }

  commonestCurrency(): string | undefined {
    return this.database.column<string>(
      `SELECT currency FROM offer_extents e JOIN prices p ON p.offer_id = e.offer_id AND at = last_at
       JOIN sources ON id = source_id WHERE currency NOT NULL AND deleted_at IS NULL
       GROUP BY currency ORDER BY count(DISTINCT source_id) DESC, min(source_id) LIMIT 1`,
    )[0];
  }
}
