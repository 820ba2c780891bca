import type { Element } from '../../../markup/index.ts';
import { tables } from '../../../table/index.ts';
import { readPassage } from '../../price/shown/passage.ts';
import { sightingsIn } from '../../price/shown/sightings.ts';
import { parentElement } from '../../structure/ancestors.ts';
import { enclosingFurniture } from '../../structure/furniture.ts';
import { repeatedRuns } from '../../structure/runs.ts';
import type { MarkupSource } from '../recipe.ts';
import { commonest, median } from '../../../reader/statistics.ts';
import { tally } from '../tally.ts';
import type { Reader } from './reader.ts';
import { stepsTo } from './steps.ts';
import { hasPriceColumn, hasPriceRow } from './table.ts';

/** A place where a list may be, and about how many items it has. */
export interface Lead<Source> {
  source: Source;
  count: number;
  isHidden?: boolean;
  /** It ends before the page's main heading, as menus and columns of favourites do. */
  isBeforeHeading?: boolean;
}

/** A run of elements with more nodes than this is a run of sections. */
const LARGEST_ITEM = 2500;
const LEAST_WITH_SIBLINGS = 0.5;
const MOST_LEADING = 3;
const GAPS_MEASURED = 20;
const FEWEST_LINES = 3;

function sourceOf(elements: Element[]): MarkupSource {
  const parent = elements[0] && parentElement(elements[0]);
  const furniture = parent && enclosingFurniture(parent);
  return { in: 'markup', steps: stepsTo(elements), ...(furniture && { furniture }) };
}

/** How many elements without a price stand before each item; for cells of a table, how many rows. */
function gapBefore(items: Element[]): number {
  const first = items.slice(0, GAPS_MEASURED);
  const units = new Set(first.map((item) => (item.tag === 'td' ? item.parentElement : item)));
  const gaps = [...units].map((unit) => {
    let gap = 0;
    for (
      let at = unit?.previousElementSibling;
      at && !units.has(at) && gap <= MOST_LEADING;
      at = at.previousElementSibling
    )
      gap += 1;
    return gap;
  });
  return commonest(gaps.reverse()) ?? 0;
}

/** The runs that hold the anchors, which are in page order. */
export function runLeads(anchors: Element[], { content, looks }: Reader): Lead<MarkupSource>[] {
  const heading = content.document.nthTag('h1', 0)?.index ?? 0;
  return repeatedRuns(anchors).flatMap(({ items }) => {
    if (median(items.map(({ index, endIndex }) => endIndex - index)) > LARGEST_ITEM) return [];
    // Prices that seldom share a parent are parts of items, not items.
    const families = [...Map.groupBy(items, ({ parent }) => parent).values()];
    const withSiblings = 1 - families.filter(({ length }) => length === 1).length / items.length;
    if (withSiblings < LEAST_WITH_SIBLINGS) return [];
    const lead = {
      source: sourceOf(items),
      count: items.length * withSiblings ** 2,
      isHidden: items.every(looks.isHidden),
      isBeforeHeading: items.every(({ endIndex }) => endIndex <= heading),
    };
    const leading = gapBefore(items);
    if (leading === 0 || leading > MOST_LEADING) return [lead];
    return [lead, { ...lead, source: { ...lead.source, leading } }];
  });
}

/** Elements that hold many prices, each on a line of its own. */
function lineLeads(anchors: Element[]): Lead<MarkupSource>[] {
  const holders = anchors.flatMap((anchor) =>
    /^(?:b|strong|span|font|i|em)$/.test(anchor.tag) ? [anchor, parentElement(anchor)] : anchor,
  );
  return tally(holders).flatMap(([holder, count]) => {
    if (!holder || count < FEWEST_LINES) return [];
    const hasLines =
      holder.tag === 'pre' ||
      holder.childElements.filter(({ tag }) => tag === 'br').length >= FEWEST_LINES - 1;
    return hasLines ? [{ source: { ...sourceOf([holder]), byLine: true }, count }] : [];
  });
}

function tableLeads({ content }: Reader): Lead<MarkupSource>[] {
  return tables(content.document).flatMap((table): Lead<MarkupSource>[] => {
    if (table.element.selectFirst('table')) return [];
    if (hasPriceColumn(table)) {
      const rows = table.dataRows.flatMap((row) => table.rowElement(row) ?? []);
      return rows.length > 0 ? [{ source: sourceOf(rows), count: rows.length }] : [];
    }
    return hasPriceRow(table)
      ? [{ source: { ...sourceOf([table.element]), byColumn: true }, count: table.columnCount - 1 }]
      : [];
  });
}

/** The runs of like elements that a given one stands in, whether or not they show money. */
export function leadsAround(element: Element, reader: Reader): Lead<MarkupSource>[] {
  const likes = reader.content.document
    .byTag(element.tag)
    .filter((each) => each.classes[0] === element.classes[0]);
  return runLeads(likes, reader);
}

/** Every place in an HTML page where prices repeat. */
export function markupLeads(reader: Reader): Lead<MarkupSource>[] {
  const sightings = sightingsIn(readPassage(reader.content.document), reader.money, new Set());
  const anchors = sightings.map(({ element }) => element);
  return [...runLeads(anchors, reader), ...tableLeads(reader), ...lineLeads(anchors)];
}
