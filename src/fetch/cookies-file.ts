import { Cookie } from 'tough-cookie';

/** A Set-Cookie line, and an address that could have sent it. */
export interface SentCookie {
  url: URL;
  line: string;
}

const HTTP_ONLY = '#HttpOnly_';
/** Domain, whether subdomains get it, path, whether it is secure, expiry in seconds, name and value. */
const ENTRY =
  /^\.?([\w.-]+|\[[\da-f:]+\])(?::\d+)?\t(true|false)\t(\/[^\t;]*)\t(true|false)\t(-?\d*)(?:\.\d+)?\t([^\t;=]*)(?:\t([^\t;]*))?$/i;
/** The end of the year 9999. Some exports count in smaller units than seconds. */
const LATEST_EXPIRY = 253_402_300_799;

function parseEntry(written: string, now: number): SentCookie | 'expired' | 'unreadable' {
  const httpOnly = written.startsWith(HTTP_ONLY);
  const [, host, hasSubdomains = '', path, isSecure = '', expiry, key, value = ''] =
    ENTRY.exec(httpOnly ? written.slice(HTTP_ONLY.length) : written) ?? [];
  const url = host === undefined ? null : URL.parse(`https://${host}/`);
  if (!url) return 'unreadable';
  // An expiry of 0 marks a cookie that lasts as long as the browser runs.
  const expires = Number(expiry) > 0 ? new Date(Math.min(Number(expiry), LATEST_EXPIRY) * 1000) : undefined;
  if (expires && expires.getTime() <= now) return 'expired';
  const [secure, domain] = [/true/i.test(isSecure), /true/i.test(hasSubdomains) ? url.hostname : null];
  const line = new Cookie({
    key,
    value,
    path,
    domain,
    secure,
    httpOnly,
    expires: expires ?? 'Infinity',
  }).toString();
  // A header is bytes, which Node takes as Latin-1.
  return { url, line: Buffer.from(line).toString('latin1') };
}

/** Reads a `cookies.txt` in Netscape's format, which curl, wget and browser extensions write. */
export function parseCookiesFile(
  text: string,
  now: number,
): { cookies: SentCookie[]; expired: number; unreadable: number } {
  const entries = text
    .replace(/^\uFEFF/, '')
    .split(/[\r\n]+/)
    .filter((line) => line.startsWith(HTTP_ONLY) || !/^\s*(?:#|$)/.test(line))
    .map((line) => parseEntry(line, now));
  const count = (outcome: string): number => entries.filter((entry) => entry === outcome).length;
  const cookies = entries.filter((entry) => typeof entry !== 'string');
  return { cookies, expired: count('expired'), unreadable: count('unreadable') };
}
