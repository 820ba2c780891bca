import type { Kind } from '../../reader/kinds.ts';
import { offerOf, type Reading, type Recipe } from '../../reader/reading.ts';
import { isStorageFault } from '../../store/faults.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { validated } from '../../validated.ts';
import { checkNow } from '../checks/check.ts';
import { gather } from '../checks/gather.ts';
import { failureOf, type Gathered } from '../checks/outcome.ts';
import { recordCheck } from '../checks/record-check.ts';
import { MOST_PAGES } from '../../store/guide/options.ts';
import type { CheckRequest } from '../checks/request.ts';
import { type CheckResult, resultOf } from '../checks/result.ts';
import { countDays, dateInAddress, spansDays } from '../guide/requests.ts';
import { acceptProposal } from '../review/repair.ts';
import type { Context } from '../runtime/context.ts';
import { Progress } from '../runtime/progress.ts';
import { runSteps, type Steps } from '../runtime/steps.ts';
import { type Chosen, chooseVariants } from './choosing.ts';
import { updateSource } from './edit.ts';
import { findUsualSetup, withChosenPages } from './guide-setup.ts';
import { type AddInput, addInput, type ProductInput, type SourceInput, usualInterval } from './input.ts';
import { type ProductPlacement, placeProduct } from './placing.ts';
import { asConfirmed, checkRequestOf, glanceAt } from './preview.ts';
import { restoreSource } from './removal.ts';
import { setRequest } from './request-settings.ts';
import { siteNameOf, spreadShopName } from '../shops/naming.ts';
import { twinOf } from './same-page.ts';
import { areVariantsDoubtful, heldVariantId } from './variants.ts';

export const PAGES_AT_ONCE = 32;

/** For a page with variants, by their options: the one that is followed, if any, and the rest. */
interface VariantNames {
  variant?: string;
  otherVariants?: string[];
}

/** For a guide that has chosen channels, or days in its address or links. */
interface GuideSummary {
  channels: string[];
  days: number;
  /** Its address is for one day, which stays the same. */
  isForOneDay?: true;
}

/** The id is null when nothing could be tracked; `reason` says why. */
export type AddResult =
  | (CheckResult &
      Partial<ProductPlacement> &
      VariantNames & { guide?: GuideSummary } & { kind: Kind; alreadyTracked: boolean; isBroughtBack?: true })
  | ({ id: null; url: string } & Pick<CheckResult, 'status' | 'reason'>);

/** A page that has been fetched: what has come of it already, or the steps that store it. */
export type Prepared = { result: AddResult } | { steps: Steps<AddResult> };

export function* stepsOf(prepared: Prepared): Steps<AddResult> {
  return 'result' in prepared ? prepared.result : yield* prepared.steps;
}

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

/** A removed source comes back with its history, and with what is asked of it now. */
async function checkTwin(
  context: Context,
  { id, kind, options }: Source,
  input: SourceInput,
  { request }: CheckRequest,
): Promise<AddResult> {
  const isRemoved = context.store.sources.find(id) === undefined;
  if (isRemoved) {
    await restoreSource(context, id);
    const hasRequest = JSON.stringify(request) !== '{}';
    await updateSource(context, id, {
      ...input,
      url: undefined,
      request: hasRequest ? request : undefined,
      paused: false,
    });
  } else if (input.guide?.pages ?? input.guide?.days) {
    const pages = [...(options.guide?.pages ?? []), ...(input.guide.pages ?? [])];
    const joined = pages.filter(({ name }, at) => pages.findIndex((page) => page.name === name) === at);
    const days = Math.max(input.guide.days ?? 1, options.guide?.days ?? 1);
    const most = Math.floor(MOST_PAGES / Math.max(1, joined.length));
    const guide = {
      ...options.guide,
      pages: joined.length > 0 ? joined : undefined,
      days: Math.min(days, most),
    };
    await updateSource(context, id, { guide });
  }
  let [result] = await checkNow(context, [id]);
  const isSettled = input.isConfirmed && result!.status === 'held' && !context.store.checks.lastGood(id);
  if (isSettled) result = await acceptProposal(context, id);
  return { ...result!, kind, alreadyTracked: true, ...(isRemoved && { isBroughtBack: true }) };
}

function refused(url: string, { status, reason }: Pick<CheckResult, 'status' | 'reason'>): Prepared {
  return { result: { id: null, url, status, reason } };
}

/** Fetches a page, unless a source that `willDo` tracks it already. */
async function fetchNew(
  context: Context,
  input: SourceInput,
  willDo: (twin: Source) => boolean,
  { recipe, seen = input }: { recipe?: Recipe; seen?: SourceInput } = {},
): Promise<Prepared | Chosen> {
  let request: CheckRequest;
  try {
    request = { ...checkRequestOf(input), recipe };
    if (input.isConfirmed) request = await asConfirmed(context, seen, request);
  } catch (error) {
    return refused(input.url, failureOf(error));
  }
  const twin = twinOf(context.store, request);
  if (twin && willDo(twin)) return { result: await checkTwin(context, twin, input, request) };
  const gathered = await gather(context, request);
  return gathered.isRead ? { request, gathered } : refused(request.url, gathered);
}

function toPrepared(context: Context, input: SourceInput, chosen: Chosen): Prepared {
  const { reading } = chosen.gathered;
  return reading.recipe ? { steps: addOnce(context, input, chosen) } : refused(chosen.request.url, reading);
}

