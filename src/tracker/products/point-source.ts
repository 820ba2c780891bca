import type { Place } from '../../reader/outcome.ts';
import type { Outline } from '../../reader/outline/outline.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Check } from '../../store/checks.ts';
import type { PriceChange } from '../../trend/spans.ts';
import type { Context } from '../runtime/context.ts';
import { changeAt, type Point } from './points.ts';

/** Where a point came from. */
export interface PointSource {
  /** What was recorded, and since when it had held. */
  change: PriceChange;
  /** Null for an imported price. Nothing is marked if the page no longer reads as it did. */
  snapshot: { at: number; url: string; outline: Outline; isMarked: boolean } | null;
}

async function snapshotOf(
  { store, pool }: Context,
  check: Check | undefined,
  key: string,
  change: PriceChange,
): Promise<PointSource['snapshot']> {
  if (check?.recipeId == null) return null;
  const { recipe } = store.recipes.get(check.recipeId);
  const pages = store.snapshots.pagesOf(check.id);
  const shown = async (page: Page, places: Place[] = []): Promise<PointSource['snapshot']> => ({
    at: check.at,
    url: page.url,
    outline: await pool.run('outlineOf', page, places),
    isMarked: places.length > 0,
  });
  for (const page of pages) {
    const { offer, places } = await pool.run('findOffer', page, recipe, key);
    if (offer) return shown(page, offer.amount === change.amount ? places : []);
  }
  return pages[0] ? shown(pages[0]) : null;
}

/** The snapshot in which a point's price was first seen, with the value marked. Thinning keeps those. */
export async function pointSource(context: Context, point: Point): Promise<PointSource> {
  const { store } = context;
  const { id, key, sourceId } = store.offers.get(point.offerId);
  const change = changeAt(store.offers.recordedChangesOf(id), point);
  const check = store.checks.lastGood(sourceId, change.at + 1);
  return { change, snapshot: await snapshotOf(context, check, key, change) };
}
