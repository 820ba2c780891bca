import type { Document, Element } from '../../../markup/index.ts';
import { parseStock, saysBuy, stockOfData } from '../../../values/stock.ts';
import { namingOf } from '../../structure/naming.ts';
import { spellOut } from '../../../reader/page/naming.ts';
import type { Passage, Piece } from './passage.ts';

/** A longer description is of the product, whose name may have any words in it. */
const LONGEST_SIGN = 30;
/** A sign may follow the last words by this many nodes. */
const AFTER_TEXT = 10;
const SIGN_FILE = /^([a-z_-]{3,30})\d?\.(?:gif|png|svg|jpe?g|webp)(?:\?|$)/i;
const NAMED_FOR_BUYING = /\badd ?(?:to |to|2 ?)(?:cart|basket|bag)\b/;
const KINDS_OF_SIGN = /\b(?:btn|button|ico|icon|img|badge|label|flag|status|small|big|red|green)\b/g;

/** What a small picture says in place of words: its description, or else a file name such as `btn_soldout.gif`. */
function wordsOfPicture(document: Document, node: number): string | undefined {
  const described = (document.attributeAt(node, 'alt') || document.attributeAt(node, 'title'))?.trim();
  if (described) return described.length <= LONGEST_SIGN ? described : undefined;
  const source = document.attributeAt(node, 'src') ?? '';
  const file = SIGN_FILE.exec(source.slice(source.lastIndexOf('/') + 1))?.[1];
  const name = file && spellOut(file).replace(KINDS_OF_SIGN, '').trim();
  // "image_unavailable" and "not-available" stand in for a missing photograph.
  if (!name || /availab/.test(name)) return undefined;
  return parseStock(name) ? name : stockOfData(name)?.replaceAll('_', ' ');
}

/** A button for buying may show an icon, or words such as "Choose a size"; its names still tell what it is. */
function wordsOfButton(button: Element): string | undefined {
  if (!NAMED_FOR_BUYING.test(namingOf(button))) return undefined;
  const text = button.textContent;
  return saysBuy(text) || parseStock(text) ? undefined : 'add to cart';
}

function wordsOfSign(document: Document, node: number): string | undefined {
  const tag = document.tagAt(node);
  if (tag === 'img') return wordsOfPicture(document, node);
  return tag === 'button' ? wordsOfButton(document.nodeAt(node) as Element) : undefined;
}

/** What the pictures and buttons among a passage's text stand for. These words are no part of that text. */
export function signsIn({ document, pieces }: Passage): Piece[] {
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (!first || !last) return [];
  const found: Piece[] = [];
  const end = Math.min(document.nodeCount, last.node + AFTER_TEXT);
  for (let node = first.node; node < end; node++) {
    const text = wordsOfSign(document, node);
    if (text) found.push({ node, element: node, text, start: 0 });
  }
  return found;
}
