import { randomUUID } from 'node:crypto';
import { isIP } from 'node:net';
import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import { withoutBrackets } from '../../fetch/address.ts';
import type { Content } from '../../reader/page/content.ts';
import { openContent } from '../../reader/page/open.ts';
import type { Page } from '../../reader/page/page.ts';
import { type Network, networkOf } from '../../fetch/address-policy.ts';
import type { Node } from '../../markup/index.ts';
import type { Store } from '../../store/store.ts';
import { fetchPage } from '../sources/extract.ts';
import type { Context } from '../runtime/context.ts';
import { openChoice } from '../sources/outlines.ts';
import { sourceInput, type SourceInput } from '../sources/input.ts';

const KEPT_PAGES = 3;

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

export interface WorkbenchPage {
  content: Content;
  /** What the page's own addresses are resolved against. */
  baseUrl: string | undefined;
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

/** A saved page has lost its address, but often names it. */
function baseUrlOf({ document, page }: Content): string | undefined {
  const canonical = document.selectFirst('link[rel=canonical i]')?.attribute('href');
  const own = page.url.startsWith('file:') ? URL.parse(canonical ?? '')?.href : page.url;
  return URL.parse(document.baseUrl ?? '', own)?.href ?? own;
}

/** Keeps a page at hand, so that each view of it needs neither a fetch nor a parse. */
export async function openPage(context: Context, origin: PageOrigin | PageFile): Promise<OpenedPage> {
  const { page, network, ...known } = await load(context, origin);
  const name = 'name' in origin ? origin.name : page.url;
  const content = openContent(page);
  if (content.binary) {
    throw new TidemarkError('failed', `${name} is ${content.binary}, not HTML, XML, JSON, CSV or XLSX.`);
  }
  if (content.text.trim() === '') throw new TidemarkError('failed', `${name} is empty.`);

  const id = randomUUID();
  const pages = pagesByStore.get(context.store) ?? new Map<string, WorkbenchPage>();
  pagesByStore.set(context.store, pages.set(id, { content, network, baseUrl: baseUrlOf(content) }));
  if (pages.size > KEPT_PAGES) pages.delete(pages.keys().next().value!);
  return {
    id,
    title: content.document.title || name,
    format: content.format,
    bytes: page.body.length,
    ...known,
  };
}

export function openPageOf({ store }: Context, id: string): WorkbenchPage {
  const open = pagesByStore.get(store)?.get(id);
  if (open) return open;
  throw new TidemarkError('not_found', 'This page is no longer at hand, so open it again.');
}

export function isMarkup({ format }: Content): boolean {
  return format === 'html' || format === 'xml';
}

export function nodeOf({ document }: Content, index: number): Node {
  if (index < document.nodeCount) return document.nodeAt(index);
  throw new TidemarkError('not_found', `The page has no node ${index}.`);
}
