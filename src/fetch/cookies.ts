import { CookieJar, getPublicSuffix } from 'tough-cookie';
import { TidemarkError } from '../error.ts';

/** Where each site's cookie jar is kept between requests, as JSON. */
export interface CookieShelf {
  /** Throws a `TidemarkError` for a jar that is there and cannot be opened. */
  get: (site: string) => string | undefined;
  set: (site: string, jar: string) => unknown;
}

/** A site is a registrable domain, so that shop.example and www.shop.example share their cookies. */
function siteOf({ hostname }: URL): string {
  return getPublicSuffix(hostname, { allowSpecialUseDomain: true, ignoreError: true }) ?? hostname;
}

export class Cookies {
  readonly #shelf: CookieShelf;

  constructor(shelf: CookieShelf) {
    this.#shelf = shelf;
  }

  headerFor(url: URL): string {
    return this.#jarFor(url)?.getCookieStringSync(url.href) ?? '';
  }

  /** Takes Set-Cookie lines that came from this address. */
  keep(url: URL, lines: string[]): void {
    if (lines.length === 0) return;
    const jar = this.#jarFor(url) ?? new CookieJar(undefined, { looseMode: true });
    for (const line of lines) {
      const cookie = jar.setCookieSync(line, url.href, { ignoreError: true });
      // The jar would count Max-Age from each use, and so keep the cookie for ever.
      if (typeof cookie?.maxAge === 'number') {
        cookie.expires = cookie.expiryDate() ?? null;
        cookie.maxAge = null;
      }
    }
    this.#shelf.set(siteOf(url), JSON.stringify(jar));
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
      return new Cookies({ ...this.#shelf, get: () => undefined });
    }
  }

  #jarFor(url: URL): CookieJar | undefined {
    const json = this.#shelf.get(siteOf(url));
    return json === undefined ? undefined : CookieJar.deserializeSync(json);
  }
}
