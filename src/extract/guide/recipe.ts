import type { FeedGuideRecipe } from './feed/index.ts';
import type { ListingRecipe } from './listing/recipe.ts';

/** A guide is read from a page's markup, or from data: a feed, or JSON inside the page. */
export type GuideRecipe = ListingRecipe | FeedGuideRecipe;
