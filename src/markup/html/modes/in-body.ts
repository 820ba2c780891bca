// https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-inbody
import { NULL } from '../../characters.ts';
import { ESCAPABLE, MATHML, NONE, RAW, SVG } from '../../tree/layout.ts';
import { closeFormatting } from '../adoption-agency.ts';
import type { TokenRule, TreeBuilder } from '../builder.ts';
import {
  HEAD_CONTENT,
  HEADING,
  HEADINGS,
  LIST_ITEM_SCOPE,
  LIST_TRANSPARENT,
  SCOPE,
  SPECIAL,
} from '../categories.ts';
import { insertForeign } from '../foreign-content.ts';
import { Mode } from '../mode.ts';
import { ignore, insertLeaf, type ModeRules, using } from '../rules.ts';
import { Tag } from '../tags.ts';
import { isBlank } from '../whitespace.ts';
import {
  closeForm,
  insertInput,
  openButton,
  openForm,
  openOption,
  openSelect,
  openSelectedContent,
} from './in-body-forms.ts';
import { closeBody, closeHtml, mergeBody, mergeHtml, replaceBodyWithFrameset } from './in-body-root.ts';
import { endTemplates } from './in-template.ts';

const BLOCKS = `address article aside blockquote center details dialog dir div dl fieldset figcaption figure
  footer header hgroup main menu nav ol search section summary ul`;
const FORMATTING = 'b big code em font i s small strike strong tt u';

function text(builder: TreeBuilder): void {
  const { token } = builder;
  const { source, end } = token;
  // Other nulls are dropped when the text is read, but nulls alone must not make a node.
  while (source.charCodeAt(token.start) === NULL) if (++token.start === end) return;
  builder.reopenFormatting();
  builder.insertText();
  if (builder.framesetOk && !isBlank(source, token.start, end)) builder.framesetOk = false;
}

function openInline(builder: TreeBuilder): void {
  builder.reopenFormatting();
  builder.insertElement();
}

function openBlock(builder: TreeBuilder): void {
  builder.open.closeParagraph();
  builder.insertElement();
}

function closeBlock({ open, token }: TreeBuilder): void {
  open.close(token.tag, SCOPE);
}

function closeParagraph(builder: TreeBuilder): void {
  if (builder.open.closeParagraph()) return;
  builder.draft.setEnd(builder.insertImplied(Tag.p), builder.token.end);
  builder.open.pop();
}

function openHeading(builder: TreeBuilder): void {
  builder.open.closeParagraph();
  if (builder.open.currentCategories & HEADING) builder.open.pop();
  builder.insertElement();
}

function closeHeading({ open }: TreeBuilder): void {
  const position = open.findCategory(HEADING, SCOPE);
  if (position !== NONE) open.popThrough(position);
}

function openPreformatted(builder: TreeBuilder): void {
  openBlock(builder);
  builder.token.skipEmptyTags();
  builder.token.skipNewline();
  builder.framesetOk = false;
}

function openListItem(builder: TreeBuilder): void {
  const { open, token } = builder;
  for (let position = open.size - 1; position > 0; position--) {
    const tag = open.tags[position];
    if (token.tag === Tag.li ? tag === Tag.li : tag === Tag.dd || tag === Tag.dt) {
      open.popThrough(position);
      break;
    }
    if ((open.categories[position]! & (SPECIAL | LIST_TRANSPARENT)) === SPECIAL) break;
  }
  builder.framesetOk = false;
  openBlock(builder);
}

function openPlainText(builder: TreeBuilder): void {
  openBlock(builder);
  builder.token.nextPlainText();
  if (builder.token.start === builder.token.end) return;
  builder.reopenFormatting();
  builder.insertText(RAW);
}

function openFormatting(builder: TreeBuilder): void {
  builder.reopenFormatting();
  builder.formatting.push(builder.insertElement(), builder.token.tag);
}

function openLink(builder: TreeBuilder): void {
  const { formatting, open } = builder;
  const unclosed = formatting.findTag(Tag.a);
  if (unclosed) {
    const { node } = unclosed;
    closeFormatting(builder);
    if (unclosed.node === node) formatting.remove(unclosed);
    if (builder.draft.isOpen(node)) open.remove(open.positionOf(node));
  }
  openFormatting(builder);
}

