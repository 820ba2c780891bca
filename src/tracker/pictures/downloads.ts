import { isIP } from 'node:net';
import PQueue from 'p-queue';
import { type Network, networkOf } from '../../fetch/address-policy.ts';
import { withoutBrackets } from '../../fetch/address.ts';
import { ForbiddenByRobots, HttpError } from '../../fetch/failures.ts';
import type { Limits } from '../../fetch/limits.ts';
import type { PictureAddress } from '../../store/pictures.ts';
import { DAY, HOUR } from '../../time-units.ts';
import type { Context } from '../runtime/context.ts';
import { Pool } from '../runtime/pool.ts';
import type { PictureFiles } from './files.ts';

const LIMITS: Limits = { megabytes: 8, seconds: 20 };
const ACCEPT = 'image/webp,image/jpeg,image/png,image/avif;q=0.9,image/gif;q=0.8';
const HOSTS_AT_ONCE = 4;
/** A screen asks every second for what it shows, so what is not asked for this long has scrolled away. */
const WANTED_MS = 3000;
const FIRST_WAIT = HOUR;
const WAIT_GROWTH = 4;
const LONGEST_WAIT = 30 * DAY;
/** Names that nobody can point somewhere in the public DNS. */
const PRIVATE_NAME = /^[^.]+$|\.(?:localhost|local|lan|internal|home\.arpa)$/;

/** A pool of its own, used for one picture at a time, so that no page waits to be read. */
const pool = new Pool();
const decoding = new PQueue({ concurrency: 1 });

function isPrivateHost(hostname: string): boolean {
  const bare = withoutBrackets(hostname);
  return isIP(bare) ? networkOf(bare) !== 'public' : PRIVATE_NAME.test(bare);
}

/** A name may lead elsewhere by now, so a page counts as local only if it is so by name, and for its own host. */
function supplierOf({ store }: Context, { sourceId, url }: PictureAddress): Network {
  const { hostname } = new URL(url);
  const pages = sourceId === null ? [] : store.pictures.pageAddressesOf(sourceId);
  const isOwn = pages.length > 0 && pages.every((page) => URL.parse(page)?.hostname === hostname);
  const isHeldPublic = sourceId !== null && store.sources.find(sourceId)?.options.publicOnly;
  return isOwn && !isHeldPublic && isPrivateHost(hostname) ? 'local' : 'public';
}

/** With none of the source's headers, login or cookies. */
function fetchBytes(context: Context, picture: PictureAddress): Promise<Uint8Array> {
  const { url } = picture;
  const suppliedBy = supplierOf(context, picture);
  const request = {
    url,
    suppliedBy,
    isFollowedLink: true,
    withoutCookies: true,
    headers: { accept: ACCEPT },
  };
  return context.gate.on({ url, isBackground: true }).open(request, async ({ allow, body }) => {
    allow(LIMITS);
    return Buffer.concat(await Array.fromAsync(body));
  });
}

/** Whether asking again soon would get the same answer. */
function isLasting(error: unknown): boolean {
  if (error instanceof HttpError) return error.status < 500 && ![408, 429].includes(error.status);
  return error instanceof ForbiddenByRobots;
}

/** Fetches pictures for as long as they are asked for, one at a time from each host. */
export class Downloads {
  readonly files: PictureFiles;
  readonly #context: Context;
  readonly #all = new PQueue({ concurrency: HOSTS_AT_ONCE });
  readonly #hosts = new Map<string, PQueue>();
  readonly #wanted = new Map<string, { until: number; done: Promise<void> }>();
  /** Pictures that cannot be stored are not fetched. */
  #restUntil = 0;

  constructor(context: Context, files: PictureFiles) {
    this.#context = context;
    this.files = files;
  }

  /** False while an earlier failure stands. */
  mayArrive(url: string): boolean {
    if (this.#wanted.has(url)) return true;
    const now = this.#context.now();
    const failure = this.files.failureOf(url);
    // One from the future was noted on a wrong clock.
    const hasFailed = failure && now >= failure.at && now < failure.retryAt;
    return !hasFailed && now >= this.#restUntil && URL.canParse(url);
  }

  /** Ends when the picture is kept, has failed, or is no longer wanted. It never rejects. */
  want(picture: PictureAddress, milliseconds: number = WANTED_MS): Promise<void> {
    const wanted = this.#wanted.get(picture.url) ?? { until: 0, done: this.#enqueue(picture) };
    wanted.until = Math.max(wanted.until, this.#context.now() + milliseconds);
    this.#wanted.set(picture.url, wanted);
    return wanted.done;
  }

  async #enqueue(picture: PictureAddress): Promise<void> {
    const { host } = new URL(picture.url);
    const queue = this.#hosts.get(host) ?? new PQueue({ concurrency: 1 });
    this.#hosts.set(host, queue);
    try {
      await queue.add(() => this.#all.add(() => this.#downloadIfWanted(picture)));
    } catch {
      this.#restUntil = this.#context.now() + FIRST_WAIT;
    }
    this.#wanted.delete(picture.url);
    if (queue.size + queue.pending === 0) this.#hosts.delete(host);
  }

  async #downloadIfWanted(picture: PictureAddress): Promise<void> {
    // A queue starts its first job at once, before `want` has noted it.
    await Promise.resolve();
    const { url } = picture;
    const context = this.#context;
    const at = context.now();
    if (context.closed || at > this.#wanted.get(url)!.until) return;

    const count = (this.files.failureOf(url)?.count ?? 0) + 1;
    const failFor = (wait: number): void =>
      this.files.noteFailure(url, { count, at, retryAt: at + Math.min(wait, LONGEST_WAIT) });
    // Noted first, so that neither a crash nor a full disk leads to asking again and again.
    failFor(FIRST_WAIT * WAIT_GROWTH ** (count - 1));
    const thumbnail = await fetchBytes(context, picture)
      .then((bytes) => decoding.add(() => pool.run('makeThumbnail', bytes, picture.isLogo)))
      .catch((error: unknown) => (isLasting(error) ? undefined : 'later'));

    if (context.closed) this.files.clearFailure(url);
    else if (thumbnail === undefined) failFor(LONGEST_WAIT);
    else if (thumbnail !== 'later') this.files.keep(url, thumbnail);
  }
}
