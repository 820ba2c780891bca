import { setImmediate as letOthersRun } from 'node:timers/promises';
import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import { MOST_PICTURES_AT_ONCE } from '../../limits.ts';
import type { Channel } from '../../store/guide/channel.ts';
import type { PictureAddress } from '../../store/pictures.ts';
import { DAY } from '../../time-units.ts';
import { validated } from '../../validated.ts';
import type { Context } from '../runtime/context.ts';
import { trustedNow } from '../settings/trusted-time.ts';
import { Downloads } from './downloads.ts';
import { GuidePictureFiles, PictureFiles } from './files.ts';

/** How long an item keeps its picture after it has left its list. */
const KEPT_AFTER_LEAVING = 90 * DAY;
/** How long a logo or a programme's picture is kept after it was last shown. */
const KEPT_AFTER_SHOWING = 30 * DAY;
const OFFERS_PER_STEP = 2000;

export const subjectsInput = z
  .array(z.object({ of: z.enum(['product', 'offer', 'channel', 'programme']), id: z.int().min(0) }))
  .max(MOST_PICTURES_AT_ONCE, `Ask for at most ${MOST_PICTURES_AT_ONCE} pictures at a time.`);

/** What a picture is of. */
export type PictureSubject = z.infer<typeof subjectsInput>[number];
export type Picture = { state: 'kept'; file: string } | { state: 'coming' | 'none' };

const downloadsByTracker = new WeakMap<Context, { offers: Downloads; guide: Downloads }>();

function downloadsOf(context: Context, { of }: PictureSubject): Downloads {
  const { store, now } = context;
  const downloads = downloadsByTracker.get(context) ?? {
    offers: new Downloads(context, new PictureFiles(store.dataFolder)),
    guide: new Downloads(context, new GuidePictureFiles(store.dataFolder, now)),
  };
  downloadsByTracker.set(context, downloads);
  return of === 'product' || of === 'offer' ? downloads.offers : downloads.guide;
}

/** The function that it gives reads the channels once, however many logos it is asked for. */
function addressFinder({ store, now }: Context): (subject: PictureSubject) => PictureAddress[] {
  const goneBefore = now() - KEPT_AFTER_LEAVING;
  let channels: Channel[] | undefined;
  return ({ of, id }) => {
    if (of === 'product') return store.pictures.ofProduct(id, goneBefore);
    if (of === 'offer') return store.pictures.ofOffer(id, goneBefore);
    if (of === 'programme') return store.pictures.ofProgramme(id);
    const url = (channels ??= store.guide.channels.all()).find((channel) => channel.id === id)?.logo;
    return url ? [{ url, sourceId: store.pictures.sourceOfLogo(id, url), isLogo: true }] : [];
  };
}

/**
 * Tells at once how each picture stands, and fetches those that are missing for as long as they are asked for.
 * Where one shop's picture of a product fails, the next shop's is tried.
 */
function showPictures(context: Context, subjects: PictureSubject[]): Picture[] {
  const addressesOf = addressFinder(context);
  return validated(subjectsInput, subjects).map((subject) => {
    const downloads = downloadsOf(context, subject);
    const addresses = addressesOf(subject);
    const kept = addresses.find(({ url }) => downloads.files.has(url));
    if (kept) return { state: 'kept', file: downloads.files.nameOf(kept.url) };
    const next = addresses.find(({ url }) => downloads.mayArrive(url));
    if (next) void downloads.want(next);
    return { state: next ? 'coming' : 'none' };
  });
}

/** Waits for a picture, and gives the path of its file. */
async function fetchPicture(context: Context, subject: PictureSubject): Promise<string> {
  const downloads = downloadsOf(context, subject);
  const addresses = addressFinder(context)(subject);
  const findKept = (): PictureAddress | undefined => addresses.find(({ url }) => downloads.files.has(url));
  for (const address of addresses) {
    if (!findKept() && downloads.mayArrive(address.url)) await downloads.want(address, Infinity);
  }
  const kept = findKept();
  if (kept) return downloads.files.pathOf(downloads.files.nameOf(kept.url));
  const what = `${subject.of} ${subject.id}`;
  throw addresses.length === 0
    ? new TidemarkError('not_found', `No picture of ${what} is known.`)
    : new TidemarkError(
        'failed',
        `The picture of ${what} could not be fetched, and will be tried again later.`,
      );
}

/**
 * Deletes the pictures at addresses that no offer has any more, those of items that are long gone, and those of
 * the guide that have not been shown for long.
 */
export async function dropUnusedPictures(context: Context): Promise<void> {
  const { store } = context;
  new GuidePictureFiles(store.dataFolder, context.now).trim(trustedNow(context) - KEPT_AFTER_SHOWING);
  const files = new PictureFiles(store.dataFolder);
  const unused = Map.groupBy(files.names(), (name) => name.split('.')[0]);
  const goneBefore = trustedNow(context) - KEPT_AFTER_LEAVING;
  for (let last = 0; unused.size > 0;) {
    const used = store.pictures.after(last, goneBefore, OFFERS_PER_STEP);
    if (used.length === 0) break;
    for (const { url } of used) unused.delete(files.stemOf(url));
    last = used.at(-1)!.id;
    await letOthersRun();
    if (context.closed) return;
  }
  for (const name of [...unused.values()].flat()) files.remove(name);
}

export const pictureOperations = { showPictures, fetchPicture };
