import { STATUS_CODES } from 'node:http';
import { TidemarkError } from '../error.ts';
import { DAY, MINUTE } from '../time-units.ts';

const DEFAULT_WAIT_MS = MINUTE;
const LONGEST_WAIT_MS = DAY;

/** An answer that was not the page. */
export class HttpError extends TidemarkError {
  readonly status: number;
  /** When the host asked us to come back. */
  readonly retryAt: number | undefined;

  constructor(url: URL, status: number, retryAt?: number) {
    super('failed', describeStatus(url.host, status));
    this.status = status;
    this.retryAt = retryAt;
  }

  /** Whether the site turned us away, as opposed to lacking the page or being down. */
  get isRefusal(): boolean {
    return this.status === 401 || this.status === 403 || this.status === 451;
  }
}

/** Whether the site answered that it has no such page. */
export function isAbsent(error: unknown): boolean {
  return error instanceof HttpError && (error.status === 404 || error.status === 410);
}

export class ForbiddenByRobots extends TidemarkError {
  /** The pause that it asks for between requests, if that is what rules them out. */
  readonly delaySeconds: number | undefined;

  constructor(url: URL, delaySeconds?: number) {
    const wish = delaySeconds
      ? `for ${delaySeconds} seconds between requests`
      : 'that this page is not fetched';
    super('failed', `${url.host} asks in its robots.txt ${wish}.`);
    this.delaySeconds = delaySeconds;
  }
}

/**
 * The milliseconds that a Retry-After asks for, up to a day; undefined if it cannot be read. It is seconds or a
 * date (RFC 9110, 10.2.3), and some servers give a fraction.
 */
export function parseRetryAfter(header: string | string[] | undefined, now: number): number | undefined {
  const text = [header].flat()[0]?.trim() ?? '';
  // `Date.parse` finds a date in almost any number, so only one with a time of day is given to it.
  const date = /\d:\d\d/.test(text) ? Date.parse(/:\d\d \d{4}$/.test(text) ? `${text} GMT` : text) : NaN;
  const wait = /^\d*\.?\d+$/.test(text) ? Math.ceil(Number(text) * 1000) : date - now;
  return Number.isNaN(wait) ? undefined : Math.min(Math.max(wait, 0), LONGEST_WAIT_MS);
}

/** Too many requests are a reason to wait even without a Retry-After. */
export function retryTimeOf(
  status: number,
  header: string | string[] | undefined,
  now: number,
): number | undefined {
  if (status !== 429 && status !== 503) return undefined;
  const wait = parseRetryAfter(header, now) ?? (status === 429 ? DEFAULT_WAIT_MS : undefined);
  return wait === undefined ? undefined : now + wait;
}

function describeStatus(host: string, status: number): string {
  const answer = `${status} ${STATUS_CODES[status] ?? ''}`.trim();
  if (status === 404 || status === 410) return `${host} has no page at this address (${answer}).`;
  if (status === 401) return `${host} wants a login for this page (${answer}).`;
  if (status === 403) return `${host} turned the request away (${answer}).`;
  if (status === 429) return `${host} asked for fewer requests (${answer}).`;
  if (status >= 500) return `${host} has trouble of its own (${answer}).`;
  return `${host} did not send the page (${answer}).`;
}

const CAUSES: [code: RegExp, sentence: string][] = [
  [/^ENOTFOUND$/, 'was not found, so check the spelling of the address'],
  [/^EAI_/, 'could not be looked up, so the address may be wrong or the network down'],
  [/^ECONNREFUSED$/, 'refused the connection'],
  [/^E(?:HOST|NET)UNREACH$/, 'could not be reached from this network'],
  [/TIMEOUT$|^ETIMEDOUT$/, 'did not answer in time'],
  [
    /^ECONNRESET$|^UND_ERR_SOCKET$|CONTENT_LENGTH_MISMATCH$/,
    'closed the connection before the page was complete',
  ],
  [/CERT|UNABLE_TO_VERIFY/, 'has a security certificate that cannot be trusted'],
  [/^ERR_SSL_|^EPROTO$/, 'does not accept secure (https) connections'],
  [/^Z_|^ZSTD_|^ERR__ERROR_/, 'sent a compressed page that is damaged or cut short'],
  [/^HPE_|^HTTPParserError$/, 'did not answer as a web server does'],
];

/** Puts a network library's error into a person's words. */
export function explainFailure(url: URL, cause: unknown): TidemarkError {
  if (cause instanceof TidemarkError) return cause;
  const { name, code = name, message } = cause as NodeJS.ErrnoException;
  const sentence =
    CAUSES.find(([pattern]) => pattern.test(String(code)))?.[1] ?? `could not be fetched: ${message}`;
  return new TidemarkError('failed', `${url.host} ${sentence}.`, { cause });
}

/** Whether the answer broke HTTP's grammar, which browsers are more lenient about. */
export function isMalformedAnswer(error: unknown): boolean {
  return error instanceof TidemarkError && (error.cause as Error | undefined)?.name === 'HTTPParserError';
}

/** Whether the failure came before any contact with the host, as it would on a machine that is offline. */
export function isOutOfReach(error: unknown): boolean {
  const cause =
    error instanceof TidemarkError ? (error.cause as NodeJS.ErrnoException | undefined) : undefined;
  return /^(?:ENOTFOUND|EAI_\w+|ENETUNREACH|ENETDOWN)$/.test(String(cause?.code));
}
