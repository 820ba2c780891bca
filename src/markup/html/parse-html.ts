import { isLetter, normalizeName } from '../characters.ts';
import type { Report } from '../report.ts';
import { ROOT, TreeDraft } from '../tree/draft.ts';
import { ESCAPABLE, MATHML, MAX_DEPTH, RAW, SVG } from '../tree/layout.ts';
import type { Tree } from '../tree/tree.ts';
import { TreeBuilder } from './builder.ts';
import { FOREIGN } from './categories.ts';
import { DepthLimit } from './depth-limit.ts';
import { foreignCategories, processInForeign } from './foreign-content.ts';
import { Mode } from './mode.ts';
import { insertDoctype } from './modes/before-body.ts';
import { insertionModes } from './modes/index.ts';
import { mirrorSelectedOptions } from './modes/in-body-forms.ts';
import { foreignTag } from './open-elements.ts';
import { resetMode } from './reset-mode.ts';
import { splitNames, Tag, UNKNOWN_TAG } from './tags.ts';
import { Token } from './tokenizer.ts';

const FOREIGN_CONTEXTS = new Map([
  ['svg', SVG],
  ['math', MATHML],
]);
const TEXT_CONTEXTS = new Map([
  ...splitNames('title textarea').map((name) => [name, ESCAPABLE] as const),
  ...splitNames('style xmp iframe noembed noframes script plaintext').map((name) => [name, RAW] as const),
]);

/** Parses a whole document, or a fragment if `context` names the element that it is inside. */
export class HtmlParser {
  readonly #builder: TreeBuilder;
  readonly #depthLimit = new DepthLimit();
  readonly #root: number;
  /** Set if the context holds nothing but text. */
  readonly #textVariant: number | undefined;

  constructor(context: string | undefined, report: Report | undefined) {
    const name = context === undefined ? undefined : normalizeName(context);
    this.#builder = new TreeBuilder(new TreeDraft(false), insertionModes(), report);
    this.#root = name === undefined ? ROOT : startFragment(this.#builder, name);
    this.#textVariant = TEXT_CONTEXTS.get(splitNames(name ?? '')[0] ?? '');
  }

  advance(source: string): void {
    if (this.#textVariant !== undefined) return;
    this.#extend(source);
    processTokens(this.#builder, this.#depthLimit, lastTagStart(source));
  }

  finish(source: string): Tree {
    const builder = this.#builder;
    this.#extend(source);
    if (this.#textVariant !== undefined && source !== '') {
      builder.token.nextPlainText();
      builder.insertText(this.#textVariant);
    }
    processTokens(builder, this.#depthLimit, undefined);
    builder.open.popThrough(0);
    for (const [element, ranges] of builder.lateAttributes) builder.draft.addAttributes(element, ranges);
    mirrorSelectedOptions(builder);
    return builder.draft.finish(this.#root, builder.quirks);
  }

  #extend(source: string): void {
    this.#builder.draft.extend(source);
    this.#builder.token.source = source;
  }
}

/** No rule that looks ahead from a token, as over white space, looks past the start of a later tag. */
function lastTagStart(source: string): number {
  let position = source.lastIndexOf('<');
  while (position > 0 && !isLetter(source.charCodeAt(position + 1)))
    position = source.lastIndexOf('<', position - 1);
  return position;
}

/** https://html.spec.whatwg.org/multipage/parsing.html#parsing-html-fragments */
function startFragment(builder: TreeBuilder, context: string): number {
  const [first = '', name = first] = splitNames(context);
  const namespace = FOREIGN_CONTEXTS.get(first);
  const tag = builder.draft.names.intern(name || 'template');
  const root = builder.insertImplied(Tag.html);
  builder.contextTag = namespace ? foreignTag(tag) : tag;
  if (namespace) {
    builder.contextNamespace = namespace;
    builder.contextCategories = foreignCategories(name, namespace);
  }
  if (builder.contextTag === Tag.template) builder.templateModes.push(Mode.inTemplate);
  if (builder.contextTag === Tag.form) builder.form = ROOT;
  resetMode(builder);
  return root;
}

/** With a `limit`, stops before the first token that reaches past it. */
function processTokens(builder: TreeBuilder, depthLimit: DepthLimit, limit: number | undefined): void {
  const { token, open, report } = builder;
  let type: number;
  do {
    const allowsCdata = (adjustedCategories(builder) & FOREIGN) !== 0;
    if (limit === undefined) token.next(allowsCdata);
    else if (!token.nextWithin(limit, allowsCdata)) return;
    type = token.type;
    if (report) beginToken(builder, report);
    if (type === Token.startTag && open.size >= MAX_DEPTH) depthLimit.makeRoom(builder);
    if (type === Token.endTag && depthLimit.awaited.size > 0 && depthLimit.absorbsEndTag(builder)) continue;

    const categories = adjustedCategories(builder);
    if (categories & FOREIGN) processInForeign(builder, categories);
    else if (type === Token.doctype) insertDoctype(builder);
    else builder.processIn(builder.mode);
  } while (type !== Token.end);
}

/** The categories of the standard's "adjusted current node". */
function adjustedCategories({ open, contextCategories }: TreeBuilder): number {
  return open.size === 1 ? contextCategories : open.currentCategories;
}

function beginToken(builder: TreeBuilder, report: Report): void {
  const { token, draft } = builder;
  if (token.type !== Token.startTag && token.type !== Token.endTag) return report.beginOther();
  const name = draft.names.nameOf(token.tag);
  if (token.type === Token.endTag) return report.beginEndTag(name, token.start);
  report.beginStartTag(name, token.start);
  report.checkAttributes(draft, token.from, token.to);
  const isCustomElement = name.includes('-');
  if (token.knownTag === UNKNOWN_TAG && !isCustomElement && !(adjustedCategories(builder) & FOREIGN)) {
    report.unknownTag();
  }
}
