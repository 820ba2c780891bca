import { TidemarkError } from '../error.ts';

const SCHEME = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i;
/** Servers on these hosts rarely have a certificate. */
const PLAIN_HTTP_HOST = /^(?:localhost|[\d.]+|\[.+\])$/;
const WELL_FORMED_HOST = /^(?:\[.+\]|[\w-]+(?:\.[\w-]+)*\.?)$/;

export function isWebAddress(url: URL): boolean {
  return url.protocol === 'http:' || url.protocol === 'https:';
}

/** An IPv6 address has brackets in a URL, and none elsewhere. */
export function withoutBrackets(hostname: string): string {
  return hostname.replace(/^\[|\]$/g, '');
}

/** An address as a person types or pastes it, with or without its scheme. */
export function parseAddress(typed: string): URL {
  const text = typed.trim();
  const hasScheme = SCHEME.test(text);
  const url = URL.parse(hasScheme ? text : `https://${text}`);
  if (url && !isWebAddress(url)) {
    throw new TidemarkError('invalid', `"${text}" cannot be fetched, as only http and https addresses can.`);
  }
  if (!url || !WELL_FORMED_HOST.test(url.hostname) || (!hasScheme && isBareWord(url))) {
    throw new TidemarkError('invalid', `"${text}" is not a web address such as https://shop.example/item.`);
  }
  return !hasScheme && PLAIN_HTTP_HOST.test(url.hostname) ? new URL(`http://${text}`) : url;
}

function isBareWord({ hostname, port }: URL): boolean {
  return port === '' && hostname !== 'localhost' && !/[.:]/.test(hostname);
}
