import { hostWithoutWww, resolveLink } from '../page/links.ts';

const TRACKING_PARAMETER =
  /^(?:utm_|mc_|pk_|pf_|pd_|_|ga_|trk|track|aff|click|camp|search|query|sort|page)|^(?:[a-z]{1,3}clid|srsltid|ref\w*|src|source|from|origin|tag|q|qid|sr|keywords?|pos|position|rank|index|list|spm|scm|sid|\w*sess\w*|zenid|oscsid|token|hash|ts|t|time\w*)$/i;
const IDENTIFYING_PARAMETER =
  /^(?:id|p|pid|no|code|(?:prod|item|art|offer|listing|ad)[a-z]*[-_]?(?:id|no|nr|code)?)$/i;
const VARIANT_PARAMETER = /variant|^(?:sku\w*|colou?r\w*|size|option|v)$/i;
/** A path that names its item needs no parameter to do so: `/blue-kettle-2l`, `/p/20331`. */
const TELLING_PATH = /[a-z]-[a-z\d]+-[a-z\d]|\d{4}/i;
/** Longer values are tokens made for one visit. */
const LONGEST_IDENTIFIER = 64;
const MOST_REDIRECTS = 2;

/** Where a link that counts clicks leads in the end, if it carries that as a parameter. */
function destinationOf(address: URL): URL {
  let destination = address;
  for (let hop = 0; hop < MOST_REDIRECTS && destination.search; hop++) {
    const carried = [...destination.searchParams].find(
      ([name, value]) =>
        /^(?:https?:\/\/|\/\w)/.test(value) && !/ref|from|source|return|back|origin/i.test(name),
    );
    const next = resolveLink(carried?.[1], destination.href);
    if (!next || TELLING_PATH.test(destination.pathname)) break;
    destination = next;
  }
  return destination;
}

function identifyingParameters(address: URL, path: string): [string, string][] {
  const all = [...address.searchParams].filter(([name]) => !TRACKING_PARAMETER.test(name));
  const named = all.filter(([name]) => IDENTIFYING_PARAMETER.test(name) || VARIANT_PARAMETER.test(name));
  const isNamed = named.some(([name]) => IDENTIFYING_PARAMETER.test(name));
  return isNamed || TELLING_PATH.test(path) ? named : all;
}

/**
 * What stays of an item's address from one visit to the next: no scheme, tracking, session or position.
 * Undefined for an address that is made anew for each visit.
 */
export function lastingAddress(link: URL): string | undefined {
  const address = destinationOf(link);
  const path = address.pathname.replace(/;[^/]*|\/(?:ref|sid|pos)=[^/]*/g, '').replace(/\/$/, '');
  const parameters = address.search ? identifyingParameters(address, path) : [];
  if (parameters.some(([, value]) => value.length > LONGEST_IDENTIFIER)) return undefined;
  const query = parameters.map(([name, value]) => `${name}=${value}`).sort();
  const route = /^#[/!]/.test(address.hash) ? address.hash : '';
  return `${address.host.replace(/^www\./, '')}${path}${query.length > 0 ? `?${query.join('&')}` : ''}${route}`;
}

/** Whether a link sends the shopper to another site, directly or through a counter. */
export function leavesSite(link: URL | undefined, pageUrl: string): boolean {
  if (!link) return false;
  const site = hostWithoutWww(pageUrl);
  const isCounter = /\/(?:redir\w*|go|goto|out|click\w*|exit|jump|relocat\w+|leave)(?:[/.]|$)/i.test(
    link.pathname,
  );
  return isCounter || !destinationOf(link).hostname.endsWith(site);
}
