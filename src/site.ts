import { createRequire } from 'node:module';
import type * as Tldts from 'tldts';

// Its list of public suffixes is large, and reading a page rarely needs it, so it loads on first use.
const require = createRequire(import.meta.url);

/** A host's registered domain, such as `shop.example` for `www.shop.example`. A number or a single word has none. */
export function registeredDomain(hostname: string): string | undefined {
  return (require('tldts') as typeof Tldts).getDomain(hostname, { allowPrivateDomains: true }) ?? undefined;
}

/** Whether two addresses are under one registered domain. A host with none is a site of its own on each port. */
export function isSameSite(one: string, other: string): boolean {
  const [first, second] = [URL.parse(one), URL.parse(other)];
  if (!first || !second) return false;
  if (first.host === second.host) return true;
  const domain = registeredDomain(first.hostname);
  return domain !== undefined && domain === registeredDomain(second.hostname);
}
