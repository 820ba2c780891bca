import Big from 'big.js';
import type { Condition } from '../../alerts/condition.ts';
import type { ProductState, RuleMark, Merge } from '../../store/merges.ts';
import { Histories } from '../products/histories.ts';
import { ratesOf } from '../rates/rates.ts';
import type { Context } from '../runtime/context.ts';
import { measureFallsFromNow } from './join.ts';

/** A target does not belong to a product whose price is this many times higher. */
const OUT_OF_REACH = 2;

/** A product's lowest last price as a multiple of a target; undefined if none can be compared with it. */
function timesTarget({ store, now }: Context, productId: number, condition: Condition): number | undefined {
  if (condition.type !== 'below') return undefined;
  const rates = ratesOf(store);
  const prices = new Histories(store, now()).offersOf(productId).flatMap(({ id }) => {
    const last = store.offers.changesOf(id).findLast(({ amount }) => amount !== null);
    const price =
      last && rates.convert(new Big(last.amount!), last.currency, condition.currency ?? last.currency, now());
    return price?.toNumber() ?? [];
  });
  return prices.length > 0 ? Math.min(...prices) / Number(condition.amount) : undefined;
}

/** Which of two products get a rule that was set on both together: both, unless it is a target that fits only one. */
function ownersOf(context: Context, productIds: number[], condition: Condition): number[] {
  const multiples = productIds.map((id) => timesTarget(context, id, condition));
  const distances = multiples.map((multiple) => Math.abs(Math.log(multiple ?? Infinity)));
  return productIds.filter((_, side) => {
    const multiple = multiples[side] ?? Infinity;
    const isOtherNearer = distances[1 - side]! < distances[side]!;
    return !isOtherNearer || (multiple > 1 && multiple <= OUT_OF_REACH);
  });
}

/** What the rules had told of a product before the merge, and what they have told of its own offers since. */
function restoreMarks(
  { store, now }: Context,
  productId: number,
  { before: { lastAlertId } }: Merge,
  had: ProductState,
  joint: RuleMark[],
): void {
  const alerts = store.alerts.ofProduct(productId).filter(({ id }) => id > lastAlertId);
  const since = joint.flatMap((mark) => {
    // One alert tells of all the rules that a change met, under the type of one of them.
    const told = alerts.findLast(({ type, at }) => at === mark.at || (type === mark.type && at < mark.at));
    return told ? { ...mark, at: told.at } : [];
  });
  const earlier = had.marks.map((mark) => ({ ...mark, at: Math.min(mark.at, now()) }));
  store.rules.setMarks(productId, [...earlier, ...since]);
}

/** Gives each product of a merge its own rules again. Call it once each has its offers and alerts. */
export function separateRules(context: Context, merge: Merge): void {
  const { store, now } = context;
  const { rules } = store;
  const { fromId, intoId, before } = merge;
  const [joint, waiting] = [rules.ownOf(intoId), rules.ownOf(fromId)];
  const marks = rules.marksOf(intoId);
  const equals = new Map<number, number>();
  for (const [condition, { id }] of waiting) {
    if (joint.has(condition)) equals.set(joint.get(condition)!.id, id);
    else rules.remove(id, now());
  }
  restoreMarks(context, intoId, merge, before.into, marks);
  const ownMarks = marks.map((mark) => ({ ...mark, ruleId: equals.get(mark.ruleId) ?? mark.ruleId }));
  restoreMarks(context, fromId, merge, before.from, ownMarks);

  for (const [condition, rule] of joint) {
    if (before.into.conditions.includes(condition)) continue;
    if (before.from.conditions.includes(condition)) {
      rules.move(rule.id, fromId);
      continue;
    }
    const toldAt = marks.find(({ ruleId }) => ruleId === rule.id)?.at;
    for (const [index, productId] of ownersOf(context, [intoId, fromId], rule.condition).entries()) {
      if (index === 0) rules.move(rule.id, productId);
      const id = index === 0 ? rule.id : rules.add({ ...rule, productId });
      if (toldAt !== undefined) rules.mark(id, productId, toldAt);
    }
  }
  // A fall that the other product's lower price has hidden would otherwise be told now, as if it were new.
  for (const productId of [intoId, fromId]) {
    if (store.merges.lastChangeAt(productId) > merge.at) measureFallsFromNow(context, productId);
  }
}
