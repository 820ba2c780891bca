import type { Empty } from '../outcome.ts';
import type { Content } from '../page/content.ts';
import { LONG_LIST } from './doubts.ts';
import { countShown } from './memory.ts';
import { contradictsNotice } from './notices.ts';
import type { ListRecipe } from './recipe.ts';
import { isSearchPage, searchTermsOf } from './search.ts';

/** False where a redirect has led to a page that is no search, or has dropped what was searched for. */
export function isSameSearch({ profile }: ListRecipe, content: Content): boolean {
  const { url } = content.page;
  if (url === profile.url) return true;
  const terms = searchTermsOf(profile.url);
  if (terms.length === 0)
    return isSearchPage(content) || URL.parse(url)?.pathname === URL.parse(profile.url)?.pathname;
  return isSearchPage(content) && searchTermsOf(url).length > 0;
}

/**
 * Gives an empty reading its recipe if the items can be taken to have left: a search may lose all its results
 * at once, and any other list only its last few.
 */
export function asEmptied(
  { status, reason }: Empty,
  recipe: ListRecipe,
  content: Content,
): Empty & { recipe?: ListRecipe } {
  const { count, sample } = recipe.profile;
  const isExpected = isSearchPage(content) || count < LONG_LIST;
  const isContradicted =
    contradictsNotice(content) || countShown(sample, content) >= Math.max(1, sample.length / 2);
  return isExpected && !isContradicted && isSameSearch(recipe, content)
    ? { status, reason, recipe }
    : { status, reason };
}
