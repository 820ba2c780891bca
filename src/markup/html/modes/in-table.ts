// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-intable
import { NULL } from '../../characters.ts';
import { NONE } from '../../tree/layout.ts';
import type { TokenRule, TreeBuilder } from '../builder.ts';
import { FOSTERS, TABLE_SCOPE } from '../categories.ts';
import { Mode } from '../mode.ts';
import { resetMode } from '../reset-mode.ts';
import { ignore, type ModeRules, using } from '../rules.ts';
import { Tag } from '../tags.ts';
import { isHiddenInput } from './in-body-forms.ts';

/** Content that has no place in a table goes before it. */
function fosterParent(builder: TreeBuilder): void {
  builder.fosterParenting = true;
  builder.processIn(Mode.inBody);
  builder.fosterParenting = false;
}

function text(builder: TreeBuilder): void {
  const { token, open } = builder;
  const isBetweenParts = open.currentCategories & FOSTERS || open.currentTag === Tag.template;
  if (!isBetweenParts || !token.isInBlankRun()) return fosterParent(builder);
  while (token.source.charCodeAt(token.start) === NULL) if (++token.start === token.end) return;
  builder.insertText();
}

function openPart(mode: number): TokenRule {
  return (builder) => {
    builder.open.popTo(TABLE_SCOPE);
    if (mode === Mode.inCaption) builder.formatting.pushMarker();
    builder.insertElement();
    builder.mode = mode;
  };
}

function implyPart(tag: number, mode: number): TokenRule {
  return (builder) => {
    builder.open.popTo(TABLE_SCOPE);
    builder.insertImplied(tag);
    builder.reprocessIn(mode);
  };
}

function closeTable(builder: TreeBuilder): boolean {
  const wasOpen = builder.open.close(Tag.table, TABLE_SCOPE);
  if (wasOpen) resetMode(builder);
  return wasOpen;
}

function openNextTable(builder: TreeBuilder): void {
  if (closeTable(builder)) builder.processIn(builder.mode);
}

function insertInput(builder: TreeBuilder): void {
  if (isHiddenInput(builder)) builder.insertLeaf();
  else fosterParent(builder);
}

function insertEmptyForm(builder: TreeBuilder): void {
  if (builder.form === NONE && !builder.isInTemplate) builder.form = builder.insertLeaf();
}

export const inTable: ModeRules = {
  startTags: {
    caption: openPart(Mode.inCaption),
    colgroup: openPart(Mode.inColumnGroup),
    col: implyPart(Tag.colgroup, Mode.inColumnGroup),
    'tbody tfoot thead': openPart(Mode.inTableBody),
    'td th tr': implyPart(Tag.tbody, Mode.inTableBody),
    table: openNextTable,
    'style script template': using(Mode.inHead),
    input: insertInput,
    form: insertEmptyForm,
  },
  endTags: {
    table: closeTable,
    'body caption col colgroup html tbody td tfoot th thead tr': ignore,
    template: using(Mode.inHead),
  },
  text,
  end: using(Mode.inBody),
  anythingElse: fosterParent,
};
