// The "in template" insertion mode. A template's content is kept as its children.
import type { TokenRule, TreeBuilder } from '../builder.ts';
import { HEAD_CONTENT } from '../categories.ts';
import { Mode } from '../mode.ts';
import { resetMode } from '../reset-mode.ts';
import { ignore, type ModeRules, using } from '../rules.ts';
import { Tag } from '../tags.ts';

export function openTemplate(builder: TreeBuilder): void {
  builder.insertElement();
  builder.formatting.pushMarker();
  builder.framesetOk = false;
  builder.mode = Mode.inTemplate;
  builder.templateModes.push(Mode.inTemplate);
}

export function closeTemplate(builder: TreeBuilder): void {
  if (!builder.open.close(Tag.template, 0)) return;
  builder.formatting.clearToMarker();
  builder.templateModes.pop();
  resetMode(builder);
}

/** The end of the source closes every template, and then is handled where that leaves the parser. */
export function endTemplates(builder: TreeBuilder): void {
  if (!builder.isInTemplate) return;
  while (builder.isInTemplate) closeTemplate(builder);
  builder.processIn(builder.mode);
}

/** The first tag in a template decides what kind of content it has. */
function continueIn(mode: number): TokenRule {
  return (builder) => {
    builder.templateModes[builder.templateModes.length - 1] = mode;
    builder.reprocessIn(mode);
  };
}

export const inTemplate: ModeRules = {
  startTags: {
    [HEAD_CONTENT]: using(Mode.inHead),
    'caption colgroup tbody tfoot thead': continueIn(Mode.inTable),
    col: continueIn(Mode.inColumnGroup),
    tr: continueIn(Mode.inTableBody),
    'td th': continueIn(Mode.inRow),
  },
  otherStartTag: continueIn(Mode.inBody),
  endTags: { template: closeTemplate },
  otherEndTag: ignore,
  end: endTemplates,
  anythingElse: using(Mode.inBody),
};
