export { htmlInFeed } from './html.ts';
export { learnFeedGuide } from './learn.ts';
export type { FeedGuideRecipe } from './recipe.ts';
