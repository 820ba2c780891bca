import type { Offer } from '../../reader/kinds.ts';
import { followRecipe } from '../../reader/list/apply.ts';
import { placeEntries } from '../../reader/list/findings.ts';
import type { Place } from '../../reader/outcome.ts';
import { openContent } from '../../reader/page/open.ts';
import type { Page } from '../../reader/page/page.ts';
import { read } from '../../reader/read.ts';
import { offerOf, type Recipe } from '../../reader/reading.ts';
import { offersByKey } from '../checks/keys.ts';

interface FoundOffer {
  offer: Offer | undefined;
  places?: Place[];
}

/** A reading marks the first items of a list; this marks one, however far down it is. */
function findItem(page: Page, stored: Recipe, key: string): FoundOffer {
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

/** One offer of a page, and where it stands. */
export function findOffer(page: Page, recipe: Recipe, key: string): FoundOffer {
  if (recipe.kind === 'list') return findItem(page, recipe, key);
  const reading = read(page, recipe);
  return { offer: offerOf(reading), places: reading.places };
}
