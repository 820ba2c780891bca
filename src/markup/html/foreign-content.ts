// SVG and MathML inside HTML. https://html.spec.whatwg.org/multipage/parsing.html#parsing-main-inforeign
import { normalizeName } from '../characters.ts';
import { OPEN } from '../tree/draft.ts';
import { ESCAPABLE, MATHML, RAW, SVG } from '../tree/layout.ts';
import type { TreeBuilder } from './builder.ts';
import {
  ANNOTATION,
  FOREIGN,
  HEADINGS,
  HTML_INTEGRATION,
  MATHML_TEXT,
  SCOPE,
  SPECIAL,
} from './categories.ts';
import { foreignTag } from './open-elements.ts';
import { flagsByTag, Tag } from './tags.ts';
import { Token } from './tokenizer.ts';
import { isBlank } from './whitespace.ts';

const BREAKS_OUT = flagsByTag([
  [
    1,
    `b big blockquote body br center code dd div dl dt em embed ${HEADINGS} head hr i img li listing menu meta
    nobr ol p pre ruby s small span strong strike sub sup table tt u ul var`,
  ],
]);
const SVG_INTEGRATION_POINTS = new Set(['foreignobject', 'desc', 'title']);
const MATHML_TEXT_POINTS = new Set(['mi', 'mo', 'mn', 'ms', 'mtext']);
const HTML_ENCODINGS = new Set(['text/html', 'application/xhtml+xml']);
const BOUNDARY = FOREIGN | SPECIAL | SCOPE;

export function foreignCategories(name: string, namespace: number, encoding: string = ''): number {
  if (namespace === SVG) return SVG_INTEGRATION_POINTS.has(name) ? BOUNDARY | HTML_INTEGRATION : FOREIGN;
  if (MATHML_TEXT_POINTS.has(name)) return BOUNDARY | MATHML_TEXT;
  if (name !== 'annotation-xml') return FOREIGN;
  return BOUNDARY | ANNOTATION | (HTML_ENCODINGS.has(normalizeName(encoding)) ? HTML_INTEGRATION : 0);
}

export function insertForeign(builder: TreeBuilder, namespace: number): void {
  const { token, draft } = builder;
  const node = builder.insertLeaf(namespace);
  if (token.selfClosing) return;
  const encoding = namespace === MATHML ? draft.attributeOf(node, 'encoding') : undefined;
  const categories = foreignCategories(draft.names.nameOf(token.tag), namespace, encoding);
  draft.setEnd(node, OPEN);
  builder.open.push(node, foreignTag(token.tag), categories);
}

/** Handles a token while the current element, which is in these categories, is SVG or MathML. */
export function processInForeign(builder: TreeBuilder, categories: number): void {
  const { type } = builder.token;
  if (type === Token.startTag) startTag(builder, categories);
  else if (type === Token.endTag) endTag(builder);
  else if (type === Token.comment) builder.insertComment(builder.open.current);
  else if (type === Token.cdata) cdata(builder, categories);
  else if (type !== Token.text || categories & (HTML_INTEGRATION | MATHML_TEXT))
    builder.processIn(builder.mode);
  else text(builder, ESCAPABLE);
}

function text(builder: TreeBuilder, variant: number): void {
  const { source, start, end } = builder.token;
  if (builder.framesetOk && !isBlank(source, start, end)) builder.framesetOk = false;
  builder.insertText(variant);
}

function cdata(builder: TreeBuilder, categories: number): void {
  const { token } = builder;
  const { end } = token;
  if (token.to === token.from) return;
  if (categories & (HTML_INTEGRATION | MATHML_TEXT)) builder.reopenFormatting();
  token.start = token.from;
  token.end = token.to;
  text(builder, RAW);
  token.end = end;
}

function startTag(builder: TreeBuilder, categories: number): void {
  const { token, draft, open } = builder;
  const name = draft.names.nameOf(token.tag);
  const isHtml =
    categories & HTML_INTEGRATION ||
    (categories & MATHML_TEXT && name !== 'mglyph' && name !== 'malignmark') ||
    (categories & ANNOTATION && name === 'svg');
  if (isHtml) return builder.processIn(builder.mode);

  const isStyledFont =
    token.tag === Tag.font &&
    ['color', 'face', 'size'].some((key) => token.attribute(draft, key) !== undefined);
  if (BREAKS_OUT[token.knownTag] || isStyledFont) return breakOut(builder);
  insertForeign(builder, open.size === 1 ? builder.contextNamespace : draft.namespaceOf(open.current));
}

function endTag(builder: TreeBuilder): void {
  const { token, open } = builder;
  if (token.tag === Tag.br || token.tag === Tag.p) return breakOut(builder);
  if (open.size === 1) return;
  for (let position = open.size - 1; open.categories[position]! & FOREIGN; position--) {
    if (open.tags[position] === foreignTag(token.tag)) return open.popThrough(position);
  }
  builder.processIn(builder.mode);
}

function breakOut(builder: TreeBuilder): void {
  const { open } = builder;
  while (open.currentCategories & FOREIGN && !(open.currentCategories & (HTML_INTEGRATION | MATHML_TEXT))) {
    open.pop();
  }
  builder.processIn(builder.mode);
}
