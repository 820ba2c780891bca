import type { Alert } from '../alerts/alert.ts';
import { publicLink } from '../fetch/address-keys.ts';
import { hasOffers } from '../reader/kinds.ts';
import type { Store } from '../store/store.ts';
import { keyMaskOf } from './sharing.ts';

/** The page that an alert is about. Any parameter of a feed, a guide or a table may be a key, so only its site is linked. */
function linkOf(store: Store, { url, sourceId }: Alert): string | undefined {
  const source = sourceId === null ? undefined : store.sources.find(sourceId);
  if (url !== null && url !== source?.url) return publicLink(url);
  if (!source) return undefined;
  const isShopPage = hasOffers(source.kind) && !store.checks.hasOnlyData(source.id);
  return publicLink(isShopPage ? source.url : (URL.parse(source.url)?.origin ?? ''));
}

/** An alert as it may leave this machine: with no key in its words, its shop or its link. */
export function sharedAlert(store: Store, alert: Alert): Alert {
  const { sourceId, message, price } = alert;
  const [mask, link] = [keyMaskOf(store, sourceId), linkOf(store, alert)];
  return {
    ...alert,
    message: mask(message),
    price: price && { ...price, shop: price.shop && mask(price.shop) },
    url: link === undefined ? null : mask(link) === link ? link : new URL('/', link).href,
  };
}
