import { read } from '../../reader/read.ts';
import { openContent } from '../../reader/page/content.ts';
import { type Outline, outlineOf } from '../../reader/outline/outline.ts';
import { followRecipe } from '../../reader/list/apply.ts';
import { placeEntries } from '../../reader/list/findings.ts';
import type { Place } from '../../reader/outcome.ts';
import type { Page } from '../../reader/page/page.ts';
import type { Recipe } from '../../reader/reading.ts';
import type { Offer } from '../../reader/kinds.ts';
import type { Check } from '../../store/checks.ts';
import type { Store } from '../../store/store.ts';
import type { PriceChange } from '../../trend/spans.ts';
import type { Context } from '../runtime/context.ts';
import { offersByKey } from '../checks/keys.ts';
import { changeAt, type Point } from './points.ts';

/** Where a point came from. */
export interface PointSource {
  /** What was recorded, and since when it had held. */
  change: PriceChange;
  /** Null for an imported price. Nothing is marked if the page no longer reads as it did. */
  snapshot: { at: number; url: string; outline: Outline; isMarked: boolean } | null;
}

interface Found {
  offer: Offer | undefined;
  places?: Place[];
}

/** A reading marks the first items of a list; this marks one, however far down it is. */
function findItem(page: Page, stored: Recipe, key: string): Found {
  // Reading brings a recipe of an earlier version up to date.
  const { recipe } = read(page, stored);
  if (recipe?.kind !== 'list' || !recipe.source) return { offer: undefined };
  const list = followRecipe(openContent(page), recipe.source, recipe);
  const offer = offersByKey({ kind: 'list', records: list.entries.map((entry) => entry.offer) }).get(key);
  return {
    offer,
    places: placeEntries(
      list.entries.filter((entry) => entry.offer === offer),
      list,
    ),
  };
}

function findOffer(page: Page, recipe: Recipe, key: string): Found {
  if (recipe.kind === 'list') return findItem(page, recipe, key);
  const reading = read(page, recipe);
  return { offer: reading.kind === 'price' ? reading.records[0] : undefined, places: reading.places };
}

function snapshotOf(
  store: Store,
  check: Check | undefined,
  key: string,
  change: PriceChange,
): PointSource['snapshot'] {
  if (check?.recipeId == null) return null;
  const { recipe } = store.recipes.get(check.recipeId);
  const pages = store.snapshots.pagesOf(check.id);
  const shown = (page: Page, places: Place[] = []): PointSource['snapshot'] => ({
    at: check.at,
    url: page.url,
    outline: outlineOf(page, places),
    isMarked: places.length > 0,
  });
  for (const page of pages) {
    const { offer, places } = findOffer(page, recipe, key);
    if (offer) return shown(page, offer.amount === change.amount ? places : []);
  }
  return pages[0] ? shown(pages[0]) : null;
}

/** The snapshot in which a point's price was first seen, with the value marked. Thinning keeps those. */
export function pointSource({ store }: Context, point: Point): PointSource {
  const { id, key, sourceId } = store.offers.get(point.offerId);
  const change = changeAt(store.offers.recordedChangesOf(id), point);
  const check = store.checks.lastGood(sourceId, change.at + 1);
  return { change, snapshot: snapshotOf(store, check, key, change) };
}
