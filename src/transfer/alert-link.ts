import type { Alert } from '../alerts/alert.ts';
import { publicLink } from '../fetch/address-keys.ts';
import { hasOffers } from '../reader/kinds.ts';
import type { Store } from '../store/store.ts';

/** The page that an alert is about. Any parameter of a feed, a guide or a table may be a key, so only its site is linked. */
export function linkOf(store: Store, { url, sourceId }: Alert): string | undefined {
  const source = sourceId === null ? undefined : store.sources.find(sourceId);
  if (url !== null && url !== source?.url) return publicLink(url);
  if (!source) return undefined;
  const isShopPage = hasOffers(source.kind) && !store.checks.hasOnlyData(source.id);
  return publicLink(isShopPage ? source.url : (URL.parse(source.url)?.origin ?? ''));
}
