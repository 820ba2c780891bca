// A shop's terms and its one order go by its name, and its pages do not all give the same.
import { hasOffers } from '../../reader/kinds.ts';
import type { Reading } from '../../reader/reading.ts';
import type { Store } from '../../store/store.ts';
import { words } from '../../text/tidy.ts';
import type { Context } from '../runtime/context.ts';
import { refreshInSteps } from '../products/refresh.ts';
import type { Steps } from '../runtime/steps.ts';

function hostNameOf(url: string): string {
  return new URL(url).host.replace(/^www\./, '');
}

/** "ByteBarn.co.uk" and "Byte Barn Ltd" both begin with "Byte Barn". */
function beginsWith(name: string, start: string): boolean {
  const [own, wanted] = [words(name), words(start).join('')];
  return own.some((_, index) => own.slice(0, index + 1).join('') === wanted);
}

/** What a page's shop or broadcaster is called. A shop keeps the name that its other pages gave it. */
export function siteNameOf(store: Store, url: string, { kind, site }: Reading): string {
  const host = hostNameOf(url);
  const known = hasOffers(kind) ? store.shops.namesAt(host) : [];
  if (site === undefined) return known.length === 1 ? known[0]! : host;
  return known.find((name) => beginsWith(name, site) || beginsWith(site, name)) ?? site;
}

/** Once a page names its shop, so do those that knew it only by its host. */
export function* spreadShopName(context: Context, sourceId: number): Steps {
  const { shops, sources, offers } = context.store;
  const { url, site } = sources.get(sourceId);
  const host = hostNameOf(url);
  const [only, another] = shops.namesAt(host);
  if (only !== site || another !== undefined) return;
  for (const id of shops.nameHost(host, site)) yield* refreshInSteps(context, id, offers.productIdsOf(id));
}
