import { STATUS_CODES } from 'node:http';
import { unescape } from 'node:querystring';
import { z } from 'zod';
import { isWebAddress } from '../../fetch/address.ts';
import type { Gate } from '../../fetch/gate.ts';
import { type Field, SendFailure } from './service.ts';

const REFUSALS = new Set([400, 413, 422]);

/** The members in which Telegram, Gotify, ntfy and Discord give their reasons. */
const failureBody = z
  .object({
    description: z.string(),
    errorDescription: z.string(),
    error: z.string(),
    message: z.string(),
    parameters: z.object({ retry_after: z.number().optional() }),
  })
  .partial();

export const WEB_ADDRESS: Field['check'] = {
  test: (value) => URL.canParse(value) && isWebAddress(new URL(value)),
  expected: 'an address that starts with https:// or http://',
};

export const TOKEN: Field['check'] = {
  test: (value) => /^[!-~]+$/.test(value),
  expected: 'plain letters, digits and signs with no spaces',
};

/** A path under a server's address, which may have a path of its own. */
export function under(server: string, path: string): URL {
  const url = new URL(server);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/${path}`;
  return url;
}

function readFailure(text: string): z.infer<typeof failureBody> {
  try {
    return failureBody.parse(JSON.parse(text));
  } catch {
    // Slack answers with one word, such as "channel_not_found".
    return /^\w+$/.test(text) ? { error: text } : {};
  }
}

/** Sends JSON through the gate. A name and password in the address become basic authentication. */
export async function post(
  gate: Gate,
  to: URL,
  json: unknown,
  headers: Record<string, string> = {},
): Promise<void> {
  const url = new URL(to);
  const login = Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64');
  const basic = url.username || url.password ? { authorization: `Basic ${login}` } : undefined;
  url.username = '';
  url.password = '';
  const { status, retryAfter, text } = await gate.post(url.href, json, { ...basic, ...headers });
  if (status < 300) return;

  const answer = `${url.host} answered ${status} ${STATUS_CODES[status] ?? ''}`.trim();
  if (status < 400) throw new SendFailure(`${answer}, so give the address that it redirects to`);
  const { description, errorDescription, error, message, parameters } = readFailure(text);
  const reason = description ?? errorDescription ?? error ?? message;
  throw new SendFailure(reason ? `${url.host} answered ${status}: ${reason}` : answer, {
    isRefusal: REFUSALS.has(status),
    retryAfter: retryAfter ?? parameters?.retry_after?.toString(),
  });
}
