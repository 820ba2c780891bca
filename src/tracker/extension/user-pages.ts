// How a check gets its pages from the user's browser. They pass through the gate, as those of Tidemark's own do.
import { TidemarkError } from '../../error.ts';
import type { CheckRequest } from '../checks/request.ts';
import { type Context, derivedContext, type UserPages } from '../runtime/context.ts';
import { isSamePage } from '../sources/same-page.ts';
import type { LoadedPage, OpenPage } from './input.ts';
import { isAtPath } from './sites.ts';

/** A site may add to an address, but one that has lost a part of it may be another variant's. */
function isStillAt(asked: string, reached: string): boolean {
  const [whole, kept, { searchParams, hash }] = [new URL(asked), new URL(asked), new URL(reached)];
  const spell = (parameters: [string, string][]): string => String(new URLSearchParams(parameters));
  whole.search = spell([...whole.searchParams]);
  kept.search = spell([...kept.searchParams].filter(([name, value]) => searchParams.has(name, value)));
  kept.hash &&= hash;
  return isAtPath(reached, asked) && isSamePage(whole.href, kept.href);
}

/** Undefined when Tidemark is to fetch the pages itself. */
export function userPagesFor(context: Context, { url, userBrowser }: CheckRequest): UserPages | undefined {
  const { openPage, relay, now } = context;
  if (openPage || !userBrowser || !relay.reaches(url, now())) return openPage;
  const load = async (address: string): Promise<LoadedPage> => {
    // The browser has the user's logins, so no page may lead it to another site.
    if (new URL(address).host !== new URL(url).host)
      throw new TidemarkError('failed', 'It is on another site, which your browser is not asked to load.');
    const page = await relay.load(address);
    if (isStillAt(address, page.url)) return page;
    throw new TidemarkError('failed', 'In your browser, the address led to another page or another variant.');
  };
  return { via: 'browser', load };
}

/** The context in which the one page to be had is the one that the user has open. */
export function withOpenPage(context: Context, page: OpenPage): Context {
  const load = async (url: string): Promise<LoadedPage> => {
    if (isSamePage(url, page.url)) return { ...page, url };
    throw new TidemarkError('failed', 'It is not the page that you have open.');
  };
  return derivedContext(context, {
    openPage: { via: page.state === 'fresh' ? 'visit' : 'used_page', load },
    // No page may be taken for one that was got in another way.
    previewed: new Map(),
    sharedVisits: new Map(),
  });
}
