export type { OutlineBlock, OutlineRun } from './blocks.ts';
export { type Outline, outlineOf } from './outline.ts';
export { hintAt } from './point.ts';
