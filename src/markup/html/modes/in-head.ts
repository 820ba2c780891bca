// The "in head" and "in head noscript" insertion modes. Scripting is always off.
import { ESCAPABLE, RAW } from '../../tree/layout.ts';
import type { TokenRule } from '../builder.ts';
import { Mode } from '../mode.ts';
import { ignore, insertLeaf, insertText, type ModeRules, openIn, splitText, using } from '../rules.ts';
import { closeTemplate, openTemplate } from './in-template.ts';

function closeInto(mode: number): TokenRule {
  return (builder) => {
    builder.open.pop();
    builder.mode = mode;
  };
}

/** For a token that has no place in the current element. */
function leaveFor(mode: number): TokenRule {
  return (builder) => {
    builder.open.pop();
    builder.reprocessIn(mode);
  };
}

const leaveHead = leaveFor(Mode.afterHead);
const leaveNoscript = leaveFor(Mode.inHead);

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
  endTags: { head: closeInto(Mode.afterHead), 'body html br': leaveHead, template: closeTemplate },
  otherEndTag: ignore,
  text: splitText(insertText, leaveHead),
  anythingElse: leaveHead,
};

export const inHeadNoscript: ModeRules = {
  startTags: {
    html: using(Mode.inBody),
    'basefont bgsound link meta noframes style': using(Mode.inHead),
    'head noscript': ignore,
  },
  endTags: { noscript: closeInto(Mode.inHead), br: leaveNoscript },
  otherEndTag: ignore,
  text: splitText(insertText, leaveNoscript),
  anythingElse: leaveNoscript,
};
