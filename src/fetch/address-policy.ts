import type { LookupAddress } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { withoutBrackets } from './address.ts';

/** `local` is all that is neither loopback nor on the public internet: private, link-local, CGNAT, reserved. */
export type Network = 'loopback' | 'local' | 'public';

export type Resolver = (hostname: string) => Promise<LookupAddress[]>;

export function networkOf(ipAddress: string): Network {
  // `process` unwraps IPv4-mapped IPv6.
  const range = ipaddr.process(ipAddress).range();
  if (range === 'loopback') return 'loopback';
  return range === 'unicast' ? 'public' : 'local';
}

/** An address that a public page supplied must be public too. `suppliedBy` is absent when the user typed it. */
export function mayReach(target: Network, suppliedBy: Network | undefined): boolean {
  return suppliedBy !== 'public' || target === 'public';
}

export async function networkOfHost(hostname: string, resolve: Resolver): Promise<Network> {
  const bare = withoutBrackets(hostname);
  if (isIP(bare)) return networkOf(bare);
  const networks = (await resolve(bare)).map(({ address }) => networkOf(address));
  return networks.includes('public') ? 'public' : networks[0]!;
}

/**
 * Lets a connection go to one network only, so that a name cannot be judged on one answer and dialled on
 * another. Node skips this for IP literals, which cannot change.
 */
export function lookupWithin(network: Network, resolve: Resolver): LookupFunction {
  const allowedFor = async (hostname: string): Promise<LookupAddress[]> => {
    const allowed = (await resolve(hostname)).filter(({ address }) => networkOf(address) === network);
    if (allowed.length === 0) throw new Error('its name now leads to another network');
    return allowed;
  };
  return (hostname, { all }, done) => {
    allowedFor(hostname).then(
      (allowed) => (all ? done(null, allowed) : done(null, allowed[0]!.address, allowed[0]!.family)),
      (error: Error) => done(error, ''),
    );
  };
}
