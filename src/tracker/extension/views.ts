import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { amountText } from '../../trend/amounts.ts';
import type { PriceSummary } from '../../trend/summary.ts';
import { Histories } from '../products/histories.ts';
import { isSamePage } from '../sources/same-page.ts';
import { heldVariantId } from '../sources/variants.ts';
import { pathOf } from './sites.ts';
import { browserFor, isAnswering, whyNotInBrowser } from './turns.ts';

export interface ProductHistory extends PriceSummary {
  /** The shop that has the best price, if that is not this page. */
  cheaperAt: string | null;
  /** The best price over time. Between two steps that do not meet, none was known. */
  steps: { from: number; until: number; amount: string }[];
}

/** All that the extension is told of a source. */
export type TrackedPage = Pick<
  Source,
  'id' | 'kind' | 'title' | 'status' | 'reason' | 'checkedAt' | 'recordCount' | 'paused' | 'userBrowser'
> & { hasVariants: boolean; product?: ProductHistory };

/** How a source stands with the user's browsers. */
export interface BrowserStatus {
  hasPaired: boolean;
  /** Why no browser could check it. */
  hindrance: string | null;
  /** The one that may. */
  browser: { name: string; seenAt: number; isAnswering: boolean } | null;
}

export function sourcesAt({ sources }: Store, url: string): Source[] {
  return sources.under(pathOf(url), '').filter((each) => isSamePage(url, each.url) && sources.find(each.id));
}

function historyOf(store: Store, sourceId: number, histories: Histories): ProductHistory | undefined {
  const [productId] = store.offers.productIdsOf(sourceId);
  const offers = productId === undefined ? [] : histories.offersOf(productId);
  if (offers.length === 0) return undefined;
  const { summary, series } = histories.summarise(offers);
  const best = offers.find(({ id }) => id === summary.best?.offerId);
  return {
    ...summary,
    cheaperAt: best && best.sourceId !== sourceId ? best.vendor : null,
    steps: series.map(({ from, until, amount }) => ({ from, until, amount: amountText(amount) })),
  };
}

export function trackedAt(store: Store, url: string, now: number): TrackedPage[] {
  const histories = new Histories(store, now);
  return store.consistently(() =>
    sourcesAt(store, url).map((source) => {
      const { id, kind, title, status, reason, checkedAt, recordCount, paused, userBrowser } = source;
      const product = kind === 'price' ? historyOf(store, id, histories) : undefined;
      const hasVariants = heldVariantId(store.recipes.current(id)) !== undefined;
      return {
        id,
        kind,
        title,
        status,
        reason,
        checkedAt,
        recordCount,
        paused,
        userBrowser,
        hasVariants,
        product,
      };
    }),
  );
}

/** The extension sends a visit only if it is to one of these, so Tidemark learns of no other page. */
export function trackedPaths({ sources }: Store, url: string): string[] {
  return [...new Set(sources.activeAddressesOn(new URL(url).host).map(pathOf))];
}

export function browserStatusOf(store: Store, sourceId: number, now: number): BrowserStatus {
  const source = store.sources.get(sourceId);
  const browser = browserFor(store, source);
  return {
    hasPaired: store.browsers.get().paired.length > 0,
    hindrance: whyNotInBrowser(store, source) ?? null,
    browser: browser
      ? { name: browser.name, seenAt: browser.seenAt, isAnswering: isAnswering(browser, now) }
      : null,
  };
}
