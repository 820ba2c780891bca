import type { Element } from '../../../markup/index.ts';
import { parseStock, saysBuy, type Stock } from '../../../values/stock.ts';
import type { Passage } from './passage.ts';

/** Words that tell whether something can be bought: a stock state, or a button. */
export interface Cue {
  says: Stock | 'buy' | 'buy-disabled';
  position: number;
  element: Element;
}

const LONGEST_CUE = 90;
const LONGEST_BUTTON = 40;
/** Questions, conditions and legends mention stock without stating it. */
const NOT_A_STATEMENT =
  /\?|^(?:if|when|falls|wenn|si|se)\b|\b(?:image|video|bild|photo|translation|reviews?|drops?)\b/i;
/** Words about one branch, one way of delivery or one variant leave the product on sale. */
const PARTIAL =
  /pick[ -]?up|collect|in[ -]stores?|\byour (?:store|area|region)|gift|financ|\b(?:sizes?|colou?rs?)\b|filiale|markt|abhol|magasin|retrait|tienda|negozio|\bloja|winkel\b|butik/i;

function cueOf(text: string, element: () => Element | undefined): Cue['says'] | undefined {
  if (text.length > LONGEST_CUE || text.length < 2) return undefined;
  const stock = parseStock(text);
  if (stock === 'in_stock' && /\b(?:if|when|back)\b/i.test(text)) return undefined;
  if (stock === 'out_of_stock' && PARTIAL.test(text)) return undefined;
  if (stock) return NOT_A_STATEMENT.test(text) ? undefined : stock;
  if (text.length > LONGEST_BUTTON || !saysBuy(text)) return undefined;
  return element()?.closest('[disabled], [aria-disabled=true], .disabled') ? 'buy-disabled' : 'buy';
}

export function cuesIn({ document, pieces }: Passage): Cue[] {
  const cues: Cue[] = [];
  for (const [position, { text, element: index }] of pieces.entries()) {
    const shownBy = (): Element | undefined => {
      const node = document.nodeAt(index);
      return node?.type === 'element' ? node : undefined;
    };
    const says = cueOf(text, shownBy);
    const element = says && shownBy();
    if (says && element) cues.push({ says, position, element });
  }
  return cues;
}
