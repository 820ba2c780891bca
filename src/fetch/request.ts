import type { Network } from './address-policy.ts';
import type { Browser, ListEnd } from './browser/browser.ts';
import type { Limits } from './limits.ts';

export interface RequestBody {
  type: string;
  text: string;
}

export interface PageRequest {
  url: string;
  /** The network of the page that gave this address. Absent when the user typed it. */
  suppliedBy?: Network;
  /** True for a link that Tidemark chose to follow, which robots.txt may forbid. */
  isFollowedLink?: boolean;
  /** True for such a link that is one of a run, as in a search. It waits for robots.txt's `Crawl-delay`. */
  isCrawling?: boolean;
  /** True for what a page embeds, whose host has no business knowing the user. */
  withoutCookies?: boolean;
  /** Loads it in a browser, which makes its list longer up to this many times. */
  listSteps?: number;
  /** Makes it a POST. */
  body?: RequestBody;
  /** Sent to this address's origin only. */
  headers?: Record<string, string>;
}

/** What lets a server say that a page has not changed (RFC 9110, 8.8). */
export interface Validators {
  etag?: string;
  lastModified?: string;
  /** When the page was last sent whole. */
  sentAt: number;
  /** The language and encoding that it was fetched with. With others, it is not the same page. */
  fetchedAs?: string;
}

export interface Answer<Body> {
  /** After redirects. */
  url: string;
  network: Network;
  contentType: string | undefined;
  body: Body;
  /** For a request with `listSteps`. */
  listEnd?: ListEnd;
}

export interface OpenAnswer extends Answer<AsyncIterable<Uint8Array>> {
  /** Gives the rest of this answer other limits, once its first bytes show that it is a feed to be streamed. */
  allow: (limits: Limits) => void;
}

export interface KnownPage {
  validators: Validators;
  contentType: string | undefined;
  load: () => Uint8Array;
}

/** What holds for all the requests of one check. */
export interface RequestOptions {
  /** The source's address. `headers` go to its origin only, and `body` to itself only. */
  url: string;
  headers?: Record<string, string>;
  body?: RequestBody;
  /** The network of whoever gave the source's address. Absent when the user typed it. */
  suppliedBy?: Network;
  /** The language to ask for, as a tag such as `de-AT`. */
  language?: string;
  /** Takes the place of the charset that each answer names, so it is kept with the page's snapshot. */
  encoding?: string;
  /** Whether to load pages in a browser, and give what their scripts make of them. */
  rendered?: boolean;
  /** Loads the pages of a rendered check, in the place of Tidemark's own browser. */
  browser?: Pick<Browser, 'render'>;
  /** When a person asked for it, which overrules any earlier request from a host to wait. */
  askedAt?: number;
  /** For what no check may wait for or fail by, such as a picture. */
  isBackground?: boolean;
  /** Ends the requests, waiting or under way. */
  signal?: AbortSignal;
  knownPage?: (url: string) => KnownPage | undefined;
  /** Filled in by the gate, by address. */
  validators?: Map<string, Validators>;
  /** Told the time by a server's own clock. */
  onServerTime?: (time: number) => void;
}

/** Whether secrets meant for `home` may go to `url`: the same origin, or its upgrade to https. */
export function sharesOrigin(url: URL, home: string): boolean {
  const homeUrl = new URL(home);
  return url.origin === homeUrl.origin || (url.protocol === 'https:' && url.host === homeUrl.host);
}

/** What a browser that is set to `de-AT` asks for: that, and then `de`. */
export function languagesFor(tag: string): string[] {
  return [...new Set([tag, tag.split('-')[0]!])];
}

export function formBody(text: string): RequestBody {
  return { type: 'application/x-www-form-urlencoded', text };
}
