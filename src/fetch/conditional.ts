import type { IncomingHttpHeaders } from 'node:http';
import { DAY, MINUTE } from '../time-units.ts';
import type { Validators } from './request.ts';

/** Some servers answer "not modified" when the page has changed, so it is fetched whole this often. */
const LONGEST_TRUST_MS = 3 * DAY;
/** Last-Modified counts whole seconds, so it cannot tell apart two changes that are close together. */
const SETTLED_AFTER_MS = MINUTE;

export function validatorsOf(headers: IncomingHttpHeaders, now: number): Validators | undefined {
  const age = Date.parse(headers.date ?? '') - Date.parse(headers['last-modified'] ?? '');
  const lastModified = age >= SETTLED_AFTER_MS ? headers['last-modified'] : undefined;
  const etag = [headers.etag].flat()[0];
  return (etag ?? lastModified) ? { etag, lastModified, sentAt: now } : undefined;
}

export function conditionsOf(validators: Validators | undefined, now: number): Record<string, string> {
  if (!validators || now - validators.sentAt > LONGEST_TRUST_MS) return {};
  const { etag, lastModified } = validators;
  return etag === undefined ? { 'if-modified-since': lastModified! } : { 'if-none-match': etag };
}
