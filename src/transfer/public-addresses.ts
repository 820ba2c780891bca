import { maskKeys, publicLink, withoutMarks } from '../fetch/address-keys.ts';
import type { AddressFilter } from '../xmltv/index.ts';

/** A shorter one, as in "?sid=2", would be found in addresses that have nothing to do with it. */
const SHORTEST_KEY = 4;
/** The scheme, a login, the host, the path, and the parameters. */
const PARTS = /^((?:[a-z][a-z\d+.-]*:)?\/\/)?(?:(?<=\/)[^/?#]*@)?((?<=[/@])[^/?#]*)?([^?#;]*)(.*)$/is;
const ORIGIN = /^[^/]*\/\/[^/?#]*/;
const NAMED_KEY_IN_PATH = /\/(?:api|access)?[-_]?(?:key|token|secret)\/[^/]/i;

/** A picture's path is often a hash, so there a random look is no sign of a key. */
function withoutKeys(address: string): string | undefined {
  const [, scheme = '', host = '', path, parameters] = PARTS.exec(address)!;
  if (NAMED_KEY_IN_PATH.test(path!)) return undefined;
  return scheme + host + path + (parameters && withoutMarks(maskKeys(parameters)));
}

/** Keeps keys out of a guide that is meant for others, above all `ownKeys`, with which its sources are fetched. */
export function publicAddresses(ownKeys: string[]): AddressFilter {
  const choices = ownKeys.filter((key) => key.length >= SHORTEST_KEY).map((key) => RegExp.escape(key));
  const ownKey = choices.length > 0 && new RegExp(`(?<![a-z\\d])(?:${choices.join('|')})(?![a-z\\d])`, 'i');
  return (address, kind) => {
    const link = kind === 'link' ? publicLink(address) : undefined;
    // A link that holds no key stays as it was written.
    const allowed = link === undefined || link === URL.parse(address)!.href ? withoutKeys(address) : link;
    return ownKey && allowed !== undefined && ownKey.test(allowed.replace(ORIGIN, '')) ? undefined : allowed;
  };
}
