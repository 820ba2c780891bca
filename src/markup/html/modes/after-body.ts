// The insertion modes after </body>, and those for framesets.
import { OPEN } from '../../tree/draft.ts';
import type { TokenRule, TreeBuilder } from '../builder.ts';
import { Mode } from '../mode.ts';
import {
  commentInDocument,
  ignore,
  insertLeaf,
  insertText,
  type ModeRules,
  onlyWhitespace,
  splitText,
  using,
} from '../rules.ts';

function returnToBody(builder: TreeBuilder): void {
  const { open, draft } = builder;
  for (const element of open.nodes.slice(0, Math.min(open.size, 2))) draft.setEnd(element, OPEN);
  builder.reprocessIn(Mode.inBody);
}

function closeHtml(nextMode: number): TokenRule {
  return (builder) => {
    if (builder.isFragment) return;
    builder.draft.setEnd(builder.open.nodes[0]!, builder.token.end);
    builder.report?.tagUsed();
    builder.mode = nextMode;
  };
}

export const afterBody: ModeRules = {
  startTags: { html: using(Mode.inBody) },
  endTags: { html: closeHtml(Mode.afterAfterBody) },
  text: splitText(using(Mode.inBody), returnToBody),
  comment: (builder) => builder.insertComment(builder.open.nodes[0]!),
  end: ignore,
  anythingElse: returnToBody,
};

export const afterAfterBody: ModeRules = { ...afterBody, endTags: {}, comment: commentInDocument };

function closeFrameset(builder: TreeBuilder): void {
  if (builder.open.size === 1) return;
  builder.open.pop();
  if (!builder.isFragment && builder.open.size === 1) builder.mode = Mode.afterFrameset;
}

const AROUND_FRAMES = { html: using(Mode.inBody), noframes: using(Mode.inHead) };

export const inFrameset: ModeRules = {
  startTags: { ...AROUND_FRAMES, frameset: (builder) => builder.insertElement(), frame: insertLeaf },
  endTags: { frameset: closeFrameset },
  text: onlyWhitespace(insertText),
  anythingElse: ignore,
};

export const afterFrameset: ModeRules = {
  startTags: AROUND_FRAMES,
  endTags: { html: closeHtml(Mode.afterAfterFrameset) },
  text: onlyWhitespace(insertText),
  anythingElse: ignore,
};

export const afterAfterFrameset: ModeRules = {
  startTags: AROUND_FRAMES,
  text: onlyWhitespace(using(Mode.inBody)),
  comment: commentInDocument,
  anythingElse: ignore,
};
