import { tidy } from '../../text/tidy.ts';
import type { DocumentTree, PageNode, Piece } from './tree.ts';

export const UNREAD_TAGS = new Set(
  'head script style template svg iframe textarea title noframes'.split(' '),
);
/** The attribute that has the words of each type of `<input>` that is a button. */
const BUTTON_WORDS = new Map([
  ['submit', 'value'],
  ['button', 'value'],
  ['image', 'alt'],
]);
export const PREFORMATTED_TAGS = ['pre', 'xmp'];
/** These part the texts around them, even when they hold none of their own. */
const LINE_BREAKS = new Set(['br', 'hr', 'div', 'p']);

function isSpace(code: number): boolean {
  return code <= 0x20 || code === 0xa0;
}

function isPreformatted({ block }: PageNode): boolean {
  return PREFORMATTED_TAGS.includes(block.tag);
}

/** The text of the nodes from one index up to another, piece by piece. */
export function readPieces(tree: DocumentTree, from: number, to: number): Piece[] {
  const { document } = tree;
  const pieces: Piece[] = [];
  let gap: Piece['gap'] = 'line';
  let block: PageNode | undefined;

  function add(written: string, index: number, owner: number): void {
    const text = tidy(written.trim());
    if (gap === 'none' && isSpace(written.charCodeAt(0))) gap = 'space';
    if (text === '') return;
    const node = tree.nodeAt(owner);
    pieces.push({ text, index, node, gap: node.block === block ? gap : 'line' });
    gap = isSpace(written.charCodeAt(written.length - 1)) ? 'space' : 'none';
    block = node.block;
  }

  function addLines(written: string, index: number, owner: number): void {
    for (const [position, line] of written.split('\n').entries()) {
      if (position > 0) gap = 'line';
      add(line, index, owner);
    }
  }

  for (let index = from; index < to; index++) {
    const tag = document.tagAt(index);
    if (tag === '') {
      if (document.typeAt(index) !== 'text') continue;
      const written = document.textAt(index);
      const owner = document.parentAt(index);
      if (tree.hasPreformatted && isPreformatted(tree.nodeAt(owner))) addLines(written, index, owner);
      else add(written, index, owner);
    } else if (LINE_BREAKS.has(tag)) gap = 'line';
    else if (tag === 'input') {
      const wordsIn = BUTTON_WORDS.get(document.attributeAt(index, 'type')?.toLowerCase() ?? '');
      if (wordsIn) add(` ${document.attributeAt(index, wordsIn) ?? ''} `, index, index);
    } else if (UNREAD_TAGS.has(tag) && document.attributeAt(index, 'shadowrootmode') === undefined) {
      index = document.endAt(index) - 1;
    }
  }
  return pieces;
}
