import { Repository } from './database.ts';

export class Settings extends Repository {
  get<Value>(name: string): Value | undefined {
    const [json] = this.database.column<string>('SELECT value FROM settings WHERE name = ?', name);
    return json === undefined ? undefined : (JSON.parse(json) as Value);
  }

  set(name: string, value: unknown): void {
    this.database.run('INSERT OR REPLACE INTO settings VALUES (?, ?)', name, JSON.stringify(value));
  }

  /** The stored value; the first call makes and stores it. */
  ensure<Value>(name: string, make: () => Value): Value {
    return this.database.transaction(() => {
      const value = this.get<Value>(name) ?? make();
      this.set(name, value);
      return value;
    });
  }
}
