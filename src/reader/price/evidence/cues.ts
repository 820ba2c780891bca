import { type Availability, parseDataStock, parseStock, saysBuy } from '../../../values/stock.ts';
import { PRODUCT_PARTS, STOCK_NOTES } from '../../lexicon/product-page.ts';
import type { MarkupTree } from '../../page/markup-tree.ts';
import { spellOut } from '../../page/naming.ts';
import { type PageNode, type Piece, positionOf } from '../../page/tree.ts';

/** Words, a picture or a button that tell whether something can be bought. */
export interface Cue {
  says: Availability | 'buy' | 'disabled' | 'withheld';
  text: string;
  node: PageNode;
  /** Among the pieces that were searched. */
  position: number;
}

const LONGEST = { cue: 90, button: 40, picture: 30 };
/** A picture or a button may follow the last words by this many nodes. */
const AFTER_TEXT = 10;
const PICTURE_FILE = /\/([a-z_-]{3,30})\d?\.(?:gif|png|svg|jpe?g|webp)(?:\?|$)/i;

function parseCue(text: string): Cue['says'] | undefined {
  const isNotice = text.length > LONGEST.cue;
  const opening = isNotice ? text.slice(0, LONGEST.cue).split(/[.!]/, 1)[0]! : text;
  const stock = parseStock(opening);
  if (!stock) {
    if (text.length > LONGEST.button) return undefined;
    if (saysBuy(text)) return 'buy';
    return text.includes(' ') && STOCK_NOTES.has(text, 'withheld') ? 'withheld' : undefined;
  }
  const notes = STOCK_NOTES.conceptsIn(opening);
  const isStatement =
    !opening.includes('?') && !notes.has('unrelated') && !(stock === 'in_stock' && notes.has('later'));
  return isStatement && (!isNotice || notes.has('thisProduct')) ? stock : undefined;
}

export function isDisabled(node: PageNode): boolean {
  const button = node.control ?? node.link ?? node;
  // Utility classes such as `disabled:opacity-50` only say how it would look.
  const isNamedSo = button.classes.some((name) => /(?:^|[-_])disabled$/.test(name));
  return (
    isNamedSo || button.attribute('disabled') !== undefined || button.attribute('aria-disabled') === 'true'
  );
}

function readCue(text: string, node: PageNode, position: number): Cue | undefined {
  const says = node.tree.cached(parseCue, text);
  return says && { says: says === 'buy' && isDisabled(node) ? 'disabled' : says, text, node, position };
}

/** What a small picture says in place of words: its description, or else a file name such as `btn_soldout.gif`. */
function readPicture({ document }: MarkupTree, index: number): string | undefined {
  const described = (document.attributeAt(index, 'alt') || document.attributeAt(index, 'title'))?.trim();
  if (described) return described.length <= LONGEST.picture ? described : undefined;
  const file = PICTURE_FILE.exec(document.attributeAt(index, 'src')?.slice(-60) ?? '')?.[1] ?? '';
  // "image_unavailable" stands in for a missing photograph.
  if (!/stock|sold/i.test(file)) return undefined;
  const name = spellOut(file)
    .split(' ')
    .filter((word) => PRODUCT_PARTS.find(word, 'markup').length === 0)
    .join(' ');
  return parseDataStock(name)?.replaceAll('_', ' ');
}

/** A button for buying may show an icon, or words such as "Choose a size"; its names still tell what it is. */
function readButton(button: PageNode): string | undefined {
  const isSilent = (): boolean => button.pieces.every(({ text }) => !button.tree.cached(parseCue, text));
  return button.namedAs(PRODUCT_PARTS).has('buy') && isSilent() ? 'add to cart' : undefined;
}

/** The cues on all buttons, and in the other words and the pictures at the positions that are wanted. */
export function findCues(pieces: Piece[], wanted: ArrayLike<number>): Cue[] {
  const tree = pieces[0]?.node.tree as MarkupTree | undefined;
  if (!tree) return [];
  const cues: (Cue | undefined)[] = [];
  for (const [position, { text, node, index }] of pieces.entries()) {
    const isButton = node.control?.tag === 'button' || node.tag === 'input';
    if (text.length > 2 && (isButton || wanted[position])) cues.push(readCue(text, node, position));
    const end = wanted[position]
      ? (pieces[position + 1]?.index ?? Math.min(tree.root.end, index + AFTER_TEXT))
      : 0;
    for (let at = index + 1; at < end; at++) {
      const tag = tree.document.tagAt(at);
      const sign = tag === 'img' ? readPicture(tree, at) : tag === 'button' && readButton(tree.nodeAt(at));
      if (sign) cues.push(readCue(sign, tree.nodeAt(at), positionOf(pieces, at)));
    }
  }
  return cues.filter((cue) => cue !== undefined);
}
