import { CookieJar } from 'tough-cookie';
import { TidemarkError } from '../error.ts';
import { registeredDomain } from '../site.ts';
import type { SentCookie } from './cookies-file.ts';

/** Where each site's cookie jar is kept between requests, as JSON. */
export interface CookieStorage {
  /** Throws a `TidemarkError` for a jar that is there and cannot be opened. */
  get: (site: string) => string | undefined;
  set: (site: string, jar: string) => unknown;
}

/** A site is a registrable domain, so that shop.example and www.shop.example share their cookies. */
export function siteOf({ hostname }: URL): string {
  return registeredDomain(hostname) ?? hostname;
}

export class Cookies {
  readonly #storage: CookieStorage;

  constructor(storage: CookieStorage) {
    this.#storage = storage;
  }

  headerFor(url: URL): string {
    return this.#jarFor(url)?.getCookieStringSync(url.href) ?? '';
  }

  /** Takes Set-Cookie lines that came from this address. */
  keep(url: URL, lines: string[]): void {
    this.keepAll(lines.map((line) => ({ url, line })));
  }

  /** Takes cookies of one site, and tells how many of them were valid. */
  keepAll(sent: SentCookie[]): number {
    const home = sent[0]?.url;
    if (!home) return 0;
    const jar = this.#jarFor(home) ?? new CookieJar(undefined, { looseMode: true });
    const kept = sent.flatMap(
      ({ url, line }) => jar.setCookieSync(line, url.href, { ignoreError: true }) ?? [],
    );
    for (const cookie of kept) {
      // The jar would count Max-Age from each use, and so keep the cookie for ever.
      if (typeof cookie.maxAge === 'number') {
        cookie.expires = cookie.expiryDate() ?? null;
        cookie.maxAge = null;
      }
    }
    if (kept.length > 0) this.#storage.set(siteOf(home), JSON.stringify(jar));
    return kept.length;
  }

  /** All of the site's cookies, as Set-Cookie lines for a browser. */
  linesFor(url: URL): string[] {
    return this.#jarFor(url)?.getSetCookieStringsSync(url.href, { allPaths: true }) ?? [];
  }

  /** For a new login: a jar that cannot be opened counts as empty, and the next cookies replace it. */
  orAfresh(url: URL): Cookies {
    try {
      this.#jarFor(url);
      return this;
    } catch (error) {
      if (!(error instanceof TidemarkError)) throw error;
      return new Cookies({ ...this.#storage, get: () => undefined });
    }
  }

  #jarFor(url: URL): CookieJar | undefined {
    const json = this.#storage.get(siteOf(url));
    return json === undefined ? undefined : CookieJar.deserializeSync(json);
  }
}
