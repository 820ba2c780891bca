import { getPublicSuffix } from 'tough-cookie';

/** A host that is a number, or has no registered domain, is a site of its own on each port. */
function siteOf(address: string): string {
  const { host, hostname } = new URL(address);
  const isNamed = /\.[a-z]/.test(hostname);
  return (isNamed && getPublicSuffix(hostname, { allowSpecialUseDomain: true, ignoreError: true })) || host;
}

/** Whether two addresses are under one registered domain, as `search.shop.example` and `www.shop.example` are. */
export function isSameSite(one: string, other: string): boolean {
  return siteOf(one) === siteOf(other);
}
