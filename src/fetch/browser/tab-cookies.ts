import { Cookie, domainMatch } from 'tough-cookie';
import type { Tab } from './tab.ts';

interface TabCookie {
  name: string;
  value: string;
  /** With a leading dot when subdomains get it too. */
  domain: string;
  path: string;
  /** In seconds; -1 for a session cookie. */
  expires: number;
  secure: boolean;
  httpOnly: boolean;
}

export async function giveCookies(tab: Tab, url: string, lines: string[]): Promise<void> {
  for (const cookie of lines.map((line) => Cookie.parse(line, { loose: true }))) {
    if (!cookie) continue;
    const { key: name, value, domain, path, secure, httpOnly, expires } = cookie;
    const parameters = {
      url,
      name,
      value,
      secure,
      httpOnly,
      path: path ?? undefined,
      domain: domain ? `.${domain}` : undefined,
      expires: expires instanceof Date ? expires.getTime() / 1000 : undefined,
    };
    // A browser refuses some cookies that a jar takes; the page can do without them.
    await tab.send('Network.setCookie', parameters).catch(() => {});
  }
}

/** Those of the site at `url`, as Set-Cookie lines. */
export async function takeCookies(tab: Tab, url: string): Promise<string[]> {
  const { hostname } = new URL(url);
  const { cookies } = await tab.send<{ cookies: TabCookie[] }>('Network.getAllCookies');
  return cookies
    .filter(({ domain }) => domain === hostname || (domain.startsWith('.') && domainMatch(hostname, domain)))
    .map(({ name: key, value, domain, path, secure, httpOnly, expires }) =>
      new Cookie({
        key,
        value,
        path,
        secure,
        httpOnly,
        domain: domain.startsWith('.') ? domain.slice(1) : null,
        expires: expires < 0 ? 'Infinity' : new Date(expires * 1000),
      }).toString(),
    );
}