/** Fetches a page. With a recipe, it is read by that and not learned. */
export async function prepare(context: Context, input: SourceInput, recipe?: Recipe): Promise<Prepared> {
  const page = await fetchNew(context, input, () => true, { recipe });
  return 'gathered' in page ? toPrepared(context, input, page) : page;
}

/** Fetches a page, and of a guide the channels and days that it is to have. */
async function fetchWhole(
  context: Context,
  input: SourceInput,
  willDo: (twin: Source) => boolean,
): Promise<Prepared | Chosen> {
  let chosen: SourceInput;
  let taught: { recipe?: Recipe; seen: SourceInput } | undefined;
  try {
    chosen = await withChosenPages(context, input);
    // What the user pointed at stands on the pasted page, and on no other channel's or day's.
    if (input.hints?.fields && input.guide) {
      const seen = { ...input, guide: { ...input.guide, days: undefined } };
      taught = { seen, recipe: (await glanceAt(context, seen)).reading.recipe };
    }
  } catch (error) {
    return refused(input.url, failureOf(error));
  }
  const page = await fetchNew(context, chosen, willDo, taught);
  if (!('gathered' in page)) return page;
  const usual = await findUsualSetup(context, page.request, page.gathered).catch(() => undefined);
  if (!usual) return page;
  // Nobody asked for more than the pasted page, so that is tracked if the rest cannot be read.
  const recipe = input.hints?.fields && page.gathered.reading.recipe;
  const whole = await fetchNew(context, { ...chosen, ...usual }, willDo, recipe && { recipe, seen: input });
  if ('gathered' in whole) return whole.gathered.reading.recipe ? whole : page;
  return 'result' in whole && whole.result.id === null ? page : whole;
}

/** Fetches a page once, for all of its variants that are to be tracked. */
async function prepareEach(context: Context, input: AddInput): Promise<Prepared[]> {
  const { variants, productId, target } = input;
  const isConfirmed = input.isConfirmed && !variants?.length;
  const needsProduct = productId !== undefined || target !== undefined;
  // Which variant is meant takes the page to tell.
  const willDo = ({ kind }: Source): boolean =>
    (variants ?? productId) === undefined && (kind === 'price' || !needsProduct);
  const page = await fetchWhole(context, { ...input, isConfirmed }, willDo);
  if (!('gathered' in page)) return [page];
  const kind = page.gathered.reading.recipe?.kind;
  if (needsProduct && kind !== undefined && kind !== 'price') {
    const wish = productId === undefined ? 'have a target price' : 'join a product';
    return [
      refused(input.url, {
        status: 'empty',
        reason: `The page is a ${kind}, and only the page of one product can ${wish}.`,
      }),
    ];
  }
  try {
    const all = await chooseVariants(context, input, page);
    return await Promise.all(
      all.map((chosen) => prepareChosen(context, withOwnTitle(input, chosen, all.length), chosen)),
    );
  } catch (error) {
    if (isStorageFault(error)) throw error;
    return [refused(page.request.url, failureOf(error))];
  }
}

function withOwnTitle(input: AddInput, { gathered }: Chosen, count: number): AddInput {
  const options = offerOf(gathered.reading)?.variant;
  return input.title && options && count > 1
    ? { ...input, title: `${input.title} – ${options.join(' / ')}` }
    : input;
}

async function prepareChosen(context: Context, input: AddInput, chosen: Chosen): Promise<Prepared> {
  const { request, gathered } = chosen;
  const twin = twinOf(context.store, request, gathered.reading);
  return twin
    ? { result: await checkTwin(context, twin, input, request) }
    : toPrepared(context, input, chosen);
}

function variantNamesOf(reading: Reading): VariantNames {
  const [variants, held] = [reading.variants ?? [], heldVariantId(reading)];
  const others = variants.filter(({ id }) => id !== held);
  if (variants.length < 2 || areVariantsDoubtful(reading)) return {};
  return {
    variant: offerOf(reading)?.variant?.join(' / ') ?? held,
    otherVariants: others.map(({ id, options }) => options.join(' / ') || id),
  };
}

function* addOnce(context: Context, input: SourceInput, { request, gathered }: Chosen): Steps<AddResult> {
  const addedMeanwhile = twinOf(context.store, request, gathered.reading);
  const source = addedMeanwhile ?? (yield* create(context, input, request, gathered));
  return {
    ...resultOf(source),
    ...variantNamesOf(gathered.reading),
    kind: source.kind,
    alreadyTracked: addedMeanwhile !== undefined,
  };
}

/** Stores a new source with its first check. */
export function* create(
  context: Context,
  input: Pick<SourceInput, 'title' | 'everySeconds'>,
  { url, timezone, options, request }: CheckRequest,
  gathered: Gathered,
): Steps<Source> {
  const { store } = context;
  const { reading, leastConfidence } = gathered;
  const now = context.now();
  const site = siteNameOf(store, url, reading);
  const offer = offerOf(reading);
  const title = input.title ?? offer?.name ?? (options.guide?.pages ? site : (reading.title ?? site));
  const everySeconds = input.everySeconds ?? usualInterval(reading.kind);
  const id = store.sources.add(
    { url, kind: reading.kind, title, site, everySeconds, timezone, options },
    now,
  );
  setRequest(store, id, request);
  store.recipes.add(id, {
    at: now,
    origin: 'learned',
    reason: null,
    recipe: reading.recipe!,
    leastConfidence,
  });
  // Tags and imported prices need the product, even while its price is held.
  if (offer) store.offers.introduce(store.sources.get(id), '', offer);
  yield* spreadShopName(context, id);
  yield* recordCheck(context, store.sources.get(id), { ...gathered, isRead: true });
  return store.sources.get(id);
}
