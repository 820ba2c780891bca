import { basicAuthorization } from '../../fetch/login.ts';
import { formBody, type RequestOptions } from '../../fetch/request.ts';
import type { RequestSettings } from '../../store/request-settings.ts';

/** A new source keeps this, so that a change to the machine cannot change which prices a shop shows it. */
export function machineLanguage(): string {
  const { language, region } = new Intl.Locale(new Intl.NumberFormat().resolvedOptions().locale);
  return [language, region].filter(Boolean).join('-');
}

export function requestOptionsOf({
  headers,
  body,
  login,
}: RequestSettings): Pick<RequestOptions, 'headers' | 'body'> {
  const isJson = /^\s*[[{]/.test(body ?? '');
  return {
    headers: { ...(login && { authorization: basicAuthorization(login) }), ...headers },
    body: body === undefined ? undefined : isJson ? { type: 'application/json', text: body } : formBody(body),
  };
}
