import type { Alert } from '../alerts/alert.ts';
import { publicLink } from '../fetch/address-keys.ts';
import type { Store } from '../store/store.ts';

/** The page that an alert is about. A guide or a table may be a private feed, so only its site is linked. */
export function linkOf(store: Store, { url, sourceId }: Alert): string | undefined {
  if (url !== null) return publicLink(url);
  const source = sourceId === null ? undefined : store.sources.find(sourceId);
  if (!source) return undefined;
  const isShop = source.kind === 'price' || source.kind === 'list';
  return publicLink(isShop ? source.url : (URL.parse(source.url)?.origin ?? ''));
}
