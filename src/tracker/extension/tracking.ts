import { isStorageFault } from '../../store/faults.ts';
import { isGood } from '../../store/check-status.ts';
import type { Reading } from '../../reader/reading.ts';
import type { UserBrowser } from '../../store/sources.ts';
import { offersByKey } from '../checks/keys.ts';
import { type Context, derivedContext } from '../runtime/context.ts';
import type { AddResult } from '../sources/add-result.ts';
import { add } from '../sources/add.ts';
import type { SourceInput } from '../sources/input.ts';
import { previewFirstPage, type Preview, preview } from '../sources/preview.ts';
import type { PageChoices, PageToTrack } from './input.ts';
import { withOpenPage } from './user-pages.ts';

function inputOf({ page, variant }: PageChoices): SourceInput {
  return { url: page.url, hints: variant === undefined ? undefined : { variant } };
}

export function previewPage(context: Context, choices: PageChoices): Promise<Preview> {
  return preview(withOpenPage(context, choices.page), inputOf(choices));
}

/** Whether two readings price the same things alike. A list may have grown as the user scrolled. */
function agree(seen: Reading, own: Reading): boolean {
  const owns = offersByKey(own);
  const shared = [...offersByKey(seen)].filter(([key]) => owns.has(key));
  const isAlike = shared.every(
    ([key, { amount, currency }]) => amount === owns.get(key)!.amount && currency === owns.get(key)!.currency,
  );
  return isAlike && (shared.length > 0 || owns.size === 0);
}

/** Null if Tidemark gets by itself what the user sees, and so needs no browser to be open. */
async function needOfBrowser(
  context: Context,
  input: SourceInput,
  seen: Reading,
): Promise<UserBrowser | null> {
  const own = await previewFirstPage(context, input).catch((error: unknown) => {
    if (isStorageFault(error)) throw error;
  });
  if (!own || !isGood(own.reading.status)) return 'while_blocked';
  return agree(seen, own.reading) ? null : 'always';
}

/** Tracks what the user saw in a preview of the page that they have open. */
export async function trackPage(context: Context, wish: PageToTrack): Promise<AddResult> {
  const { store, now } = context;
  const input = { ...inputOf(wish), kind: wish.kind, isConfirmed: wish.isConfirmed };
  const inBrowser = withOpenPage(context, wish.page);
  const { reading } = await previewFirstPage(inBrowser, input);
  if (!reading.recipe) return { id: null, url: input.url, status: reading.status, reason: reading.reason };
  const byItself = derivedContext(context, { previewed: new Map() });
  const need = await needOfBrowser(byItself, input, reading);
  if (need === null) return add(byItself, input);

  const added = await add(inBrowser, input);
  if (added.id === null || (added.alreadyTracked && !added.isBroughtBack)) return added;
  store.transaction(() => {
    store.sources.setUserBrowser(added.id, need);
    // A load of its own gets the other pages, and shows whether the price is that of a choice of the user's.
    const { complete } = store.checks.latest(added.id, 1)[0]!;
    if (wish.page.state !== 'fresh' || !complete) store.sources.awaitBrowser(added.id, now());
  });
  return added;
}
