import { offerOf, type Reading } from '../../reader/reading.ts';
import type { Source } from '../../store/sources.ts';
import type { Gathered } from '../checks/outcome.ts';
import { recordCheck } from '../checks/record-check.ts';
import type { CheckRequest } from '../checks/request.ts';
import { resultOf } from '../checks/result.ts';
import type { Context } from '../runtime/context.ts';
import type { Steps } from '../runtime/steps.ts';
import { siteNameOf, spreadShopName } from '../shops/naming.ts';
import type { AddResult, VariantNames } from './add-result.ts';
import type { ChosenPage } from './choosing.ts';
import { type SourceInput, usualInterval } from './input.ts';
import { setRequest } from '../../store/request-settings.ts';
import { twinOf } from './same-page.ts';
import { areVariantsDoubtful, heldVariantId } from './variants.ts';

function variantNamesOf(reading: Reading): VariantNames {
  const [variants, held] = [reading.variants ?? [], heldVariantId(reading)];
  const others = variants.filter(({ id }) => id !== held);
  if (variants.length < 2 || areVariantsDoubtful(reading)) return {};
  return {
    variant: offerOf(reading)?.variant?.join(' / ') ?? held,
    otherVariants: others.map(({ id, options }) => options.join(' / ') || id),
  };
}

export function* addUnlessTracked(
  context: Context,
  input: SourceInput,
  { request, gathered }: ChosenPage,
): Steps<AddResult> {
  const addedMeanwhile = twinOf(context.store, request, gathered.reading);
  const source = addedMeanwhile ?? (yield* createSource(context, input, request, gathered));
  return {
    ...resultOf(source),
    ...variantNamesOf(gathered.reading),
    kind: source.kind,
    alreadyTracked: addedMeanwhile !== undefined,
  };
}

/** Stores a new source with its first check. */
export function* createSource(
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
