import { randomUUID } from 'node:crypto';
import { isIP } from 'node:net';
import { extname } from 'node:path';
import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import { withoutBrackets } from '../../fetch/address.ts';
import type { Content } from '../../reader/page/content.ts';
import type { Page } from '../../reader/page/page.ts';
import { type Network, networkOf } from '../../fetch/address-policy.ts';
import type { Store } from '../../store/store.ts';
import { fetchPage } from '../sources/extract.ts';
import type { Context } from '../runtime/context.ts';
import { openChoice } from '../sources/outlines.ts';
import { sourceInput, type SourceInput } from '../sources/input.ts';
import { JOB_LIMITS, Pool } from '../runtime/pool.ts';
import type { SharedPage, Views } from './views.ts';

const KEPT_PAGES = 3;

/** A pool of its own, so that no check waits for a view. */
export const viewPool = new Pool<Views>(
  { ...JOB_LIMITS, seconds: 30 },
  new URL(`view-worker${extname(import.meta.url)}`, import.meta.url),
);

const address = sourceInput.pick({ url: true, rendered: true, request: true });
/** An address, or the first snapshot of a check. */
export const pageOrigin = z.union([z.object({ checkId: z.int() }), address]);
export type PageOrigin = z.infer<typeof pageOrigin>;

export interface PageFile {
  name: string;
  body: Uint8Array;
}

/** What the screens are told of a page when it is opened. */
export interface OpenedPage {
  id: string;
  title: string;
  format: Content['format'];
  bytes: number;
  /** How a new source would fetch it. A file has no address. */
  address?: Pick<SourceInput, 'url' | 'rendered' | 'request'>;
  /** When a snapshot was taken. */
  takenAt?: number;
}

interface WorkbenchPage extends SharedPage {
  /** The network that the page came from, which decides where its links may lead. */
  network: Network;
}

type Loaded = Pick<OpenedPage, 'address' | 'takenAt'> & { page: Page; network: Network };

const pagesByStore = new WeakMap<Store, Map<string, WorkbenchPage>>();

/** A host name may resolve differently than when the page was stored, so only a fixed local address counts as local. */
function networkOfSnapshot(url: string): Network {
  const host = withoutBrackets(new URL(url).hostname);
  if (host === 'localhost') return 'loopback';
  return isIP(host) ? networkOf(host) : 'public';
}

async function load(context: Context, origin: PageOrigin | PageFile): Promise<Loaded> {
  if ('body' in origin) {
    return {
      page: { body: origin.body, url: `file:///${encodeURIComponent(origin.name)}` },
      network: 'public',
    };
  }
  if ('checkId' in origin) {
    const { page } = await openChoice(context, origin);
    const { at, sourceId } = context.store.checks.get(origin.checkId);
    const { rendered, publicOnly } = context.store.sources.get(sourceId).options;
    return {
      page,
      network: publicOnly ? 'public' : networkOfSnapshot(page.url),
      address: { url: page.url, rendered },
      takenAt: at,
    };
  }
  const { network, ...page } = await fetchPage(context, origin);
  return { page, network, address: origin };
}

/** Keeps a page at hand, so that its views need no fetch. */
export async function openPage(context: Context, origin: PageOrigin | PageFile): Promise<OpenedPage> {
  const { page, network, ...known } = await load(context, origin);
  const body = new Uint8Array(new SharedArrayBuffer(page.body.length));
  body.set(page.body);
  const open = { id: randomUUID(), page: { ...page, body }, network };
  const described = await viewPool.run('describe', open, 'name' in origin ? origin.name : page.url);

  const pages = pagesByStore.get(context.store) ?? new Map<string, WorkbenchPage>();
  pagesByStore.set(context.store, pages.set(open.id, open));
  if (pages.size > KEPT_PAGES) pages.delete(pages.keys().next().value!);
  return { id: open.id, ...described, bytes: body.length, ...known };
}

export function openPageOf({ store }: Context, id: string): WorkbenchPage {
  const open = pagesByStore.get(store)?.get(id);
  if (open) return open;
  throw new TidemarkError('not_found', 'This page is no longer at hand, so open it again.');
}
