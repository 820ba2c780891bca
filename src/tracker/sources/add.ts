import type { Store } from '../../store/store.ts';
import { validated } from '../../validated.ts';
import { countDays, dateInAddress, spansDays } from '../guide/requests.ts';
import type { Context } from '../runtime/context.ts';
import { Progress } from '../runtime/progress.ts';
import { runSteps, type Steps } from '../runtime/steps.ts';
import type { AddResult, GuideSummary } from './add-result.ts';
import { type AddInput, addInput, type ProductInput } from './input.ts';
import { placeProduct } from './placing.ts';
import { type Prepared, prepareEach, stepsOf } from './prepare.ts';

export const PAGES_AT_ONCE = 32;

/** Throws, before anything is fetched, if there is no such product. */
function withCurrentProduct({ products }: Store, input: AddInput): AddInput {
  return input.productId === undefined ? input : { ...input, productId: products.get(input.productId).id };
}

function summariseGuide({ store, now }: Context, id: number): GuideSummary | undefined {
  const source = store.sources.get(id);
  if (dateInAddress(source, now())) return { channels: [], days: 1, isForOneDay: true };
  const channels = source.options.guide?.pages?.map(({ name }) => name) ?? [];
  return spansDays(source) ? { channels, days: countDays(source) } : undefined;
}

function* storeAndPlace(context: Context, input: AddInput, prepared: Prepared): Steps<AddResult> {
  const result = yield* stepsOf(prepared);
  if (result.id !== null && result.kind === 'guide')
    return { ...result, guide: summariseGuide(context, result.id) };
  return result.id !== null && result.kind === 'price'
    ? { ...result, ...placeProduct(context, result.id, input) }
    : result;
}

/** Tracks pages and makes their first checks, with a result for each variant. A page that cannot be read is not tracked. */
export async function addAll(
  context: Context,
  inputs: AddInput[],
  memory?: SharedArrayBuffer,
): Promise<AddResult[]> {
  const results: AddResult[] = [];
  const waiting = inputs.map((input) => withCurrentProduct(context.store, validated(addInput, input)));
  const progress = new Progress(memory);
  progress.begin('pages', waiting.length);
  // A few pages are fetched side by side, and then stored in the order given, which numbers them.
  while (waiting.length > 0) {
    const batch = waiting.splice(0, PAGES_AT_ONCE);
    const fetches = batch.map((input) => prepareEach(context, input).finally(() => progress.advance()));
    const storing = (await Promise.all(fetches)).flatMap((each, index) =>
      each.map((prepared) => runSteps(context, storeAndPlace(context, batch[index]!, prepared))),
    );
    results.push(...(await Promise.all(storing)));
  }
  return results;
}

export async function add(context: Context, input: ProductInput): Promise<AddResult> {
  return (await addAll(context, [input]))[0]!;
}
