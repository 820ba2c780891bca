import { parseStock, saysBuy, stockOfData } from '../../../values/stock.ts';
import type { Availability } from '../../../reader/kinds.ts';
import { meaningOf } from '../labels.ts';
import type { Cell, Item } from '../listing.ts';

const LONGEST_STATEMENT = 70;
const YES = /^(?:true|yes|y|ja|oui|s[ií]|sim|x|✓|✔)$/i;
const NO = /^(?:false|no|n|nein|non|n[aã]o|nee|✗|✘)$/i;
const ASKS_IF_SOLD_OUT = /\b(?:sold ?out|out of stock|unavailable)\b/;
/** Counts and flags under these keys are about something else than what can be bought now. */
const NOT_A_LEVEL = /\b(?:track\w*|manage\w*|min|max|low|show|display|id|date|store|pickup|delivery)\b/;

/** Under a header such as "Stock", a count or a yes says it too. */
function stockOfColumn({ text, label }: Cell): Availability | undefined {
  if (NOT_A_LEVEL.test(label)) return undefined;
  const count = /^[>+]? ?(\d+)\+?$/.exec(text)?.[1];
  const isYes = count === undefined ? YES.test(text) : Number(count) > 0;
  if (count === undefined && !isYes && !NO.test(text)) return stockOfData(text);
  return isYes === ASKS_IF_SOLD_OUT.test(label) ? 'out_of_stock' : 'in_stock';
}

/** Makes a function that tells whether an item can be bought. Lists repeat their words, so each is read once. */
export function stockReader(
  chosenSlot: string | undefined,
): (item: Item, name: string) => Availability | null {
  const statements = new Map<string, Availability | 'buy' | undefined>();

  function statementIn(text: string): Availability | 'buy' | undefined {
    if (text.length > LONGEST_STATEMENT || !/\p{L}{2}/u.test(text)) return undefined;
    if (!statements.has(text)) statements.set(text, parseStock(text) ?? (saysBuy(text) ? 'buy' : undefined));
    return statements.get(text);
  }

  return (item, name) => {
    const isStockColumn = (cell: Cell): boolean =>
      chosenSlot === undefined
        ? cell.isColumn && meaningOf(cell.label) === 'stock'
        : cell.slot === chosenSlot;
    const stated = item.cells.filter(isStockColumn).map(stockOfColumn).find(Boolean);
    if (stated || chosenSlot !== undefined) return stated ?? null;

    const said = item.cells.filter(({ text }) => !text.includes(name)).map(({ text }) => statementIn(text));
    if (/\b(?:out ?of ?stock|sold ?out)\b/.test(item.label ?? '')) return 'out_of_stock';
    const stock = said.find((statement) => statement !== undefined && statement !== 'buy');
    return stock ?? (said.includes('buy') || /\bin ?stock\b/.test(item.label ?? '') ? 'in_stock' : null);
  };
}
