export { learnFeedGuide } from './learn.ts';
export type { FeedGuideRecipe } from './recipe.ts';
