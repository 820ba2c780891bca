import { STATUS_CODES } from 'node:http';
import { z } from 'zod';
import { isWebAddress } from '../../fetch/address.ts';
import type { Gate } from '../../fetch/gate.ts';
import { basicAuthorization, splitLogin } from '../../fetch/login.ts';
import type { Receipt } from '../../fetch/post.ts';
import { type ServiceField, SendFailure } from './service.ts';

type Headers = Record<string, string>;

const REFUSALS = new Set([400, 413, 422]);

/** The members in which Telegram, Gotify, ntfy and Discord give their reasons. */
const failureBody = z
  .object({
    description: z.string(),
    errorDescription: z.string(),
    error: z.string(),
    message: z.string(),
    parameters: z.object({ retry_after: z.number(), migrate_to_chat_id: z.number() }).partial(),
  })
  .partial();

export const WEB_ADDRESS: ServiceField['check'] = {
  test: (value) => URL.canParse(value) && isWebAddress(new URL(value)),
  expected: 'an address that starts with https:// or http://',
};

export const TOKEN: ServiceField['check'] = {
  test: (value) => /^[!-~]+$/.test(value),
  expected: 'plain letters, digits and signs with no spaces',
};

/** A path under a server's address, which may have a path of its own. */
export function under(server: string, path: string): URL {
  const url = new URL(server);
  url.pathname = `${url.pathname.replace(/\/$/, '')}/${path}`;
  return url;
}

export function readFailure(text: string): z.infer<typeof failureBody> {
  try {
    return failureBody.parse(JSON.parse(text));
  } catch {
    // Slack answers with one word, such as "channel_not_found".
    return /^\w+$/.test(text) ? { error: text } : {};
  }
}

/** Sends JSON through the gate. A name and password in the address become basic authentication. */
export function tryPost(gate: Gate, to: URL, json: unknown, headers: Headers = {}): Promise<Receipt> {
  const { url, login } = splitLogin(to);
  return gate.post(url, json, { ...(login && { authorization: basicAuthorization(login) }), ...headers });
}

/** `finalStatuses` are those by which this service says never to use the address again. */
export function sendFailureOf(url: URL, receipt: Receipt, finalStatuses: number[] = []): SendFailure {
  const { status, retryAfter, text } = receipt;
  const answer = `${url.host} answered ${status} ${STATUS_CODES[status] ?? ''}`.trim();
  if (status < 400)
    return new SendFailure(`${answer}, so give an address that neither redirects nor asks for a login`);
  const { description, errorDescription, error, message, parameters } = readFailure(text);
  const reason = description ?? errorDescription ?? error ?? message;
  return new SendFailure(reason ? `${url.host} answered ${status}: ${reason}` : answer, {
    fault: finalStatuses.includes(status) ? 'settings' : REFUSALS.has(status) ? 'refusal' : undefined,
    retryAfter: retryAfter ?? parameters?.retry_after?.toString(),
  });
}

/** For a service that takes a message with a status of 200 to 299, and no other. */
export async function post(
  gate: Gate,
  url: URL,
  json: unknown,
  { headers, finalStatuses }: { headers?: Headers; finalStatuses?: number[] } = {},
): Promise<void> {
  const receipt = await tryPost(gate, url, json, headers);
  if (receipt.status >= 300) throw sendFailureOf(url, receipt, finalStatuses);
}
