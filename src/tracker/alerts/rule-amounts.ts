import type { Condition } from '../../alerts/condition.ts';
import { TidemarkError } from '../../error.ts';
import { Histories } from '../products/histories.ts';
import type { Context } from '../runtime/context.ts';
import { parseTypedMoney } from '../shops/typed.ts';

interface TypedRule {
  productId?: number;
  sourceId?: number;
  condition: Condition;
}

/** The form in which a rule keeps an amount, and so gets it back when its removal is undone. */
const PLAIN = /^\d{1,12}(?:\.\d+)?$/;
/** An amount such as "1.299" is over a thousand for a laptop, and just over one for fuel. */
const EITHER_WAY = /^\D*([1-9]\d{0,2})[.,](\d{3})\D*$/;
/** Such an amount can be read in two ways, a thousandfold apart. This is the geometric middle between them. */
const HALFWAY = Math.sqrt(1000);

/** The currency of what a rule watches and, if that is one product, its last price. */
function lastPriceOf(
  { store, now }: Context,
  { productId, sourceId }: TypedRule,
): { amount?: string | null; currency?: string | null } {
  const [id, another] = sourceId === undefined ? [productId] : store.offers.productIdsOf(sourceId);
  if (id === undefined) return {};
  const histories = new Histories(store, now());
  const { lastAmount, currency } = histories.summarise(
    histories.offersOf(store.merges.currentId(id)),
  ).summary;
  return { amount: another === undefined ? lastAmount : null, currency };
}

/** A condition with its typed amounts as plain numbers, and in the currency that a sign among them names. */
export function withPlainAmounts(context: Context, rule: TypedRule): Condition {
  const { condition } = rule;
  if (condition.type !== 'below' && condition.type !== 'item_below' && condition.type !== 'new_listing')
    return condition;
  const last = lastPriceOf(context, rule);
  let { currency } = condition;
  const read = (typed: string): string => {
    const money = parseTypedMoney(typed, currency ?? last.currency, 'A price in a rule');
    if (money.mark && currency && money.currency !== currency)
      throw new TidemarkError('invalid', `The amount is in ${money.currency}, and must be in ${currency}.`);
    if (money.mark) currency = money.currency ?? undefined;
    const [, whole, rest] = EITHER_WAY.exec(typed) ?? [];
    if (whole && last.amount)
      return Number(last.amount) > HALFWAY * Number(`${whole}.${rest}`) ? whole + rest! : `${whole}.${rest}`;
    return PLAIN.test(typed) ? typed : money.amount;
  };
  if (condition.type !== 'new_listing') return { ...condition, amount: read(condition.amount), currency };
  const [min, max] = [condition.min, condition.max].map((typed) =>
    typed === undefined ? undefined : read(typed),
  );
  if (Number(min) > Number(max))
    throw new TidemarkError('invalid', 'The lowest price must not be above the highest.');
  return { ...condition, min, max, currency };
}
