import type { Condition } from '../alerts/condition.ts';
import { Repository } from './database.ts';

/** A product's line in a build. */
export interface BuildLine {
  buildId: number;
  position: number;
  name: string;
  quantity: number;
}

/** An offer of a product, be its source deleted or not. */
export interface OwnedOffer {
  id: number;
  sourceId: number;
  name: string;
  url: string;
}

/** What the user had given a product. */
export interface ProductState {
  name: string;
  /** The offer whose name it bore, unless the user had renamed it. */
  namedAfter?: number;
  tags: string[];
  /** The conditions of its own rules, as JSON. */
  conditions: string[];
  marks: RuleMark[];
  lines: BuildLine[];
}

export interface Merge {
  fromId: number;
  intoId: number;
  batch: number;
  at: number;
  before: {
    from: ProductState & { offerIds: number[]; alertIds: number[] };
    into: ProductState;
    /** The newest offer and alert of the two. */
    lastOfferId: number;
    lastAlertId: number;
  };
}

export class Merges extends Repository {
  add({ before, ...merge }: Merge): void {
    this.database.run(
      `INSERT INTO merges (from_id, into_id, batch, at, before) VALUES (@fromId, @intoId, @batch, @at, @before)`,
      { ...merge, before: JSON.stringify(before) },
    );
  }

  remove({ fromId }: Merge): void {
    this.database.run('DELETE FROM merges WHERE from_id = ?', fromId);
  }

  nextBatch(): number {
    return this.database.column<number>('SELECT coalesce(max(batch), 0) + 1 FROM merges')[0]!;
  }

  /** The merges straight into a product, newest first; all of them unless limited. */
  into(productId: number, limit: number = -1): Merge[] {
    const rows = this.database.all<Omit<Merge, 'before'> & { before: string }>(
      `SELECT from_id AS fromId, into_id AS intoId, batch, at, before FROM merges
       WHERE into_id = ? ORDER BY id DESC LIMIT ?`,
      productId,
      limit,
    );
    return rows.map((row) => ({ ...row, before: JSON.parse(row.before) as Merge['before'] }));
  }

  /** A product's id, and then those of the products that it has become part of. */
  pathFrom(productId: number): number[] {
    return this.database.column(
      `WITH RECURSIVE path (id) AS (SELECT ? UNION SELECT into_id FROM merges JOIN path ON from_id = path.id)
       SELECT id FROM path`,
      productId,
    );
  }

  /** The product that an id leads to now: itself, unless it has been merged into another. */
  currentId(productId: number): number {
    return this.pathFrom(productId).at(-1)!;
  }

  /** Oldest first. */
  offersOf(productId: number): OwnedOffer[] {
    return this.database.all(
      `SELECT o.id, source_id AS sourceId, name, coalesce(details ->> 'url', s.url) AS url
       FROM offers o JOIN sources s ON s.id = source_id WHERE product_id = ? ORDER BY o.id`,
      productId,
    );
  }

  /** When the price or stock of any of a product's offers last changed. */
  lastChangeAt(productId: number): number {
    return this.database.column<number>(
      'SELECT coalesce(max(last_at), 0) FROM offers JOIN offer_extents ON offer_id = id WHERE product_id = ?',
      productId,
    )[0]!;
  }

  /** Those in deleted builds too, since a build can be restored. */
  linesOf(productId: number): BuildLine[] {
    return this.database.all(
      'SELECT build_id AS buildId, rowid AS position, name, quantity FROM build_parts WHERE product_id = ?',
      productId,
    );
  }

  /** Replaces all build lines of some products. A line whose position has been taken goes last. */
  setLines(linesByProduct: [productId: number, lines: BuildLine[]][]): void {
    for (const [productId] of linesByProduct) {
      this.database.run('DELETE FROM build_parts WHERE product_id = ?', productId);
    }
    const all = linesByProduct.flatMap(([productId, lines]) => lines.map((line) => ({ ...line, productId })));
    for (const line of all.toSorted((one, other) => one.position - other.position)) {
      this.database.run(
        `INSERT INTO build_parts (rowid, build_id, product_id, name, quantity)
         VALUES (nullif(@position, (SELECT rowid FROM build_parts WHERE rowid = @position)),
           @buildId, @productId, @name, @quantity)`,
        line,
      );
    }
  }
}

/** When a rule last told of a product. */
export interface RuleMark {
  ruleId: number;
  type: Condition['type'];
  at: number;
}
