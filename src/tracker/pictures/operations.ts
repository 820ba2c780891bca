import { setImmediate as letOthersRun } from 'node:timers/promises';
import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import type { PictureAddress } from '../../store/pictures.ts';
import { validated } from '../../validated.ts';
import { DAY } from '../../values/zone.ts';
import type { Context } from '../runtime/context.ts';
import { trustedNow } from '../settings/trusted-time.ts';
import { Downloads } from './downloads.ts';
import { fileNameOf, PictureFiles, stemOf } from './files.ts';

/** How long an item keeps its picture after it has left its list. */
const KEPT_AFTER_LEAVING = 90 * DAY;
const MOST_ASKED = 200;
const OFFERS_PER_STEP = 2000;

export const subjectsInput = z
  .array(z.object({ of: z.enum(['product', 'offer']), id: z.int().min(0) }))
  .max(MOST_ASKED, `Ask for at most ${MOST_ASKED} pictures at a time.`);

/** What a picture is of. */
export type Subject = z.infer<typeof subjectsInput>[number];
export type Picture = { state: 'kept'; file: string } | { state: 'coming' | 'none' };

const downloadsByTracker = new WeakMap<Context, Downloads>();

function downloadsOf(context: Context): Downloads {
  if (!downloadsByTracker.has(context)) downloadsByTracker.set(context, new Downloads(context));
  return downloadsByTracker.get(context)!;
}

function addressesOf({ store, now }: Context, { of, id }: Subject): PictureAddress[] {
  const goneBefore = now() - KEPT_AFTER_LEAVING;
  return of === 'product' ? store.pictures.ofProduct(id, goneBefore) : store.pictures.ofOffer(id, goneBefore);
}

/**
 * Tells at once how each picture stands, and fetches those that are missing for as long as they are asked for.
 * Where one shop's picture of a product fails, the next shop's is tried.
 */
function showPictures(context: Context, subjects: Subject[]): Picture[] {
  const downloads = downloadsOf(context);
  return validated(subjectsInput, subjects).map((subject) => {
    const addresses = addressesOf(context, subject);
    const kept = addresses.find(({ url }) => downloads.files.has(url));
    if (kept) return { state: 'kept', file: fileNameOf(kept.url) };
    const next = addresses.find(({ url }) => downloads.mayArrive(url));
    if (next) void downloads.want(next);
    return { state: next ? 'coming' : 'none' };
  });
}

/** Waits for a picture, and gives the path of its file. */
async function fetchPicture(context: Context, subject: Subject): Promise<string> {
  const downloads = downloadsOf(context);
  const addresses = addressesOf(context, subject);
  const findKept = (): PictureAddress | undefined => addresses.find(({ url }) => downloads.files.has(url));
  for (const address of addresses) {
    if (!findKept() && downloads.mayArrive(address.url)) await downloads.want(address, Infinity);
  }
  const kept = findKept();
  if (kept) return downloads.files.pathOf(fileNameOf(kept.url));
  const what = `${subject.of} ${subject.id}`;
  throw addresses.length === 0
    ? new TidemarkError('not_found', `No picture of ${what} is known.`)
    : new TidemarkError(
        'failed',
        `The picture of ${what} could not be fetched, and will be tried again later.`,
      );
}

/** Deletes the pictures at addresses that no offer has any more, and those of items that are long gone. */
export async function dropUnusedPictures(context: Context): Promise<void> {
  const { store } = context;
  const files = new PictureFiles(store.dataFolder);
  const unused = Map.groupBy(files.names(), (name) => name.split('.')[0]);
  const goneBefore = trustedNow(context) - KEPT_AFTER_LEAVING;
  for (let last = 0; unused.size > 0;) {
    const used = store.pictures.after(last, goneBefore, OFFERS_PER_STEP);
    if (used.length === 0) break;
    for (const { url } of used) unused.delete(stemOf(url));
    last = used.at(-1)!.id;
    await letOthersRun();
    if (context.closed) return;
  }
  for (const name of [...unused.values()].flat()) files.remove(name);
}

export const pictureOperations = { showPictures, fetchPicture };
