import { NONE } from '../tree/layout.ts';
import type { TreeBuilder } from './builder.ts';
import { Mode } from './mode.ts';
import { knownTagId, Tag } from './tags.ts';

const MODE_INSIDE = new Map<number, number>([
  [Tag.td, Mode.inCell],
  [Tag.th, Mode.inCell],
  [Tag.tr, Mode.inRow],
  [Tag.tbody, Mode.inTableBody],
  [knownTagId('thead'), Mode.inTableBody],
  [knownTagId('tfoot'), Mode.inTableBody],
  [Tag.caption, Mode.inCaption],
  [Tag.colgroup, Mode.inColumnGroup],
  [Tag.table, Mode.inTable],
  [Tag.head, Mode.inHead],
  [Tag.body, Mode.inBody],
  [Tag.frameset, Mode.inFrameset],
]);

export function hasOwnMode(tag: number): boolean {
  return tag === Tag.template || MODE_INSIDE.has(tag);
}

/** "Reset the insertion mode appropriately". */
export function resetMode(builder: TreeBuilder): void {
  let mode: number | undefined;
  for (let position = builder.open.size - 1; position > 0 && mode === undefined; position--) {
    mode = modeInside(builder, builder.open.tags[position]!);
  }
  builder.mode = mode ?? modeAtRoot(builder);
}

function modeInside(builder: TreeBuilder, tag: number): number | undefined {
  return tag === Tag.template ? builder.templateModes.at(-1) : MODE_INSIDE.get(tag);
}

function modeAtRoot(builder: TreeBuilder): number {
  const tag = builder.isFragment ? builder.contextTag : Tag.html;
  if (tag === Tag.html) return builder.head === NONE ? Mode.beforeHead : Mode.afterHead;
  if (tag === Tag.td || tag === Tag.th || tag === Tag.head) return Mode.inBody;
  return modeInside(builder, tag) ?? Mode.inBody;
}
