import { Readable } from 'node:stream';
import type { Dispatcher } from 'undici';
import { decodersFor } from '../decompress.ts';
import { TidemarkError } from '../error.ts';
import { withCharset } from '../text/charset.ts';
import { Allowance } from './allowance.ts';
import { conditionsOf, validatorsOf } from './conditional.ts';
import type { Cookies } from './cookies.ts';
import { explainFailure, HttpError, retryTimeOf } from './failures.ts';
import type { Limits } from './limits.ts';
import {
  languagesFor,
  type RequestOptions,
  type OpenAnswer,
  type PageRequest,
  sharesOrigin,
} from './request.ts';
import type { Route } from './routes.ts';
import { undici } from './undici.ts';

const OK = 200;
const NO_CONTENT = 204;
const NOT_MODIFIED = 304;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const REDIRECTS_KEEPING_BODY = new Set([307, 308]);
const INSTANT_REFRESH = /^0\s*[;,]\s*url\s*=\s*['"]?([^'"]+)/i;
const HEADERS = {
  'user-agent': 'Mozilla/5.0 (compatible; Tidemark)',
  accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8',
  'accept-encoding': 'gzip, deflate, br, zstd',
};

export type Consumer<Result> = (answer: OpenAnswer) => Promise<Result>;
export type Hop<Result> = { result: Result } | { redirect: PageRequest };

export interface Exchange {
  route: Route;
  request: PageRequest;
  options: RequestOptions | undefined;
  dispatcher: Dispatcher;
  cookies: Cookies;
  limits: Limits;
  now: number;
}

export function ownHeaders(
  url: URL,
  request: PageRequest,
  options: RequestOptions | undefined,
): Record<string, string> {
  const given = { ...(options && sharesOrigin(url, options.url) ? options.headers : {}), ...request.headers };
  return Object.fromEntries(Object.entries(given).map(([name, value]) => [name.toLowerCase(), value]));
}

function acceptLanguage(tag: string): string {
  const [exact, broader] = languagesFor(tag);
  return broader ? `${exact},${broader};q=0.9` : tag;
}

function headersFor({ route: { url }, request, options, cookies }: Exchange): Record<string, string> {
  const own = ownHeaders(url, request, options);
  const cookie = [own.cookie, !request.withoutCookies && cookies.headerFor(url)].filter(Boolean).join('; ');
  return {
    ...HEADERS,
    ...(options?.language && { 'accept-language': acceptLanguage(options.language) }),
    ...(request.body && { 'content-type': request.body.type }),
    ...own,
    ...(cookie && { cookie }),
  };
}

/** Where an answer sends a browser at once. Headers arrive as Latin-1, and browsers keep their bytes as they are. */
function locationIn(
  status: number,
  { location, refresh }: Dispatcher.ResponseData['headers'],
): string | undefined {
  const refreshed = status === OK ? INSTANT_REFRESH.exec(String(refresh))?.[1] : undefined;
  const written = REDIRECTS.has(status) ? [location].flat()[0] : refreshed;
  return written?.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}

function redirectOf({ route, request }: Exchange, status: number, location: string): PageRequest {
  const next = URL.parse(location, route.url.href);
  const isHome = next !== null && sharesOrigin(next, route.url.href);
  const body = REDIRECTS_KEEPING_BODY.has(status) ? request.body : undefined;
  if (body && !isHome) {
    throw new TidemarkError(
      'failed',
      `${route.url.host} asked for the request to be sent on to another site.`,
    );
  }
  return {
    url: next?.href ?? location,
    suppliedBy: route.network,
    withoutCookies: request.withoutCookies,
    body,
    headers: isHome ? request.headers : undefined,
  };
}

/** One request and its answer. */
export async function exchange<Result>(given: Exchange, consume: Consumer<Result>): Promise<Hop<Result>> {
  const { route, request, options, dispatcher, cookies, limits, now } = given;
  const { url, network } = route;
  const fetchedAs = [options?.language, options?.encoding].filter(Boolean).join() || undefined;
  const kept = request.body ? undefined : options?.knownPage?.(url.href);
  const known = kept?.validators.fetchedAs === fetchedAs ? kept : undefined;
  const allowance = new Allowance(url, limits);
  try {
    const { statusCode, headers, body } = await undici()
      .request(url, {
        dispatcher,
        method: request.body ? 'POST' : 'GET',
        headers: { ...headersFor(given), ...conditionsOf(known?.validators, now) },
        body: request.body?.text,
        signal: options?.signal ? AbortSignal.any([allowance.signal, options.signal]) : allowance.signal,
      })
      .catch((cause: unknown) => {
        throw explainFailure(url, cause);
      });
    // A body that is left unread ends with an error when the request is released.
    body.on('error', () => {});
    if (!request.withoutCookies) cookies.keep(url, [headers['set-cookie'] ?? []].flat());

    options?.onServerTime?.(Date.parse(String(headers.date)));
    const location = locationIn(statusCode, headers);
    if (location !== undefined) return { redirect: redirectOf(given, statusCode, location) };
    const unchanged = statusCode === NOT_MODIFIED ? known : undefined;
    if (statusCode >= 300 && !unchanged) {
      throw new HttpError(url, statusCode, retryTimeOf(statusCode, headers['retry-after'], now));
    }
    const validators = unchanged?.validators ?? validatorsOf(headers, now);
    if (validators && !request.body) options?.validators?.set(url.href, { ...validators, fetchedAs });
    // Each step is held to the limit, as an inner one may swell and still give nothing.
    const decoded = (): AsyncIterable<Uint8Array> =>
      decodersFor(statusCode === NO_CONTENT ? [] : headers['content-encoding']).reduce(
        (chunks, decode) => allowance.meter(decode(chunks)),
        allowance.meter(body) as AsyncIterable<Uint8Array>,
      );
    const result = await consume({
      url: url.href,
      network,
      contentType: unchanged
        ? unchanged.contentType
        : withCharset([headers['content-type']].flat().at(-1), options?.encoding),
      body: unchanged ? Readable.from([unchanged.load()]) : decoded(),
      allow: (wider) => allowance.grant(wider),
    });
    return { result };
  } finally {
    allowance.release();
  }
}
