import { guideReader } from '../../../src/reader/guide/reader.ts';
import { judge } from '../../../src/reader/recipe/judge.ts';

export const learnGuide = (content, hints = {}) => guideReader.learn(content, hints);
export const readGuide = (content, recipe) => judge(guideReader, content, guideReader.schema.parse(recipe));
