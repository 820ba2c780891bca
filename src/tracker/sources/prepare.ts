// Fetches the pages that are to be added. Storing them is left to the caller, who decides the order.
import { MOST_GUIDE_PAGES } from '../../limits.ts';
import { offerOf, type Recipe } from '../../reader/reading.ts';
import { isStorageFault } from '../../store/faults.ts';
import type { Source } from '../../store/sources.ts';
import { gather } from '../checks/gather.ts';
import { failureOf } from '../checks/outcome.ts';
import type { CheckRequest } from '../checks/request.ts';
import type { CheckResult } from '../checks/result.ts';
import { checkNow } from '../checks/rounds.ts';
import { acceptProposal } from '../review/repair.ts';
import type { Context } from '../runtime/context.ts';
import type { Steps } from '../runtime/steps.ts';
import type { AddResult } from './add-result.ts';
import { checkRequestOf } from './check-request.ts';
import { chooseVariants, type ChosenPage } from './choosing.ts';
import { addUnlessTracked } from './create.ts';
import { updateSource } from './edit.ts';
import { findUsualSetup, withChosenPages } from './guide-setup.ts';
import type { AddInput, SourceInput } from './input.ts';
import { asConfirmed, previewFirstPage } from './preview.ts';
import { restoreSource } from './removal.ts';
import { twinOf } from './same-page.ts';

/** A page that has been fetched: what has come of it already, or the steps that store it. */
export type Prepared = { result: AddResult } | { steps: Steps<AddResult> };

export function* stepsOf(prepared: Prepared): Steps<AddResult> {
  return 'result' in prepared ? prepared.result : yield* prepared.steps;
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
    const most = Math.floor(MOST_GUIDE_PAGES / Math.max(1, joined.length));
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
): Promise<Prepared | ChosenPage> {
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

function toPrepared(context: Context, input: SourceInput, chosen: ChosenPage): Prepared {
  const { reading } = chosen.gathered;
  return reading.recipe
    ? { steps: addUnlessTracked(context, input, chosen) }
    : refused(chosen.request.url, reading);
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
): Promise<Prepared | ChosenPage> {
  let chosen: SourceInput;
  let taught: { recipe?: Recipe; seen: SourceInput } | undefined;
  try {
    chosen = await withChosenPages(context, input);
    // What the user pointed at stands on the pasted page, and on no other channel's or day's.
    if (input.hints?.fields && input.guide) {
      const seen = { ...input, guide: { ...input.guide, days: undefined } };
      taught = { seen, recipe: (await previewFirstPage(context, seen)).reading.recipe };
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
export async function prepareEach(context: Context, input: AddInput): Promise<Prepared[]> {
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

function withOwnTitle(input: AddInput, { gathered }: ChosenPage, count: number): AddInput {
  const options = offerOf(gathered.reading)?.variant;
  return input.title && options && count > 1
    ? { ...input, title: `${input.title} – ${options.join(' / ')}` }
    : input;
}

async function prepareChosen(context: Context, input: AddInput, chosen: ChosenPage): Promise<Prepared> {
  const { request, gathered } = chosen;
  const twin = twinOf(context.store, request, gathered.reading);
  return twin
    ? { result: await checkTwin(context, twin, input, request) }
    : toPrepared(context, input, chosen);
}
