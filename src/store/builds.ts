import { TidemarkError } from '../error.ts';
import { Repository } from './database.ts';

export interface Build {
  id: number;
  name: string;
}

export interface Quantity {
  productId: number;
  quantity: number;
}

export interface Part extends Quantity {
  name: string;
}

export class Builds extends Repository {
  add(name: string): number {
    return this.database.insert('INSERT INTO builds (name) VALUES (?)', name);
  }

  all(): Build[] {
    return this.database.all('SELECT id, name FROM builds WHERE NOT deleted ORDER BY name COLLATE NOCASE');
  }

  get(id: number): Build {
    const build = this.database.get<Build>('SELECT id, name FROM builds WHERE id = ? AND NOT deleted', id);
    if (!build) throw new TidemarkError('not_found', `There is no build ${id}.`);
    return build;
  }

  rename(id: number, name: string): void {
    this.database.run('UPDATE builds SET name = ? WHERE id = ?', name, id);
  }

  /** Deleting only hides a build, so that it can be undone. */
  setDeleted(id: number, isDeleted: boolean): void {
    const changed = this.database.run('UPDATE builds SET deleted = ? WHERE id = ?', Number(isDeleted), id);
    if (changed === 0) throw new TidemarkError('not_found', `There is no build ${id}.`);
  }

  partsOf(id: number): Part[] {
    return this.database.all(
      `SELECT product_id AS productId, coalesce(p.name, b.name) AS name, quantity
       FROM build_parts b LEFT JOIN products p ON p.id = product_id WHERE build_id = ? ORDER BY b.rowid`,
      id,
    );
  }

  /** A quantity of zero takes the part out. */
  setPart(id: number, part: Part): void {
    this.database.run(
      part.quantity === 0
        ? 'DELETE FROM build_parts WHERE build_id = @id AND product_id = @productId'
        : `INSERT INTO build_parts VALUES (@id, @productId, @name, @quantity)
           ON CONFLICT DO UPDATE SET quantity = @quantity`,
      { ...part, id },
    );
  }
}
