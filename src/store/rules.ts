import type { Condition } from '../alerts/condition.ts';
import { TidemarkError } from '../error.ts';
import { Repository } from './database.ts';

/** A rule watches one product, one source or, with neither, everything. */
export interface NewRule {
  productId: number | null;
  sourceId: number | null;
  condition: Condition;
  createdAt: number;
}

export interface Rule extends NewRule {
  id: number;
  /** The name of its product or source. */
  subject: string | null;
}

type RuleRow = Omit<Rule, 'condition'> & { condition: string };

/** A product is not shown while its first price is held, and can have a target all the same. */
const AWAITS_FIRST_PRICE = `EXISTS (
  SELECT 1 FROM offers o JOIN sources own ON own.id = o.source_id WHERE o.product_id = p.id AND own.deleted_at IS NULL)`;
const SELECT = `
  SELECT r.id, product_id AS productId, source_id AS sourceId, condition, r.created_at AS createdAt,
    coalesce(p.name, s.title) AS subject
  FROM rules r LEFT JOIN products p ON p.id = product_id LEFT JOIN sources s ON s.id = source_id
  WHERE (coalesce(shown, 1) OR ${AWAITS_FIRST_PRICE}) AND deleted_at IS NULL AND r.removed_at IS NULL`;
const EQUAL = 'product_id IS @productId AND source_id IS @sourceId AND condition = @condition';
const EVERYTHING = 'product_id IS NULL AND source_id IS NULL';
/** Gives the rules of product `@from` beside their equals of product `@into`. */
const TWINS = `rules old JOIN rules twin
  ON old.product_id = @from AND twin.product_id = @into AND twin.condition = old.condition
  AND twin.removed_at IS NULL`;
const KEEP_LATER_MARK = 'ON CONFLICT DO UPDATE SET at = max(at, excluded.at)';

export class Rules extends Repository {
  /** Gives the id of the new rule, or of an equal one that is already there. */
  add(rule: NewRule): number {
    const row = { ...rule, condition: JSON.stringify(rule.condition) };
    const [equal] = this.#where(EQUAL, row);
    return (
      equal?.id ??
      this.database.insert(
        `INSERT INTO rules (product_id, source_id, condition, created_at)
         VALUES (@productId, @sourceId, @condition, @createdAt)`,
        row,
      )
    );
  }

  get(id: number): Rule {
    const [rule] = this.#where('r.id = ?', id);
    if (!rule) throw new TidemarkError('not_found', `There is no rule ${id}.`);
    return rule;
  }

  /** The rule keeps the memory of what it has told, for `revive`. */
  remove(id: number, at: number): void {
    this.database.run('UPDATE rules SET removed_at = ? WHERE id = ?', at, id);
  }

  /** Brings back an equal rule that was removed, and gives its id. */
  revive(rule: NewRule): number | undefined {
    const row = { ...rule, condition: JSON.stringify(rule.condition) };
    if (this.#where(EQUAL, row).length > 0) return undefined;
    const sql = `UPDATE rules SET removed_at = NULL
      WHERE id = (SELECT max(id) FROM rules WHERE removed_at NOT NULL AND ${EQUAL}) RETURNING id`;
    return this.database.column<number>(sql, row)[0];
  }

  forgetRemovedBefore(time: number): void {
    this.database.run('DELETE FROM rules WHERE removed_at < ?', time);
  }

  all(): Rule[] {
    return this.#where('true');
  }

  /** The product's own rules, and those of its sources and of everything. */
  coveringProduct(id: number): Rule[] {
    const ofItsSources = 'source_id IN (SELECT source_id FROM offers WHERE product_id = @id)';
    return this.#where(`product_id = @id OR ${ofItsSources} OR ${EVERYTHING}`, { id });
  }

  /** The source's own rules, and those of its products and of everything. */
  coveringSource(id: number): Rule[] {
    const ofItsProducts = 'product_id IN (SELECT product_id FROM offers WHERE source_id = @id)';
    return this.#where(`source_id = @id OR ${ofItsProducts} OR ${EVERYTHING}`, { id });
  }

  /** When the rule last told of the product. */
  markOf(ruleId: number, productId: number): number | undefined {
    const sql = 'SELECT at FROM rule_marks WHERE rule_id = ? AND product_id = ?';
    return this.database.column<number>(sql, ruleId, productId)[0];
  }

  mark(ruleId: number, productId: number, at: number): void {
    this.database.run(`INSERT INTO rule_marks VALUES (?, ?, ?) ${KEEP_LATER_MARK}`, ruleId, productId, at);
  }

  /** Gives a second product the rules of the first that it lacks, and the memory of what they have told. */
  copy(from: number, into: number): void {
    for (const rule of this.#where('product_id = ?', from)) this.add({ ...rule, productId: into });
    this.database.run(
      `INSERT INTO rule_marks
       SELECT coalesce((SELECT twin.id FROM ${TWINS} WHERE old.id = rule_id), rule_id), @into, at
       FROM rule_marks WHERE product_id = @from ${KEEP_LATER_MARK}`,
      { from, into },
    );
  }

  #where(condition: string, ...parameters: unknown[]): Rule[] {
    return this.database
      .all<RuleRow>(`${SELECT} AND (${condition}) ORDER BY r.id`, ...parameters)
      .map((row) => ({ ...row, condition: JSON.parse(row.condition) as Condition }));
  }
}
