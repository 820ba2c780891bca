import type { Element } from '../../../markup/index.ts';
import { parentElement } from '../../structure/ancestors.ts';
import { enclosingFurniture, furnitureOf } from '../../structure/furniture.ts';
import { namingOf } from '../../structure/naming.ts';
import { linesOf, locate, type Run } from '../../text/lines.ts';
import { looksLikeMoney } from '../fields/price.ts';
import type { Item, Listing } from '../listing.ts';
import type { MarkupSource } from '../recipe.ts';
import { median } from '../../../reader/statistics.ts';
import { spread } from '../tally.ts';
import { itemOfParts } from './element-item.ts';
import type { Reader } from './reader.ts';
import { settleSeparators } from './separators.ts';
import { cellsPerItem, splitRow } from './side-by-side.ts';
import type { Part } from './slots.ts';
import { followSteps } from './steps.ts';
import { readColumns, readRows } from './table.ts';
import { addValue, emptyItem, headingOf } from './value.ts';

/** An element that is this many times the usual size, and shows more amounts than one item does, is a shelf. */
const SHELF_SIZE = 2.5;
const MOST_OWN_AMOUNTS = 5;
const WIDEST_GRID = 20;

function sizeOf({ index, endIndex }: Element): number {
  return endIndex - index;
}

/** Search pages put shelves of other products among their results. */
function isShelf({ prices }: Item, relativeSize: number): boolean {
  return relativeSize > SHELF_SIZE && new Set(prices.map(({ amount }) => amount)).size > MOST_OWN_AMOUNTS;
}

/** The elements that a source leads to, without adverts and without their likes in other parts of the page. */
function elementsOf({ content }: Reader, source: MarkupSource): Element[] {
  return followSteps(content.document, source.steps).filter((element) => {
    const parent = parentElement(element);
    return (parent && enclosingFurniture(parent)) === source.furniture && furnitureOf(element) !== 'advert';
  });
}

/** Raised cents would run into the whole number before them. */
function withCentsApart({ text, node }: Run): string {
  return /^\d\d$/.test(text) && node.parentElement?.tag === 'sup' ? `,${text}` : text;
}

function itemsOfLines(element: Element, { money }: Reader): Item[] {
  const heading = headingOf('line', '', money);
  const lines =
    element.tag === 'pre'
      ? element.textContent
          .split('\n')
          .map((text) => ({ text: text.trim(), link: undefined, span: undefined }))
      : [...linesOf(element)].map((line) => {
          const link = parentElement(line.runs[0].node)?.closest('a')?.attribute('href');
          return { text: line.runs.map(withCentsApart).join(''), link, span: locate(line).span };
        });
  return lines.flatMap(({ text, link, span }) => {
    const item = { ...emptyItem(), links: link ? [link] : [] };
    addValue(item, text, heading, money, { span });
    const isOneItem = item.prices.length <= MOST_OWN_AMOUNTS;
    return isOneItem && item.prices.some(({ currency }) => currency) ? [item] : [];
  });
}

/** The elements before a priced one, nearest first. Before a cell of a table come the cells above it. */
function elementsBefore(element: Element, count: number): Element[] {
  const row = element.tag === 'td' ? element.parentElement : undefined;
  const before: Element[] = [];
  for (
    let at = (row ?? element).previousElementSibling;
    at && before.length < count;
    at = at.previousElementSibling
  )
    before.push(at);
  if (!row) return before;
  const column = firstCells(row).indexOf(element);
  return before.flatMap((above) => firstCells(above)[column] ?? []);
}

function firstCells(row: Element): Element[] {
  const cells: Element[] = [];
  for (let node = row.firstChild; node && cells.length < WIDEST_GRID; node = node.nextSibling) {
    if (node.type === 'element') cells.push(node);
  }
  return cells;
}

function withLeading(element: Element, item: Item, count: number, reader: Reader): Item[] {
  if (item.prices.length === 0) return [];
  const parts = elementsBefore(element, count).map((leading, distance): Part => ({
    element: leading,
    heading: headingOf(`before ${distance + 1}`, '', reader.money),
  }));
  const leading = itemOfParts(parts.reverse(), reader);
  return [
    {
      ...item,
      cells: [...leading.cells, ...item.cells],
      links: [...leading.links, ...item.links],
      captions: [...leading.captions, ...item.captions],
      image: leading.image ?? item.image,
    },
  ];
}

/** Where a list's container has no name, a menu may stand just as deep. It shows no prices. */
function withoutMenus<Found extends { element: Element; item: Item }>(
  found: Found[],
  { steps }: MarkupSource,
): Found[] {
  if (steps.slice(-3).some((step) => /[.#]/.test(step))) return found;
  const priced = new Set(
    found.filter(({ item }) => item.prices.some(looksLikeMoney)).map(({ element }) => element.parent),
  );
  return priced.size === 0 ? found : found.filter(({ element }) => priced.has(element.parent));
}

/** The items that a source leads to; for a quick look, at most `most` of them. */
export function markupListing(reader: Reader, source: MarkupSource, most: number = Infinity): Listing {
  const all = elementsOf(reader, source);
  // Where names and prices take turns among like elements, an even spread may step over every price.
  const elements = source.leading ? all.slice(0, most * (source.leading + 1)) : spread(all, most);
  if (source.byLine) return { source, items: elements.flatMap((element) => itemsOfLines(element, reader)) };
  if (source.byColumn) {
    const columns = elements.flatMap((element) => readColumns(element, reader));
    return { source, items: columns.map((parts) => itemOfParts(parts, reader)) };
  }

  const rows = source.steps.at(-1) === 'tr' ? readRows(elements, reader) : undefined;
  const width = rows && cellsPerItem([...rows.partsByRow.values()]);
  if (width) {
    const items = [...rows.partsByRow.values()].flatMap((row) => splitRow(row, width));
    return {
      source,
      items: items.map((parts) => itemOfParts(parts, reader)),
      columns: rows.columns?.slice(0, width),
    };
  }
  const usualSize = median(elements.map(sizeOf));
  const found = elements.flatMap((element) => {
    const parts = rows ? rows.partsByRow.get(element) : [{ element }];
    const item =
      parts && (reader.items.get(element) ?? { ...itemOfParts(parts, reader), label: namingOf(element) });
    if (item) reader.items.set(element, item);
    return item && !isShelf(item, sizeOf(element) / usualSize) ? [{ element, item }] : [];
  });
  const items = withoutMenus(found, source).flatMap(({ element, item }) =>
    source.leading ? withLeading(element, item, source.leading, reader) : [item],
  );
  if (rows) settleSeparators(items);
  return { source, items, columns: rows?.columns };
}
