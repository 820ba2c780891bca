import { type Availability, parseDataStock, parseStock, saysBuy } from '../../values/stock.ts';
import { LIST_WORDS } from '../lexicon/lists.ts';
import { spellOut } from '../page/naming.ts';
import { isShown } from '../page/text.ts';
import type { HeadedValue } from './headed-values.ts';
import type { ListItem } from './items.ts';

const LONGEST_STATEMENT = 70;
const ONLY_AN_AMOUNT = /^[ -@£€]*$/;
const TICKS = new Map([
  ['✓', true],
  ['✔', true],
  ['✗', false],
  ['✘', false],
]);

function parseStatement(text: string): Availability | 'buy' | undefined {
  return parseStock(text) ?? (saysBuy(text) ? 'buy' : undefined);
}

function parseStockClass(name: string): 'soldOut' | 'inStock' | undefined {
  const said = LIST_WORDS.conceptsIn(spellOut(name), 'markup');
  return said.has('soldOut') ? 'soldOut' : said.has('inStock') ? 'inStock' : undefined;
}

/** Under a header such as "Stock", a count or a yes says it too. */
export function parseStockValue({
  text,
  header,
}: Pick<HeadedValue, 'text' | 'header'>): Availability | undefined {
  const asked = LIST_WORDS.conceptsIn(header, 'markup');
  if (asked.has('notStockLevel') || text.length > LONGEST_STATEMENT) return undefined;
  const count = /^[>+]? ?(\d+)\+?$/.exec(text)?.[1];
  const said = LIST_WORDS.conceptsIn(text);
  const isYes =
    count === undefined
      ? (TICKS.get(text) ?? (said.has('yes') || (said.has('no') ? false : undefined)))
      : Number(count) > 0;
  if (isYes === undefined) return parseDataStock(text);
  return isYes === asked.has('soldOut') ? 'out_of_stock' : 'in_stock';
}

/** Whether an item can be bought, by its column for that, else by its words, its button or its classes. */
export function readStock(
  { node, pieces }: ListItem,
  values: HeadedValue[],
  name: string,
): Availability | null {
  for (const value of values) {
    const stated = value.field === 'stock' && parseStockValue(value);
    if (stated) return stated;
  }
  const named = new Set(node.classes.flatMap((name) => node.tree.cached(parseStockClass, name) ?? []));
  if (named.has('soldOut')) return 'out_of_stock';
  let canBuy = named.has('inStock');
  for (const piece of pieces) {
    const { text } = piece;
    if (
      text.length < 2 ||
      text.length > LONGEST_STATEMENT ||
      text.includes(name) ||
      ONLY_AN_AMOUNT.test(text)
    )
      continue;
    const said = node.tree.cached(parseStatement, text);
    if (!said || !isShown(piece.node, node)) continue;
    if (said !== 'buy') return said;
    canBuy = true;
  }
  return canBuy ? 'in_stock' : null;
}
