// Repairs misnested formatting, such as <b>1<p>2</b>3</p>.
// https://html.spec.whatwg.org/multipage/parsing.html#adoption-agency-algorithm
import { OPEN } from '../tree/draft.ts';
import { NONE } from '../tree/layout.ts';
import type { TreeBuilder } from './builder.ts';
import { SCOPE, SPECIAL } from './categories.ts';
import type { FormattingEntry } from './formatting-elements.ts';

const MAX_ROUNDS = 8;
const MAX_COPIES_PER_ROUND = 3;

/** Closes the formatting element that the current token names. */
export function closeFormatting(builder: TreeBuilder): void {
  const { open, formatting, token } = builder;
  if (open.currentTag === token.tag) {
    const isLastEntry = formatting.entries.at(-1)?.node === open.current;
    if (isLastEntry) formatting.entries.pop();
    if (isLastEntry || !formatting.findNode(open.current)) return open.pop();
  }
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const entry = formatting.findTag(token.tag);
    if (!entry) return void open.close(token.tag, SPECIAL);
    const position = open.positionOf(entry.node);
    if (position === NONE) return formatting.remove(entry);
    if (!open.isInScope(position, SCOPE)) return;

    let furthestBlock = position + 1;
    while (furthestBlock < open.size && !(open.categories[furthestBlock]! & SPECIAL)) furthestBlock++;
    if (furthestBlock === open.size) {
      open.popThrough(position);
      return formatting.remove(entry);
    }
    if (round === 0) builder.report?.misnested(builder.draft.tagOf(open.nodes[furthestBlock]!));
    adopt(builder, entry, position, furthestBlock);
  }
}

/** Lifts the block out of the formatting element, and wraps its content in a copy of that element. */
function adopt(builder: TreeBuilder, entry: FormattingEntry, position: number, blockPosition: number): void {
  const { open, formatting, draft } = builder;
  const block = open.nodes[blockPosition]!;
  const start = draft.startOf(block);
  let bookmark: FormattingEntry | undefined;
  let lifted = block;

  for (let between = blockPosition - 1; between > position; between--) {
    const inner = formatting.findNode(open.nodes[between]!);
    if (!inner || blockPosition - between > MAX_COPIES_PER_ROUND) {
      if (inner) formatting.remove(inner);
      open.remove(between);
      continue;
    }
    inner.node = draft.clone(inner.node, start, OPEN);
    open.replaceFormatting(between, inner.node);
    bookmark ??= inner;
    draft.detach(lifted);
    draft.insert(lifted, inner.node, NONE);
    lifted = inner.node;
  }
  draft.detach(lifted);
  builder.place(lifted, position - 1);

  entry.node = draft.clone(entry.node, start, OPEN);
  draft.moveChildren(block, entry.node);
  draft.insert(entry.node, block, NONE);
  if (bookmark) formatting.moveAfter(entry, bookmark);
  open.remove(position);
  open.insertFormatting(open.positionOf(block) + 1, entry.node, entry.tag);
}
