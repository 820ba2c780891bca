import { z } from 'zod';
import {
  type Condition,
  conditionInput,
  type ConditionOf,
  describeCondition,
} from '../../alerts/condition.ts';
import { TidemarkError } from '../../error.ts';
import type { Kind } from '../../reader/kinds.ts';
import { quoted } from '../../text/phrases.ts';
import { nameKey } from '../../text/tidy.ts';
import type { NewRule, Rule } from '../../store/rules.ts';
import type { Store } from '../../store/store.ts';
import { DAY } from '../../time-units.ts';
import { asListCondition } from '../lists/price-rule.ts';
import type { Context } from '../runtime/context.ts';
import { validated } from '../../validated.ts';
import { Histories } from '../products/histories.ts';
import { withPlainAmounts } from './rule-amounts.ts';

/** The kinds of source that each type of rule applies to. */
const KINDS_OF: Record<Condition['type'], Kind[]> = {
  below: ['price', 'list'],
  drop: ['price', 'list'],
  lowest: ['price', 'list'],
  price_changed: ['price', 'list'],
  back_in_stock: ['price', 'list'],
  new_listing: ['list'],
  item_below: ['list'],
  value_changed: ['table', 'value'],
};

export const ruleInput = z
  .object({ productId: z.int().optional(), sourceId: z.int().optional(), condition: conditionInput })
  .refine(
    ({ productId, sourceId }) => productId === undefined || sourceId === undefined,
    'A rule watches a product or a source, but not both.',
  );

export type RuleInput = z.input<typeof ruleInput>;
export type RuleView = Rule & { description: string };
type Scope = Pick<NewRule, 'productId' | 'sourceId'>;

function refuse(sentence: string): never {
  throw new TidemarkError('invalid', sentence);
}

function viewOf(rule: Rule): RuleView {
  return { ...rule, description: describeCondition(rule.condition) };
}

function suitsProduct({ type }: Condition): boolean {
  return KINDS_OF[type].includes('price');
}

/** The rules that apply to a product or to a source; with neither, all rules. */
export function ruleViews(
  store: Store,
  { productId, sourceId }: Omit<RuleInput, 'condition'> = {},
): RuleView[] {
  if (productId !== undefined) {
    return store.rules
      .coveringProduct(productId)
      .filter(({ condition }) => suitsProduct(condition))
      .map(viewOf);
  }
  if (sourceId === undefined) return store.rules.all().map(viewOf);
  const { kind } = store.sources.get(sourceId);
  return store.rules
    .coveringSource(sourceId)
    .filter(({ condition }) => KINDS_OF[condition.type].includes(kind))
    .map(viewOf);
}

/** A target belongs to a product, so a source stands for its only one. */
function scopeOf(store: Store, { productId, sourceId }: RuleInput, condition: Condition): Scope {
  const { type } = condition;
  if (productId !== undefined) {
    if (!suitsProduct(condition)) refuse(`A ${type} rule watches a source, not a product.`);
    return { productId: store.products.get(productId).id, sourceId: null };
  }
  const source = sourceId === undefined ? undefined : store.sources.get(sourceId);
  if (source && !KINDS_OF[type].includes(source.kind)) {
    refuse(
      `Source ${source.id} is a ${source.kind}, and a ${type} rule needs a ${KINDS_OF[type].join(' or a ')}.`,
    );
  }
  if (type !== 'below') return { productId: null, sourceId: sourceId ?? null };
  const productIds = source ? store.offers.productIdsOf(source.id) : [];
  if (productIds.length !== 1) refuse('A target price is for one product, so name the product.');
  return { productId: productIds[0]!, sourceId: null };
}

function withCurrency({ store, now }: Context, productId: number, target: ConditionOf<'below'>): Condition {
  const histories = new Histories(store, now());
  const offers = histories.offersOf(productId);
  const { currency } = histories.pricingOf(offers);
  const isOtherCurrency = currency && target.currency && target.currency !== currency;
  if (isOtherCurrency && histories.summarise(offers, target).summary.lastAmount === null) {
    refuse(`The product is priced in ${currency}, so give the target in that currency.`);
  }
  return { ...target, currency: target.currency ?? currency ?? undefined };
}

/** A misspelt name would make a rule that never tells. */
function requireNames(store: Store, sourceId: number, { row, column }: ConditionOf<'value_changed'>): void {
  const rows = store.rows.current(sourceId);
  const requireAmong = (what: string, name: string | undefined, known: string[]): void => {
    if (name && !known.some((other) => nameKey(other) === nameKey(name)))
      refuse(`Source ${sourceId} has no ${what} ${quoted(name)}.`);
  };
  const [keys, headers] = [rows.map(({ key }) => key), rows.flatMap(({ cells }) => Object.keys(cells ?? {}))];
  requireAmong('row', row, keys);
  requireAmong('column', column, headers);
}

/** An equal rule is not added twice. Adding one that was just removed undoes that, so it repeats no alert. */
export function addRule(context: Context, given: RuleInput): RuleView {
  const { store, now } = context;
  const input = validated(ruleInput, given);
  return store.transaction(() => {
    let condition = asListCondition(store, input.sourceId, withPlainAmounts(context, input));
    const scope = scopeOf(store, input, condition);
    if (condition.type === 'below') condition = withCurrency(context, scope.productId!, condition);
    if (condition.type === 'value_changed' && scope.sourceId !== null)
      requireNames(store, scope.sourceId, condition);
    const rule = { ...scope, condition, createdAt: now() };
    store.rules.forgetRemovedBefore(now() - DAY);
    return viewOf(store.rules.get(store.rules.revive(rule) ?? store.rules.add(rule)));
  });
}

export function removeRule({ store, now }: Context, id: number): void {
  store.rules.remove(store.rules.get(id).id, now());
}
