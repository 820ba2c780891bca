import { collapseWhitespace } from '../text/whitespace.ts';
import { parseStyle } from './css.ts';
import { HEADINGS } from './html/categories.ts';
import { flagsByTag, Tag } from './html/tags.ts';
import { keepShapes } from './keep-shapes.ts';
import type { Document } from './nodes/document.ts';
import type { Element } from './nodes/element.ts';
import { COMMENT, DIRECTIVE, DOCTYPE, ELEMENT, HTML, TEXT } from './tree/layout.ts';
import type { Tree } from './tree/tree.ts';

export interface TextOptions {
  /** Also read elements that have the `hidden` attribute or an inline `display: none`. */
  includeHidden?: boolean | undefined;
  /** Gives the text to use in place of an element, or undefined to read it as usual. */
  replace?: ((element: Element) => string | undefined) | undefined;
}

const BLOCK = 1;
const CELL = 2;
const UNSEEN = 4;
const PREFORMATTED = 8;
const FLAGS = flagsByTag([
  [
    BLOCK,
    `address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption
    figure footer form ${HEADINGS} header hgroup hr legend li listing main menu nav ol optgroup option p
    plaintext pre search section summary table tr ul xmp`,
  ],
  [CELL, 'td th'],
  [UNSEEN, 'datalist head iframe noembed noframes rp script style template title'],
  [PREFORMATTED, 'listing plaintext pre textarea xmp'],
]);
const NOT_CONTENT = new Set([COMMENT, DOCTYPE, DIRECTIVE]);
/** Only a style with the word, or with an escape, is worth parsing. */
const MAY_SAY_NONE = /none|\\/i;
const LOOSE_WHITESPACE = /[\t\n\f\r\u00A0 ]{2,}|[\t\n\f\r\u00A0]/g;

/** What must come between the text so far and the next. A stronger gap swallows a weaker one. */
const GAPS = ['', ' ', '\t', '\n'];
const Gap = { none: 0, space: 1, cell: 2, line: 3 } as const;

class TextWriter {
  text = '';
  #gap: number = Gap.none;
  #pendingBreaks = 0;

  separate(gap: number): void {
    if (gap > this.#gap) this.#gap = gap;
  }

  breakLine(): void {
    this.#pendingBreaks += this.#gap === Gap.line && this.#pendingBreaks === 0 ? 2 : 1;
    this.#gap = Gap.none;
  }

  writeExactly(text: string): void {
    if (this.text !== '')
      this.text += this.#pendingBreaks > 0 ? '\n'.repeat(this.#pendingBreaks) : GAPS[this.#gap];
    this.text += text;
    this.#gap = Gap.none;
    this.#pendingBreaks = 0;
  }

  write(text: string): void {
    const words = text.trim();
    if (text.charCodeAt(0) !== words.charCodeAt(0) && text !== '') this.separate(Gap.space);
    if (words === '') return;
    this.writeExactly(words.replace(LOOSE_WHITESPACE, ' '));
    if (text.charCodeAt(text.length - 1) !== words.charCodeAt(words.length - 1)) this.separate(Gap.space);
  }
}

function createWriter(): TextWriter {
  return new TextWriter();
}

/** XML says nothing of layout, so an element is a block unless it stands in running text. */
function isXmlBlock(tree: Tree, element: number): boolean {
  return [tree.previousSibling(element), tree.nextSibling(element)].every(
    (sibling) => sibling < 0 || tree.type(sibling) !== TEXT || tree.data(sibling).trim() === '',
  );
}

function flagsOf(tree: Tree, element: number): number {
  if (tree.xml) return isXmlBlock(tree, element) ? BLOCK : 0;
  const id = tree.nameId(element);
  const flags = id < FLAGS.length ? FLAGS[id]! : 0;
  if (tree.variant(element) !== HTML) return tree.tag(element) === 'desc' ? UNSEEN : flags & UNSEEN;
  const isShadowRoot = id === Tag.template && tree.hasAttribute(element, 'shadowrootmode');
  return isShadowRoot ? 0 : flags;
}

function isHidden(tree: Tree, element: number): boolean {
  const id = tree.nameId(element);
  // Pages hide their whole body until a script has run.
  if (tree.xml || tree.froms[element] === tree.tos[element] || id === Tag.body || id === Tag.html)
    return false;
  if (tree.hasAttribute(element, 'hidden')) return true;
  const style = tree.attribute(element, 'style');
  return style !== undefined && MAY_SAY_NONE.test(style) && parseStyle(style).get('display') === 'none';
}

/** The root itself is read even if it is hidden, or a comment. */
export function visibleText(document: Document, root: number, options: TextOptions = {}): string {
  const { tree } = document;
  const { ends } = tree;
  if (NOT_CONTENT.has(tree.type(root))) return collapseWhitespace(tree.data(root));
  keepShapes(createWriter);
  const writer = createWriter();
  const blockEnds: number[] = [];
  let preformattedEnd = 0;
  for (let index = root; index < ends[root]!; index++) {
    for (; blockEnds.length > 0 && blockEnds[blockEnds.length - 1]! <= index; blockEnds.pop())
      writer.separate(Gap.line);
    const type = tree.type(index);
    if (type === TEXT && index < preformattedEnd) writer.writeExactly(tree.data(index));
    else if (type === TEXT) writer.write(tree.data(index));
    if (type !== ELEMENT) continue;

    const flags = flagsOf(tree, index);
    const replacement = index === root ? undefined : replacementFor(document, index, flags, options);
    if (replacement !== undefined) {
      writer.write(replacement);
      index = ends[index]! - 1;
    } else if (flags & BLOCK) {
      writer.separate(Gap.line);
      blockEnds.push(ends[index]!);
    } else if (flags & CELL) writer.separate(Gap.cell);
    else if (tree.nameId(index) === Tag.br) writer.breakLine();
    if (flags & PREFORMATTED) preformattedEnd = Math.max(preformattedEnd, ends[index]!);
  }
  return writer.text;
}

function replacementFor(
  document: Document,
  element: number,
  flags: number,
  options: TextOptions,
): string | undefined {
  if (flags & UNSEEN || (!options.includeHidden && isHidden(document.tree, element))) return '';
  return options.replace?.(document.nodeAt(element) as Element);
}
