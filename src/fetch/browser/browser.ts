import type { Network } from '../address-policy.ts';

export interface BrowserRequest {
  url: string;
  /** The network that `url` is on. All that the page loads is held to the address rule from there. */
  network: Network;
  /** The proxy to go through, if any. */
  proxy: string | undefined;
  /** For the origin of `url` only. */
  headers: Record<string, string>;
  /** The site's cookies, as Set-Cookie lines. */
  cookies: string[];
  /** The language to ask for, as a tag. Without one it is the browser's own. */
  language?: string;
  /** How often the page's list may be made longer, by pressing "Load more" or scrolling. */
  listSteps?: number;
  /** Whether to go to no other page, and answer with a `redirect` instead. */
  stopsAtRedirect?: boolean;
}

/**
 * Why a list was made no longer: its end was `reached`; a limit of `steps` or `time` was; more would not load
 * (`stuck`); or the page is `dropping` items as it loads others.
 */
export type ListEnd = 'reached' | 'steps' | 'time' | 'stuck' | 'dropping';

export interface BrowserAnswer {
  /** Where the page ended up. */
  url: string;
  status: number;
  /** The document once its scripts have settled. */
  html: string;
  /** The site's cookies afterwards, as Set-Cookie lines. */
  cookies: string[];
  listEnd?: ListEnd;
  /** Where the page wanted to go. There is no `html` then. */
  redirect?: string;
}

/** Loads pages that need JavaScript. Every failure is a `TidemarkError` that names the cause. */
export interface Browser {
  /** Out of sight, and within the limits of a page. */
  render: (request: BrowserRequest) => Promise<BrowserAnswer>;
  /** In a window, for the user to pass a login or a consent wall. Gives the cookies when it is closed. */
  show: (request: BrowserRequest) => Promise<string[]>;
  close: () => Promise<void>;
}
