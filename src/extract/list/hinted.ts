import { TidemarkError } from '../../error.ts';
import { findMoney, parseMoney } from '../../values/money.ts';
import type { FieldHint } from '../../reader/hints/hints.ts';
import { type HintMatch, requireHint, resolveHint } from '../../reader/hints/resolve.ts';
import { quoted } from '../../text/phrases.ts';
import { findCandidates, type ListReading, readAfresh } from './candidates.ts';
import type { Settled } from './fields/learn.ts';
import { learnPriceRule, priceOf } from './fields/price.ts';
import type { Cell, Item, Listing, Price } from './listing.ts';
import type { ListSource, PriceRule } from './recipe.ts';
import { dataLeads } from './sources/data.ts';
import { leadsAround } from './sources/markup-sources.ts';
import type { Reader } from './sources/reader.ts';
import { listingAt } from './sources/source.ts';

const FIELDS = ['amount', 'name', 'availability'];
const MATCHES_TRIED = 5;
const SOURCES_TRIED = 12;

/** Whether a value is the one that a hint led to, going by its keys, its place or else its text. */
function isAt(match: HintMatch, value: Cell | Price, item: Item): boolean {
  if (match.path && value.keys) {
    const path = [...(item.path?.() ?? []), ...value.keys];
    return JSON.stringify(path) === JSON.stringify(match.path);
  }
  const span =
    match.span ?? (match.element && { start: match.element.startOffset, end: match.element.endOffset });
  if (!span || !value.span) return ('text' in value ? value.text : value.written) === match.text;
  return span.start < value.span.end && value.span.start < span.end;
}

function hintedPrice({ items }: Listing, matches: HintMatch[], { money }: Reader): PriceRule | undefined {
  for (const match of matches) {
    const amount = parseMoney(match.text, money)?.amount;
    const item = items.find((each) => each.prices.some((price) => isAt(match, price, each)));
    const pointedAt = item?.prices.filter((price) => isAt(match, price, item)) ?? [];
    if (!item) continue;
    // A hint that takes in an old and a new price says where the price is, not which it is.
    const rule = learnPriceRule(items);
    const usual = priceOf(item, rule);
    const takesInSeveral = findMoney(match.text, money).length > 1;
    if (usual && pointedAt.includes(usual) && (usual.amount === amount || takesInSeveral)) return rule;
    const price = pointedAt.find((each) => each.amount === amount) ?? pointedAt[0];
    if (price)
      return { slots: [price.slot], passedOver: [], ...(price.role && { role: price.role }), pinned: true };
  }
  return undefined;
}

function hintedCell({ items }: Listing, matches: HintMatch[]): string | undefined {
  for (const match of matches) {
    for (const item of items) {
      const cells = item.cells.filter((cell) => isAt(match, cell, item));
      const cell = cells.find(({ text }) => text === match.text) ?? cells[0];
      if (cell) return cell.slot;
    }
  }
  return undefined;
}

function sourcesFor(matches: HintMatch[], reader: Reader): ListSource[] {
  if (reader.content.format === 'csv') return [{ in: 'csv' }];
  const { element, path } = matches[0] ?? {};
  const around =
    element && !path && reader.content.format === 'html'
      ? leadsAround(element, reader)
      : dataLeads(reader, false);
  const found = findCandidates(reader, true).slice(0, SOURCES_TRIED);
  return [...found, ...around.slice(0, SOURCES_TRIED)].map(({ source }) => source);
}

/** Reads the list that the user pointed into, with the fields that they pointed at. */
export function readAsHinted(reader: Reader, hints: Record<string, FieldHint>): ListReading {
  const matches = new Map<string, HintMatch[]>();
  for (const [field, hint] of Object.entries(hints)) {
    if (!FIELDS.includes(field)) {
      throw new TidemarkError(
        'invalid',
        `A list has no field ${quoted(field)}; give amount, name or availability.`,
      );
    }
    requireHint(reader.content, field, hint);
    matches.set(field, resolveHint(reader.content, hint).slice(0, MATCHES_TRIED));
  }

  for (const source of sourcesFor([...matches.values()].flat(), reader)) {
    const listing = listingAt(reader, source);
    const settled: Settled = {
      price: hintedPrice(listing, matches.get('amount') ?? [], reader),
      name: hintedCell(listing, matches.get('name') ?? []),
      availability: hintedCell(listing, matches.get('availability') ?? []),
    };
    const foundCount = Object.values(settled).filter((value) => value !== undefined).length;
    const reading = foundCount === matches.size ? readAfresh(listing, reader, settled) : undefined;
    if (reading) return reading;
  }
  const [first] = [...matches.values()].flat();
  throw new TidemarkError(
    'invalid',
    `${quoted(first?.text ?? '')} is not in a list of items that have names and prices.`,
  );
}
