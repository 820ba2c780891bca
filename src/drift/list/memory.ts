import type { ListReading } from '../../extract/list/candidates.ts';
import { rememberedTitle } from '../../extract/list/findings.ts';
import type { Item, Price } from '../../extract/list/listing.ts';
import type { Entry } from '../../extract/list/offers.ts';
import type { ListNorm, RememberedItem } from '../../extract/list/recipe.ts';
import type { Reader } from '../../extract/list/sources/reader.ts';
import { enclosingFurniture } from '../../extract/structure/furniture.ts';
import { elementOf, linesOf } from '../../extract/text/lines.ts';
import type { Element } from '../../markup/index.ts';
import { median } from '../../reader/statistics.ts';
import { tally } from '../../extract/list/tally.ts';

/** An item of the last reading, found again. */
export interface Reunion {
  before: RememberedItem;
  entry: Entry;
}

/** How a reading's prices compare with the remembered ones. */
export interface Comparison {
  reunions: Reunion[];
  /** The old price is the price still, or is shown as the one before a sale. */
  confirmed: Reunion[];
  /** The old price is still shown as a plain price, and yet another amount was read. */
  displaced: Reunion[];
  /** What was read is an amount that used not to be the price. */
  promoted: Reunion[];
  /** The median of new price over old price. */
  ratio: number;
}

function reunite(entries: Entry[], { sample }: ListNorm): Reunion[] {
  const byTitle = Map.groupBy(entries, ({ title }) => rememberedTitle(title.text));
  return sample.flatMap((before) => {
    const alike = byTitle.get(before.title) ?? [];
    const entry = alike.find(({ price }) => price?.amount === before.amount) ?? alike[0];
    return entry ? [{ before, entry }] : [];
  });
}

/** Whether the page itself says that an amount is not the price. */
function isRuledOut({ isStruck, role, isRoleGuessed }: Price): boolean {
  return Boolean(isStruck) || (role !== undefined && !isRoleGuessed);
}

function isOnSale({ before, entry: { item, price } }: Reunion): boolean {
  const isFormer = (old: Price): boolean =>
    old.amount === before.amount && old.role === 'former' && !old.isRoleGuessed;
  return price !== undefined && Number(price.amount) < Number(before.amount) && item.prices.some(isFormer);
}

function isDisplaced({ before, entry: { item, price } }: Reunion): boolean {
  const old = item.prices.filter(({ amount }) => amount === before.amount);
  if (old.length === 0 || old.some(isRuledOut)) return false;
  return !price?.isCalledCurrent || Number(price.amount) > Number(before.amount);
}

export function compareWithMemory({ entries }: ListReading, normal: ListNorm): Comparison {
  const reunions = reunite(entries, normal);
  const changed = reunions.filter(({ before, entry }) => entry.price?.amount !== before.amount);
  const ratios = reunions.flatMap(({ before, entry }) =>
    entry.price ? Number(entry.price.amount) / Number(before.amount) : [],
  );
  return {
    reunions,
    confirmed: reunions.filter((reunion) => !changed.includes(reunion) || isOnSale(reunion)),
    displaced: changed.filter(isDisplaced),
    promoted: changed.filter(
      ({ before, entry }) => entry.price && before.others?.includes(entry.price.amount),
    ),
    ratio: median(ratios) || 1,
  };
}

/** The elements outside the page's furniture that show remembered titles, in page order. */
export function elementsShowing(remembered: RememberedItem[], { content, looks }: Reader): Element[] {
  const titles = new Set(remembered.map(({ title }) => title));
  const elements: Element[] = [];
  for (const { text, runs } of content.format === 'html' ? linesOf(content.document) : []) {
    const run = titles.has(rememberedTitle(text))
      ? runs[0]
      : runs.find((each) => titles.has(rememberedTitle(each.text)));
    const element = run && elementOf(run);
    if (element && !enclosingFurniture(element) && !looks.isHidden(element)) elements.push(element);
  }
  return elements;
}

/** The slot that holds the most remembered titles, and how many of them it holds. */
export function slotOfTitles(
  items: Item[],
  { sample }: ListNorm,
): { slot: string; count: number } | undefined {
  const titles = new Set(sample.map(({ title }) => title));
  const cells = items.flatMap((item) => item.cells.filter(({ text }) => titles.has(rememberedTitle(text))));
  const shown = cells.filter(({ emphasis }) => emphasis !== 'aside');
  const [best] = tally((shown.length >= cells.length / 4 ? shown : cells).map(({ slot }) => slot));
  return best && { slot: best[0], count: best[1] };
}