function openNobr(builder: TreeBuilder): void {
  builder.reopenFormatting();
  if (builder.open.has(Tag.nobr, SCOPE)) closeFormatting(builder);
  openFormatting(builder);
}

function openObject(builder: TreeBuilder): void {
  openInline(builder);
  builder.formatting.pushMarker();
  builder.framesetOk = false;
}

function closeObject({ open, token, formatting }: TreeBuilder): void {
  if (open.close(token.tag, SCOPE)) formatting.clearToMarker();
}

function openTable(builder: TreeBuilder): void {
  if (!builder.quirks) builder.open.closeParagraph();
  builder.insertElement();
  builder.framesetOk = false;
  builder.mode = Mode.inTable;
}

function insertInlineLeaf(builder: TreeBuilder): void {
  builder.reopenFormatting();
  builder.insertLeaf();
  builder.framesetOk = false;
}

function insertImage(builder: TreeBuilder): void {
  builder.token.tag = Tag.img;
  insertInlineLeaf(builder);
}

function insertRule(builder: TreeBuilder): void {
  builder.open.closeParagraph();
  if (builder.open.has(Tag.select, SCOPE)) builder.open.popImplied();
  builder.insertLeaf();
  builder.framesetOk = false;
}

function insertTextarea(builder: TreeBuilder): void {
  builder.framesetOk = false;
  builder.insertRawText(ESCAPABLE, true);
}

function insertIframe(builder: TreeBuilder): void {
  builder.framesetOk = false;
  builder.insertRawText(RAW);
}

function insertExample(builder: TreeBuilder): void {
  builder.open.closeParagraph();
  builder.reopenFormatting();
  insertIframe(builder);
}

function openRubyPart(staysOpen?: number): TokenRule {
  return (builder) => {
    if (builder.open.has(Tag.ruby, SCOPE)) builder.open.popImplied(staysOpen);
    builder.insertElement();
  };
}

function openForeign(namespace: number): TokenRule {
  return (builder) => {
    builder.reopenFormatting();
    insertForeign(builder, namespace);
  };
}

export const inBody: ModeRules = {
  startTags: {
    html: mergeHtml,
    [HEAD_CONTENT]: using(Mode.inHead),
    body: mergeBody,
    frameset: replaceBodyWithFrameset,
    [`${BLOCKS} p`]: openBlock,
    [HEADINGS]: openHeading,
    'pre listing': openPreformatted,
    form: openForm,
    'li dd dt': openListItem,
    plaintext: openPlainText,
    button: openButton,
    a: openLink,
    [FORMATTING]: openFormatting,
    nobr: openNobr,
    'applet marquee object': openObject,
    table: openTable,
    'area br embed img keygen wbr': insertInlineLeaf,
    input: insertInput,
    'param source track': insertLeaf,
    hr: insertRule,
    image: insertImage,
    textarea: insertTextarea,
    xmp: insertExample,
    iframe: insertIframe,
    noembed: (builder) => builder.insertRawText(RAW),
    select: openSelect,
    'option optgroup': openOption,
    selectedcontent: openSelectedContent,
    'rb rtc': openRubyPart(),
    'rp rt': openRubyPart(Tag.rtc),
    math: openForeign(MATHML),
    svg: openForeign(SVG),
    'caption col colgroup frame head tbody td tfoot th thead tr': ignore,
  },
  otherStartTag: openInline,
  endTags: {
    template: using(Mode.inHead),
    body: closeBody,
    html: closeHtml,
    [`${BLOCKS} button dd dt listing pre select`]: closeBlock,
    form: closeForm,
    p: closeParagraph,
    li: ({ open }) => open.close(Tag.li, LIST_ITEM_SCOPE),
    [HEADINGS]: closeHeading,
    [`${FORMATTING} a nobr`]: closeFormatting,
    'applet marquee object': closeObject,
    br: insertInlineLeaf,
  },
  otherEndTag: ({ open, token }) => open.close(token.tag, SPECIAL),
  text,
  anythingElse: endTemplates,
};
