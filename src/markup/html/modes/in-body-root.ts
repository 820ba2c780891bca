// The rules of the "in body" insertion mode for <html>, <body> and <frameset>.
import type { TreeBuilder } from '../builder.ts';
import { SCOPE } from '../categories.ts';
import { Mode } from '../mode.ts';
import { Tag } from '../tags.ts';

const BODY_POSITION = 1;

function hasBody({ open }: TreeBuilder): boolean {
  return open.size > BODY_POSITION && open.tags[BODY_POSITION] === Tag.body;
}

function addAttributes({ lateAttributes, token }: TreeBuilder, element: number): void {
  if (!lateAttributes.has(element)) lateAttributes.set(element, []);
  lateAttributes.get(element)!.push([token.from, token.to]);
}

export function mergeHtml(builder: TreeBuilder): void {
  if (!builder.isInTemplate) addAttributes(builder, builder.open.nodes[0]!);
}

export function mergeBody(builder: TreeBuilder): void {
  if (!hasBody(builder) || builder.isInTemplate) return;
  builder.framesetOk = false;
  addAttributes(builder, builder.open.nodes[BODY_POSITION]!);
}

export function replaceBodyWithFrameset(builder: TreeBuilder): void {
  if (!hasBody(builder) || !builder.framesetOk) return;
  builder.draft.detach(builder.open.nodes[BODY_POSITION]!);
  builder.open.popThrough(BODY_POSITION);
  builder.insertElement();
  builder.mode = Mode.inFrameset;
}

/** The body stays on the stack, since content that comes later still goes into it. */
export function closeBody(builder: TreeBuilder): void {
  const { open, token } = builder;
  if (!open.has(Tag.body, SCOPE)) return;
  builder.draft.setEnd(open.nodes[BODY_POSITION]!, token.tag === Tag.body ? token.end : token.start);
  builder.report?.tagUsed();
  builder.mode = Mode.afterBody;
}

export function closeHtml(builder: TreeBuilder): void {
  if (!builder.open.has(Tag.body, SCOPE)) return;
  closeBody(builder);
  builder.processIn(Mode.afterBody);
}
