import type { Document } from '../../../markup/index.ts';
import { parseStock, stockOfData } from '../../../values/stock.ts';
import { spellOut } from '../../structure/naming.ts';
import type { Passage, Piece } from './passage.ts';

/** A longer description is of the product, whose name may have any words in it. */
const LONGEST_SIGN = 30;
const SIGN_FILE = /^([a-z_-]{3,30})\d?\.(?:gif|png|svg|jpe?g|webp)(?:\?|$)/i;
const KINDS_OF_SIGN = /\b(?:btn|button|ico|icon|img|badge|label|flag|status|small|big|red|green)\b/g;

/** What a small picture says in place of words: its description, or else a file name such as `btn_soldout.gif`. */
export function wordsOfPicture(document: Document, node: number): string | undefined {
  const described = (document.attributeAt(node, 'alt') || document.attributeAt(node, 'title'))?.trim();
  if (described) return described.length <= LONGEST_SIGN ? described : undefined;
  const source = document.attributeAt(node, 'src') ?? '';
  const file = SIGN_FILE.exec(source.slice(source.lastIndexOf('/') + 1))?.[1];
  const name = file && spellOut(file).replace(KINDS_OF_SIGN, '').trim();
  // "image_unavailable" and "not-available" stand in for a missing photograph.
  if (!name || /availab/.test(name)) return undefined;
  return parseStock(name) ? name : stockOfData(name)?.replaceAll('_', ' ');
}

/** The words of the pictures among a passage's text, and just after it. They are no part of that text. */
export function picturePieces({ document, pieces }: Passage): Piece[] {
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (!first || !last) return [];
  const found: Piece[] = [];
  const end = document.endAt(document.parentAt(last.element));
  for (let node = first.node; node < end; node++) {
    const text = document.tagAt(node) === 'img' && wordsOfPicture(document, node);
    if (text) found.push({ node, element: node, text, start: 0 });
  }
  return found;
}
