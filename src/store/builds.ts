import { TidemarkError } from '../error.ts';
import { Repository } from './database.ts';

export interface Build {
  id: number;
  name: string;
}

export interface PartQuantity {
  productId: number;
  quantity: number;
}

export interface Part extends PartQuantity {
  name: string;
}

export interface BuildTarget {
  amount: string;
  /** Null if the build had no prices when it was set. */
  currency: string | null;
  /** When it last raised an alert. */
  toldAt?: number;
  /** When a check last compared it with the total. */
  judgedAt?: number;
  /** The last source whose check has changed a part since then. */
  changedBy?: number;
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

  /** A deleted build has none. */
  targetOf(id: number): BuildTarget | undefined {
    const sql = 'SELECT target FROM builds WHERE id = ? AND NOT deleted AND target NOT NULL';
    const [json] = this.database.column<string>(sql, id);
    return json === undefined ? undefined : (JSON.parse(json) as BuildTarget);
  }

  setTarget(id: number, target: BuildTarget | null): void {
    this.database.run('UPDATE builds SET target = ? WHERE id = ?', target && JSON.stringify(target), id);
  }

  /** The parts that a source offers, in builds that have a target. */
  watchedPartsAt(sourceId: number): { buildId: number; productId: number }[] {
    return this.database.all(
      `SELECT id AS buildId, product_id AS productId FROM builds CROSS JOIN build_parts p ON build_id = id
       WHERE target NOT NULL AND NOT deleted
         AND EXISTS (SELECT 1 FROM offers INDEXED BY offers_product WHERE product_id = p.product_id AND source_id = ?)`,
      sourceId,
    );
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
