import { MAX_DEPTH } from '../tree/layout.ts';
import type { TreeBuilder } from './builder.ts';
import { MARKS_FORMATTING } from './categories.ts';
import { foreignTag } from './open-elements.ts';
import { hasOwnMode, resetMode } from './reset-mode.ts';
import { Tag } from './tags.ts';

/**
 * At the deepest level each start tag closes the element before it, so that the two become siblings.
 * That also bounds every search of the stack, which keeps parsing time in proportion to the input.
 */
export class DepthLimit {
  /** By tag: how many elements were closed early and still have their end tags to come. */
  readonly awaited = new Map<number, number>();

  makeRoom(builder: TreeBuilder): void {
    const { open, formatting } = builder;
    builder.report?.tooDeep(builder.token.start);
    while (open.size >= MAX_DEPTH) {
      const tag = open.currentTag < 0 ? foreignTag(open.currentTag) : open.currentTag;
      this.awaited.set(tag, (this.awaited.get(tag) ?? 0) + 1);
      if (formatting.entries.at(-1)?.node === open.current) formatting.entries.pop();
      if (open.currentCategories & MARKS_FORMATTING) formatting.clearToMarker();
      if (open.currentTag === Tag.template) builder.templateModes.pop();
      builder.draft.setEnd(open.current, builder.token.start);
      const wasInOwnMode = hasOwnMode(open.currentTag);
      open.pop();
      if (wasInOwnMode) resetMode(builder);
    }
  }

  /** Whether the current end tag belongs to an element that was closed early, and so closes nothing. */
  absorbsEndTag({ open, token, report }: TreeBuilder): boolean {
    if (open.size < MAX_DEPTH - 1) this.awaited.clear();
    const count = this.awaited.get(token.tag) ?? 0;
    const closesDeepest =
      open.size >= MAX_DEPTH && [token.tag, foreignTag(token.tag)].includes(open.currentTag);
    if (count === 0 || closesDeepest) return false;
    this.awaited.set(token.tag, count - 1);
    report?.tagUsed();
    return true;
  }
}
