import type { RequestSettings, RequestSummary } from '../../src/store/request-settings.ts';

/** Request settings as the user types them. */
export interface RequestText {
  headers: string;
  body: string;
  user: string;
  password: string;
}

export function requestText({ headers = {}, body = '', login }: RequestSettings = {}): RequestText {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  return { headers: lines.join('\n'), body, user: login?.user ?? '', password: login?.password ?? '' };
}

function headerOf(line: string, index: number): [string, string] {
  const colon = line.indexOf(':');
  if (colon < 1) throw new Error(`Header ${index + 1} must be a name, a colon and a value.`);
  return [line.slice(0, colon).trim(), line.slice(colon + 1).trim()];
}

export function requestFrom({ headers, body, user, password }: RequestText): RequestSettings {
  const lines = headers.split('\n').filter((line) => line.trim() !== '');
  return {
    headers: lines.length > 0 ? Object.fromEntries(lines.map(headerOf)) : undefined,
    body: body || undefined,
    login: user || password ? { user, password } : undefined,
  };
}

/** What is saved, in words; empty when nothing is. */
export function describeRequest({ headerNames, isPost, user, isLocked }: RequestSummary): string {
  if (isLocked) return 'the saved headers, body or login, which need the old secret.key';
  return [...headerNames, isPost && 'a body', user !== null && `the login of ${user}`]
    .filter(Boolean)
    .join(', ');
}
