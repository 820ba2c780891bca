import type { Element } from '../../../markup/index.ts';
import { parseStock, saysBuy, type Stock } from '../../../values/stock.ts';
import { holderOf, type Passage, type Piece, positionOfNode, spanOf } from './passage.ts';
import { signsIn } from './signs.ts';

/** Words that tell whether something can be bought: a stock state, or a button. */
export interface Cue {
  says: Stock | 'buy' | 'buy-disabled';
  position: number;
  element: Element;
  /** It is labelled as the product's stock state, or is all that a disabled button says. */
  isEmphatic: boolean;
  /** It says how many are in stock. */
  isCounted?: boolean;
}

const LONGEST_CUE = 90;
const LONGEST_BUTTON = 40;
const LARGEST_ROW = 80;
const DISABLED = '[disabled], [aria-disabled=true], .disabled, button[class*=-disabled], a[class*=-disabled]';
/** A template that no script has filled in holds the words for every state. */
const UNFILLED = '[v-if], [v-else], [v-else-if], [v-show], [v-cloak], [x-cloak], [ng-cloak]';
/** Questions, conditions and legends mention stock without stating it. */
const NOT_A_STATEMENT =
  /\?|^(?:is|if|when|falls|wenn|si|se)\b|\b(?:image|video|bild|photo|translation|reviews?|drops?)\b/i;
/** Words about one branch, one way of delivery or one variant leave the product on sale. */
const PARTIAL =
  /pick[ -]?up|collect|in[ -]stores?|\b(?:stock|available) at (?!th|present)|\byour (?:store|area|region)|gift|financ|\b(?:sizes?|colou?rs?)\b|filiale|markt|abhol|magasin|retrait|tienda|negozio|\bloja|winkel\b|butik/i;
/** So do "Express shipping unavailable" and "Almost sold out". */
const QUALIFIED = /deliver|shipping|paypal|payment|\b(?:almost|nearly|fast|bald|presque|casi|quasi|bijna)\b/i;
/** "M - sold out", "42 (out of stock)". */
const OPTION_AND_STATE = /^\S{1,8} (?:[-–] |\()/;
const COUNT = /^(?:only )?[1-9]\d{0,3}\+? \p{L}/iu;
const STOCK_LABEL =
  /^(?:availability|stock(?: status| level)?|status|verfügbarkeit|lagerbestand|lieferstatus|voorraad|lagerstatus|estoque|disponibi\S+|dostępność|dostupnost|beschikbaarheid|наличие) ?(?::|$)/i;
/** The opening sentence of a longer notice. */
const ABOUT_THIS_PRODUCT =
  /^[^.!]{0,25}\b(?:th(?:is|e) (?:item|product)|dieser artikel|dieses produkt|cet article|ce produit|este produc?to|questo prodotto|dit product)\b[^.!]{0,60}(?=[.!])/i;

function wordsOf({ text }: Piece): string | undefined {
  return text.length > LONGEST_CUE ? ABOUT_THIS_PRODUCT.exec(text)?.[0] : text;
}

function meaningOf(text: string): Stock | 'buy' | undefined {
  const stock = parseStock(text);
  if (stock === 'in_stock' && /\b(?:if|when|back)\b/i.test(text)) return undefined;
  if (stock === 'out_of_stock' && (PARTIAL.test(text) || QUALIFIED.test(text))) return undefined;
  if (stock) return NOT_A_STATEMENT.test(text) ? undefined : stock;
  return text.length <= LONGEST_BUTTON && saysBuy(text) ? 'buy' : undefined;
}

/** Whether the words before a cue make it one about a size, a seller or a way of delivery. */
function isAboutOneOfSeveral(passage: Passage, label: Piece, piece: Piece, element: Element): boolean {
  const row = element.closest('tr, li, label');
  if (row && row.index < label.node && row.endIndex - row.index <= LARGEST_ROW && !row.selectFirst('h1')) {
    const hasLikes = [row.previousElementSibling, row.nextElementSibling].some(
      (each) => each?.tag === row.tag,
    );
    if (hasLikes && !/\p{Sc}/u.test(label.text)) return true;
  }
  if (row?.tag !== 'tr' && row && OPTION_AND_STATE.test(piece.text)) return true;
  const block = spanOf(passage, holderOf(passage.document, label, piece));
  return block.start === label.start && block.end - block.start <= LONGEST_CUE && PARTIAL.test(label.text);
}

function cueAt(passage: Passage, piece: Piece, position: number): Cue | undefined {
  const words = wordsOf(piece);
  const says = words && meaningOf(words);
  const element = says && passage.document.nodeAt(piece.element);
  if (!says || !element || element.type !== 'element') return undefined;
  if (says !== 'buy' && element.closest(UNFILLED)) return undefined;
  const control = element.closest(DISABLED);
  if (says === 'buy') return { says: control ? 'buy-disabled' : 'buy', position, element, isEmphatic: false };

  const label = passage.pieces[position - 1];
  const isLabelled = STOCK_LABEL.test(words) || STOCK_LABEL.test(label?.text ?? '');
  const mayBePartial = says === 'out_of_stock' && label && !isLabelled;
  if (mayBePartial && isAboutOneOfSeveral(passage, label, piece, element)) return undefined;
  const isButton =
    control?.tag === 'input' || (control?.tag === 'button' && control.textContent.trim() === words);
  const isCounted = says === 'in_stock' && COUNT.test(words);
  return { says, position, element, isEmphatic: isLabelled || isButton, isCounted };
}

/** The cues in a passage's words and signs, in order. */
export function cuesIn(passage: Passage): Cue[] {
  const written = passage.pieces.flatMap((piece, position) => cueAt(passage, piece, position) ?? []);
  const signed = signsIn(passage).flatMap(
    (piece) => cueAt(passage, piece, positionOfNode(passage, piece.node)) ?? [],
  );
  return [...written, ...signed].sort((one, other) => one.position - other.position);
}
