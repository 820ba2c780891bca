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
}

export interface BrowserAnswer {
  /** Where the page ended up. */
  url: string;
  status: number;
  /** The document once its scripts have settled. */
  html: string;
  /** The site's cookies afterwards, as Set-Cookie lines. */
  cookies: string[];
}

/** Loads pages that need JavaScript. Every failure is a `TidemarkError` that names the cause. */
export interface Browser {
  /** Out of sight, and within the limits of a page. */
  render: (request: BrowserRequest) => Promise<BrowserAnswer>;
  /** In a window, for the user to pass a login or a consent wall. Gives the cookies when it is closed. */
  show: (request: BrowserRequest) => Promise<string[]>;
  close: () => Promise<void>;
}
