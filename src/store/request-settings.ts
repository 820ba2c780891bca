import { z } from 'zod';
import type { Store } from './store.ts';

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t -~\u0080-\u00ff]*$/;
/** These describe the connection, which is the gate's business. */
const RESERVED_HEADER =
  /^(?:host|connection|content-length|transfer-encoding|upgrade|keep-alive|expect|accept-encoding)$/i;
const LONGEST_BODY = 100_000;

const headers = z
  .record(z.string(), z.string().max(8000).regex(HEADER_VALUE, 'A header must be one line of Latin text.'))
  .refine(
    (given) => Object.keys(given).every((name) => HEADER_NAME.test(name)),
    'A header name must be one word.',
  )
  .refine(
    (given) => !Object.keys(given).some((name) => RESERVED_HEADER.test(name)),
    'Headers that describe the connection, such as Host and Content-Length, cannot be set.',
  );

/** How a source's page is asked for. It may hold secrets, so it is stored apart and never given out. */
export const requestSettings = z.object({
  headers: headers.optional(),
  /** Makes it a POST: JSON if it is JSON, and otherwise form fields, unless a Content-Type header says. */
  body: z.string().max(LONGEST_BODY).optional(),
  login: z.object({ user: z.string().max(500), password: z.string().max(500) }).optional(),
});

export type RequestSettings = z.infer<typeof requestSettings>;

/** What may be shown of them. */
export interface RequestSummary {
  headerNames: string[];
  isPost: boolean;
  user: string | null;
  /** True when there are settings, and the key that sealed them is gone. */
  isLocked: boolean;
}

/** Throws when the key is gone: asked for plainly, a page may well give another price. */
export function requestOf(store: Store, sourceId: number): RequestSettings {
  const sealed = store.sources.sealedRequestOf(sourceId);
  if (!sealed) return {};
  const json = store.secrets.unseal(sealed, 'The saved headers, body or login', 'enter them again');
  return JSON.parse(json) as RequestSettings;
}

/** Undefined when the key is gone. */
export function openRequestOf(store: Store, sourceId: number): RequestSettings | undefined {
  const sealed = store.sources.sealedRequestOf(sourceId);
  const json = sealed ? store.secrets.tryUnseal(sealed) : '{}';
  return json === undefined ? undefined : (JSON.parse(json) as RequestSettings);
}

export function requestSummaryOf(store: Store, sourceId: number): RequestSummary {
  const request = openRequestOf(store, sourceId);
  return {
    headerNames: Object.keys(request?.headers ?? {}),
    isPost: request?.body !== undefined,
    user: request?.login?.user ?? null,
    isLocked: request === undefined,
  };
}

export function setRequest(store: Store, sourceId: number, request: RequestSettings): void {
  const json = JSON.stringify(request);
  store.sources.setSealedRequest(sourceId, json === '{}' ? null : store.secrets.seal(json));
}
