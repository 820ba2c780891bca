// The "in head" and "in head noscript" insertion modes. Scripting is always off.
import { ESCAPABLE, RAW } from '../../tree/layout.ts';
import type { TreeBuilder } from '../builder.ts';
import { ignore, insertLeaf, insertText, Mode, type ModeRules, openIn, splitText, using } from '../mode.ts';
import { closeTemplate, openTemplate } from './in-template.ts';

function closeHead(builder: TreeBuilder): void {
  builder.open.pop();
  builder.mode = Mode.afterHead;
}

function leaveHead(builder: TreeBuilder): void {
  builder.open.pop();
  builder.reprocessIn(Mode.afterHead);
}

export const inHead: ModeRules = {
  startTags: {
    html: using(Mode.inBody),
    'base basefont bgsound link meta': insertLeaf,
    title: (builder) => builder.insertRawText(ESCAPABLE),
    'noframes script style': (builder) => builder.insertRawText(RAW),
    noscript: openIn(Mode.inHeadNoscript),
    template: openTemplate,
    head: ignore,
  },
  endTags: { head: closeHead, 'body html br': leaveHead, template: closeTemplate },
  otherEndTag: ignore,
  text: splitText(insertText, leaveHead),
  anythingElse: leaveHead,
};

function closeNoscript(builder: TreeBuilder): void {
  builder.open.pop();
  builder.mode = Mode.inHead;
}

function leaveNoscript(builder: TreeBuilder): void {
  builder.open.pop();
  builder.reprocessIn(Mode.inHead);
}

export const inHeadNoscript: ModeRules = {
  startTags: {
    html: using(Mode.inBody),
    'basefont bgsound link meta noframes style': using(Mode.inHead),
    'head noscript': ignore,
  },
  endTags: { noscript: closeNoscript, br: leaveNoscript },
  otherEndTag: ignore,
  text: splitText(insertText, leaveNoscript),
  anythingElse: leaveNoscript,
};
