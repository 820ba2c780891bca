import type { Condition } from '../alerts/condition.ts';
import { TidemarkError } from '../error.ts';
import { Repository } from './database.ts';
import { type RuleMark, Merges } from './merges.ts';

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
const ALL_RULES = `
  SELECT r.id, product_id AS productId, source_id AS sourceId, condition, r.created_at AS createdAt,
    coalesce(p.name, s.title) AS subject
  FROM rules r LEFT JOIN products p ON p.id = product_id LEFT JOIN sources s ON s.id = source_id`;
const SELECT = `${ALL_RULES}
  WHERE (coalesce(shown, 1) OR ${AWAITS_FIRST_PRICE}) AND deleted_at IS NULL AND r.removed_at IS NULL`;
const EQUAL = 'product_id IS @productId AND source_id IS @sourceId AND condition = @condition';
const EVERYTHING = 'product_id IS NULL AND source_id IS NULL';

function ruleOf(row: RuleRow): Rule {
  return { ...row, condition: JSON.parse(row.condition) as Condition };
}

export class Rules extends Repository {
  readonly #merges = new Merges(this.database);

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
    return this.#where(`product_id = @id OR ${ofItsSources} OR ${EVERYTHING}`, {
      id: this.#merges.currentId(id),
    });
  }

  /** The source's own rules, and those of its products and of everything. */
  coveringSource(id: number): Rule[] {
    const ofItsProducts = `product_id NOT NULL AND EXISTS (
      SELECT 1 FROM offers o INDEXED BY offers_product WHERE o.product_id = r.product_id AND o.source_id = @id)`;
    return this.#where(`source_id = @id OR ${ofItsProducts} OR ${EVERYTHING}`, { id });
  }

  /** When the rule last told of the product. */
  markOf(ruleId: number, productId: number): number | undefined {
    const sql = 'SELECT at FROM rule_marks WHERE rule_id = ? AND product_id = ?';
    return this.database.column<number>(sql, ruleId, productId)[0];
  }

  mark(ruleId: number, productId: number, at: number): void {
    const sql = 'INSERT INTO rule_marks VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET at = max(at, excluded.at)';
    this.database.run(sql, ruleId, productId, at);
  }

  /** When each rule that is still stored last told of the product. */
  marksOf(productId: number): RuleMark[] {
    return this.database.all(
      `SELECT rule_id AS ruleId, condition ->> 'type' AS type, at FROM rule_marks m JOIN rules ON id = rule_id
       WHERE m.product_id = ? ORDER BY rule_id`,
      productId,
    );
  }

  /** Replaces a product's marks. Those of rules that are gone are left out. */
  setMarks(productId: number, marks: RuleMark[]): void {
    this.database.run('DELETE FROM rule_marks WHERE product_id = ?', productId);
    for (const { ruleId, at } of marks) {
      if (this.database.get('SELECT 1 FROM rules WHERE id = ?', ruleId)) this.mark(ruleId, productId, at);
    }
  }

  /** A product's own rules by their conditions as JSON, whether or not the product is shown. */
  ownOf(productId: number): Map<string, Rule> {
    const rows = this.database.all<RuleRow>(
      `${ALL_RULES} WHERE product_id = ? AND r.removed_at IS NULL ORDER BY r.id`,
      productId,
    );
    return new Map(rows.map((row) => [row.condition, ruleOf(row)]));
  }

  setCondition(id: number, condition: Condition): void {
    this.database.run('UPDATE rules SET condition = ? WHERE id = ?', JSON.stringify(condition), id);
  }

  move(id: number, productId: number): void {
    this.database.run('UPDATE rules SET product_id = ? WHERE id = ?', productId, id);
  }

  #where(condition: string, ...parameters: unknown[]): Rule[] {
    return this.database
      .all<RuleRow>(`${SELECT} AND (${condition}) ORDER BY r.id`, ...parameters)
      .map(ruleOf);
  }
}
