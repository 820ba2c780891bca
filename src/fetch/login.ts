import { unescape } from 'node:querystring';

export interface Login {
  user: string;
  password: string;
}

/** An address without the name and password before its host, and those. */
export function splitLogin(address: URL): { url: string; login?: Login } {
  const { username, password } = address;
  if (username === '' && password === '') return { url: address.href };
  const bare = Object.assign(new URL(address), { username: '', password: '' });
  return { url: bare.href, login: { user: unescape(username), password: unescape(password) } };
}

export function basicAuthorization({ user, password }: Login): string {
  return `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;
}
