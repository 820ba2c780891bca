import { z } from 'zod';
import { HIGHEST_QUANTITY } from '../../limits.ts';
import type { PartQuantity } from '../../store/builds.ts';
import { TidemarkError } from '../../error.ts';
import type { Context } from '../runtime/context.ts';
import { validated } from '../../validated.ts';
import { Histories } from '../products/histories.ts';
import { currencyCode } from '../rates/operations.ts';
import { parseTypedAmount, typedNumber } from '../shops/typed.ts';
import { rearmTarget } from './targets.ts';
import { summariseBuild } from './total.ts';
import { type TargetView, targetView } from './views.ts';

const MOST_PARTS = 200;
const NAME_LENGTH = 'The name of a build has from 1 to 200 characters.';
const QUANTITY_RANGE = `A quantity is a whole number up to ${HIGHEST_QUANTITY}.`;

export const buildName = z.string().trim().min(1, NAME_LENGTH).max(200, NAME_LENGTH);
export const quantitiesInput = z
  .object({
    productId: z.int(),
    quantity: z.int(QUANTITY_RANGE).min(0, QUANTITY_RANGE).max(HIGHEST_QUANTITY, QUANTITY_RANGE),
  })
  .array();
export const targetInput = z.object({
  amount: typedNumber,
  /** By default, that of the build's total. */
  currency: currencyCode.nullish(),
});
type TargetInput = z.input<typeof targetInput>;

/** A quantity of zero takes a part out. Returns the quantities as they were, which undoes it. */
function setParts({ store, now }: Context, id: number, input: PartQuantity[]): PartQuantity[] {
  const given = validated(quantitiesInput, input);
  return store.transaction(() => {
    const quantities = given.map((part) => ({ ...part, productId: store.merges.currentId(part.productId) }));
    const before = new Map(
      store.builds.partsOf(store.builds.get(id).id).map((part) => [part.productId, part]),
    );
    for (const { productId, quantity } of quantities) {
      const { name } = before.get(productId) ?? store.products.get(productId);
      store.builds.setPart(id, { productId, quantity, name });
    }
    if (store.builds.partsOf(id).length > MOST_PARTS) {
      throw new TidemarkError('invalid', `A build holds at most ${MOST_PARTS} products.`);
    }
    rearmTarget(store, id, now());
    return quantities.map(({ productId }) => ({ productId, quantity: before.get(productId)?.quantity ?? 0 }));
  });
}

/** Adds one of each product that the build lacks. Returns what undoes it, as `setParts` does. */
function addParts(context: Context, id: number, productIds: number[]): PartQuantity[] {
  const { store } = context;
  return store.transaction(() => {
    const present = new Set(store.builds.partsOf(id).map(({ productId }) => productId));
    const added = [...new Set(productIds.map((each) => store.merges.currentId(each))).difference(present)];
    return setParts(
      context,
      id,
      added.map((productId) => ({ productId, quantity: 1 })),
    );
  });
}

/** Returns its id. */
function createBuild(context: Context, name: string, parts: PartQuantity[]): number {
  const { store } = context;
  return store.transaction(() => {
    const id = store.builds.add(validated(buildName, name));
    setParts(context, id, parts);
    return id;
  });
}

function renameBuild({ store }: Context, id: number, name: string): void {
  store.builds.rename(store.builds.get(id).id, validated(buildName, name));
}

/** Null takes the target away. One that is met already raises its alert at the next check. */
function setTarget({ store, now }: Context, id: number, input: TargetInput | null): TargetView | null {
  return store.transaction(() => {
    const before = store.builds.targetOf(store.builds.get(id).id);
    if (input === null) {
      store.builds.setTarget(id, null);
      return null;
    }
    const histories = new Histories(store, now());
    const summed = summariseBuild(store, id, histories);
    const given = validated(targetInput, input);
    const currency = given.currency ?? summed.currencies.currency;
    const target = { amount: parseTypedAmount(given.amount, currency, 'A target'), currency };
    if (Number(target.amount) === 0) throw new TidemarkError('invalid', 'A target is above zero.');
    if (before?.amount !== target.amount || before.currency !== currency) store.builds.setTarget(id, target);
    return targetView(target, summed, histories);
  });
}

function setBuildDeleted({ store }: Context, id: number, isDeleted: boolean): void {
  store.builds.setDeleted(id, isDeleted);
}

export const buildOperations = { createBuild, renameBuild, setBuildDeleted, setParts, addParts, setTarget };
