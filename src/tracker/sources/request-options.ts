import { unescape } from 'node:querystring';
import type { RequestOptions } from '../../fetch/request.ts';
import type { RequestSettings } from '../../store/request-settings.ts';

/** A new source keeps this, so that a change to the machine cannot change which prices a shop shows it. */
export function machineLanguage(): string {
  const { language, region } = new Intl.Locale(new Intl.NumberFormat().resolvedOptions().locale);
  return [language, region].filter(Boolean).join('-');
}

/** Moves a login out of the address, which is shown everywhere, into the settings, which are not. */
export function withoutLogin(
  address: URL,
  settings: RequestSettings = {},
): { url: string; request: RequestSettings } {
  if (address.username === '' && address.password === '') return { url: address.href, request: settings };
  const login = { user: unescape(address.username), password: unescape(address.password) };
  const bare = Object.assign(new URL(address), { username: '', password: '' });
  return { url: bare.href, request: { ...settings, login } };
}

export function requestOptionsOf({
  headers: given,
  body,
  login,
}: RequestSettings): Pick<RequestOptions, 'headers' | 'body'> {
  const basic = login && `Basic ${Buffer.from(`${login.user}:${login.password}`).toString('base64')}`;
  const type = /^\s*[[{]/.test(body ?? '') ? 'application/json' : 'application/x-www-form-urlencoded';
  return {
    headers: { ...(basic && { authorization: basic }), ...given },
    body: body === undefined ? undefined : { type, text: body },
  };
}
