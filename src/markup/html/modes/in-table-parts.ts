// The "in caption", "in column group", "in table body", "in row" and "in cell" insertion modes.
import { NONE } from '../../tree/layout.ts';
import type { TokenRule, TreeBuilder } from '../builder.ts';
import { CELL, ROW, TABLE_SCOPE, TABLE_SECTION } from '../categories.ts';
import { Mode } from '../mode.ts';
import {
  ignore,
  insertLeaf,
  insertText,
  type ModeRules,
  onlyWhitespace,
  splitText,
  using,
} from '../rules.ts';
import { Tag } from '../tags.ts';

const TABLE_PARTS = 'caption col colgroup tbody td tfoot th thead tr';

/** Closes a part of the table, if one is open, and says whether it did. */
type Closer = (builder: TreeBuilder) => boolean;

function closeAndReprocess(close: Closer): TokenRule {
  return (builder) => {
    if (close(builder)) builder.processIn(builder.mode);
  };
}

/** Applies a rule only if the element that the end tag names is open. */
function ifOpen(rule: TokenRule): TokenRule {
  return (builder) => {
    if (builder.open.has(builder.token.tag, TABLE_SCOPE)) rule(builder);
  };
}

function closeCaption(builder: TreeBuilder): boolean {
  if (!builder.open.close(Tag.caption, TABLE_SCOPE)) return false;
  builder.formatting.clearToMarker();
  builder.mode = Mode.inTable;
  return true;
}

export const inCaption: ModeRules = {
  startTags: { [TABLE_PARTS]: closeAndReprocess(closeCaption) },
  endTags: {
    caption: closeCaption,
    table: closeAndReprocess(closeCaption),
    'body col colgroup html tbody td tfoot th thead tr': ignore,
  },
  anythingElse: using(Mode.inBody),
};

function closeColumnGroup(builder: TreeBuilder): boolean {
  if (builder.open.currentTag !== Tag.colgroup) return false;
  builder.open.pop();
  builder.mode = Mode.inTable;
  return true;
}

function textInColumnGroup(builder: TreeBuilder): void {
  if (closeColumnGroup(builder)) builder.processIn(Mode.inTable);
  else onlyWhitespace(insertText)(builder);
}

export const inColumnGroup: ModeRules = {
  startTags: { html: using(Mode.inBody), col: insertLeaf, template: using(Mode.inHead) },
  endTags: { colgroup: closeColumnGroup, col: ignore, template: using(Mode.inHead) },
  text: splitText(insertText, textInColumnGroup),
  end: using(Mode.inBody),
  anythingElse: closeAndReprocess(closeColumnGroup),
};

function openRow(builder: TreeBuilder): void {
  builder.open.popTo(TABLE_SECTION | TABLE_SCOPE);
  builder.insertElement();
  builder.mode = Mode.inRow;
}

function implyRow(builder: TreeBuilder): void {
  builder.open.popTo(TABLE_SECTION | TABLE_SCOPE);
  builder.insertImplied(Tag.tr);
  builder.reprocessIn(Mode.inRow);
}

function closeSection(builder: TreeBuilder): boolean {
  const position = builder.open.findCategory(TABLE_SECTION, TABLE_SCOPE);
  if (position === NONE) return false;
  builder.open.popThrough(position);
  builder.mode = Mode.inTable;
  return true;
}

export const inTableBody: ModeRules = {
  startTags: {
    tr: openRow,
    'td th': implyRow,
    'caption col colgroup tbody tfoot thead': closeAndReprocess(closeSection),
  },
  endTags: {
    'tbody tfoot thead': ifOpen(closeSection),
    table: closeAndReprocess(closeSection),
    'body caption col colgroup html td th tr': ignore,
  },
  anythingElse: using(Mode.inTable),
};

function openCell(builder: TreeBuilder): void {
  builder.open.popTo(ROW | TABLE_SCOPE);
  builder.insertElement();
  builder.formatting.pushMarker();
  builder.mode = Mode.inCell;
}

function closeRow(builder: TreeBuilder): boolean {
  if (!builder.open.close(Tag.tr, TABLE_SCOPE)) return false;
  builder.mode = Mode.inTableBody;
  return true;
}

export const inRow: ModeRules = {
  startTags: { 'td th': openCell, 'caption col colgroup tbody tfoot thead tr': closeAndReprocess(closeRow) },
  endTags: {
    tr: closeRow,
    table: closeAndReprocess(closeRow),
    'tbody tfoot thead': ifOpen(closeAndReprocess(closeRow)),
    'body caption col colgroup html td th': ignore,
  },
  anythingElse: using(Mode.inTable),
};

function closeCell(builder: TreeBuilder): boolean {
  const position = builder.open.findCategory(CELL, TABLE_SCOPE);
  if (position === NONE) return false;
  builder.open.popThrough(position);
  builder.formatting.clearToMarker();
  builder.mode = Mode.inRow;
  return true;
}

export const inCell: ModeRules = {
  startTags: { [TABLE_PARTS]: closeAndReprocess(closeCell) },
  endTags: {
    'td th': ifOpen(closeCell),
    'body caption col colgroup html': ignore,
    'table tbody tfoot thead tr': ifOpen(closeAndReprocess(closeCell)),
  },
  anythingElse: using(Mode.inBody),
};
