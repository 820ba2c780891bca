// The "initial", "before html", "before head" and "after head" insertion modes.
import { ROOT } from '../../tree/draft.ts';
import { DOCTYPE, NONE, RAW } from '../../tree/layout.ts';
import type { TreeBuilder } from '../builder.ts';
import { categoriesOf, HEAD_CONTENT } from '../categories.ts';
import { splitDoctype, triggersQuirks } from '../doctype.ts';
import { Mode } from '../mode.ts';
import { commentInDocument, ignore, insertText, type ModeRules, openIn, splitText, using } from '../rules.ts';
import { Tag } from '../tags.ts';

/** A doctype counts only as the first token. */
export function insertDoctype(builder: TreeBuilder): void {
  const { draft, token } = builder;
  if (builder.mode === Mode.initial) {
    draft.insert(draft.create(DOCTYPE | RAW, token.start, token.end, token.from, token.to), ROOT, NONE);
    builder.quirks = triggersQuirks(splitDoctype(draft.reader.text(RAW, token.from, token.to)));
    builder.mode = Mode.beforeHtml;
  }
}

function missDoctype(builder: TreeBuilder): void {
  builder.quirks = true;
  builder.reprocessIn(Mode.beforeHtml);
}

export const initial: ModeRules = {
  text: splitText(ignore, missDoctype),
  comment: commentInDocument,
  anythingElse: missDoctype,
};

function implyHtml(builder: TreeBuilder): void {
  builder.insertImplied(Tag.html);
  builder.reprocessIn(Mode.beforeHead);
}

export const beforeHtml: ModeRules = {
  startTags: { html: openIn(Mode.beforeHead) },
  endTags: { 'head body html br': implyHtml },
  otherEndTag: ignore,
  text: splitText(ignore, implyHtml),
  comment: commentInDocument,
  anythingElse: implyHtml,
};

function openHead(builder: TreeBuilder): void {
  builder.head = builder.insertElement();
  builder.mode = Mode.inHead;
}

function implyHead(builder: TreeBuilder): void {
  builder.head = builder.insertImplied(Tag.head);
  builder.reprocessIn(Mode.inHead);
}

export const beforeHead: ModeRules = {
  startTags: { html: using(Mode.inBody), head: openHead },
  endTags: { 'head body html br': implyHead },
  otherEndTag: ignore,
  text: splitText(ignore, implyHead),
  anythingElse: implyHead,
};

function openBody(builder: TreeBuilder): void {
  builder.insertElement();
  builder.framesetOk = false;
  builder.mode = Mode.inBody;
}

function implyBody(builder: TreeBuilder): void {
  builder.insertImplied(Tag.body);
  builder.reprocessIn(Mode.inBody);
}

function returnToHead(builder: TreeBuilder): void {
  const { open, head } = builder;
  open.push(head, Tag.head, categoriesOf(Tag.head));
  builder.processIn(Mode.inHead);
  open.remove(open.positionOf(head));
}

export const afterHead: ModeRules = {
  startTags: {
    html: using(Mode.inBody),
    body: openBody,
    frameset: openIn(Mode.inFrameset),
    [HEAD_CONTENT]: returnToHead,
    head: ignore,
  },
  endTags: { template: using(Mode.inHead), 'body html br': implyBody },
  otherEndTag: ignore,
  text: splitText(insertText, implyBody),
  anythingElse: implyBody,
};
