import { z } from 'zod';
import { TidemarkError } from '../../error.ts';
import { parseAddress } from '../../fetch/address.ts';
import type { CookieStorage } from '../../fetch/cookies.ts';
import { parseProxy } from '../../fetch/proxies.ts';
import type { Store } from '../../store/store.ts';
import type { Context } from '../runtime/context.ts';
import { validated } from '../../validated.ts';

const PROXY_SETTING = 'proxy';

/** Null leaves it to the usual environment variables. */
export const proxyInput = z.string().max(2000).nullable();

export interface NetworkSummary {
  proxy: string | null;
  /** Why the proxy that is set cannot be used. */
  proxyFault: string | null;
  cookieSites: string[];
}

/** Throws when the key is gone, so that no request goes out directly instead. */
export function proxyOf(store: Store): string | undefined {
  const sealed = store.settings.get<string | null>(PROXY_SETTING);
  return sealed ? store.secrets.unseal(sealed, 'The saved proxy', 'set or remove the proxy') : undefined;
}

/** Its `get` throws when the key is gone, as cookies may hold a login, a country or a currency. */
export function cookieStorageOf({ cookies, secrets }: Store): CookieStorage {
  return {
    get(site) {
      const sealed = cookies.get(site);
      return sealed && secrets.unseal(sealed, `The cookies of ${site}`, 'log in again or clear the cookies');
    },
    set: (site, jar) => cookies.set(site, secrets.seal(jar)),
  };
}

/** What may be shown of the network settings: no password, and no cookie. */
export function networkSummary(store: Store): NetworkSummary {
  const cookieSites = store.cookies.sites();
  try {
    const proxy = URL.parse(proxyOf(store) ?? '');
    return { proxy: proxy && `${proxy.protocol}//${proxy.host}`, proxyFault: null, cookieSites };
  } catch (error) {
    if (!(error instanceof TidemarkError)) throw error;
    return { proxy: null, proxyFault: error.message, cookieSites };
  }
}

function setProxy({ store, previewed }: Context, proxy: string | null): void {
  const address = validated(proxyInput, proxy);
  store.settings.set(PROXY_SETTING, address === null ? null : store.secrets.seal(parseProxy(address).href));
  previewed.clear();
}

function clearCookies({ store, previewed }: Context): void {
  store.cookies.clear();
  previewed.clear();
}

/** Opens the site in a window. Once that is closed, checks use the cookies that it got. */
async function logIn({ gate, previewed }: Context, address: string): Promise<void> {
  await gate.show(parseAddress(address).href);
  previewed.clear();
}

export const networkOperations = { setProxy, clearCookies, logIn };
