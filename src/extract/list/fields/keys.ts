import type { Offer } from '../../../reader/kinds.ts';
import { fold } from '../../../text/tidy.ts';
import { meaningOf } from '../labels.ts';
import { addressOf, lastingAddress } from '../links.ts';
import { type Cell, cellIn, type Item } from '../listing.ts';
import type { ListFields } from '../recipe.ts';
import { commonest } from '../../../reader/statistics.ts';
import { twinKey } from './twins.ts';

/** Links to these are things to do with an item, and not the item. */
const ACTION_LINK = /(?:add[-_]?to|cart|basket|wish_?list|compare|login|quick[-_]?view)(?![a-z])/i;
/** A way to tell items apart must do so for this share of the items that have names of their own. */
const LEAST_DISTINCT = 0.8;

/** The address of the item's own page: its name's link, or else the one that it repeats most. */
export function linkOf(item: Item, title: Cell | undefined, base: string): URL | undefined {
  const named = addressOf(title?.link, base);
  if (named) return named;
  const links = item.links.filter(
    (link) => !/^\s*(?:#$|javascript:|mailto:|tel:)/i.test(link) && !ACTION_LINK.test(link),
  );
  return addressOf(commonest(links), base);
}

/** An article number that a header or a key names as one. */
function codeOf(item: Item): string | undefined {
  const codes = item.cells.filter(
    ({ isColumn, label }) => isColumn && ['code', 'gtin', 'mpn'].includes(meaningOf(label) ?? ''),
  );
  // The choice must not depend on the order of the columns. The shortest label is the record's own `id`.
  const [first] = codes.toSorted(
    (one, other) => one.label.length - other.label.length || (one.label < other.label ? -1 : 1),
  );
  return first?.text;
}

/** Links outlast redesigns best, then article numbers. Names are the last resort, because shops edit them. */
export function chooseKeySource(items: Item[], nameSlots: string[], base: string): ListFields['keyFrom'] {
  const distinct = (values: (string | undefined)[]): number => new Set(values.filter(Boolean)).size;
  const enough = LEAST_DISTINCT * distinct(items.map((item) => cellIn(item, nameSlots)?.text));
  const links = items
    .map((item) => linkOf(item, cellIn(item, nameSlots), base))
    .map((link) => link && lastingAddress(link));
  const codes = items.map(codeOf);
  const isRowNumber = codes.every((code, position) => Number(code) === position + 1);
  const codeCount = isRowNumber ? 0 : distinct(codes);
  const linkCount = distinct(links);
  const areLinksShared = linkCount < LEAST_DISTINCT * links.filter(Boolean).length;
  if (linkCount >= enough / 2 && !areLinksShared) return 'link';
  return codeCount >= enough ? 'code' : 'name';
}

/** An offer's key before clashes are settled. */
export function keyOf(offer: Offer, item: Item, link: URL | undefined, fields: ListFields): string {
  if (fields.name.length === 0)
    return `seller:${fold(offer.seller ?? '')}${offer.condition && offer.condition !== 'new' ? ` (${offer.condition})` : ''}`;
  const address = fields.keyFrom === 'link' && link ? lastingAddress(link) : undefined;
  const code = fields.keyFrom === 'code' ? codeOf(item) : undefined;
  if (address) return `link:${address}`;
  // Spreadsheets drop and add leading zeros.
  return code ? `code:${fold(code).replace(/^0+(?=\d+$)/, '')}` : `name:${fold(offer.name ?? '')}`;
}

/**
 * Makes the keys unique. An offer that is shown twice is kept once. Offers that share a key are told
 * apart by name, then by seller, and last by the order of their prices, none of which reordering changes.
 */
export function withUniqueKeys<Entry extends { offer: Offer }>(entries: Entry[]): Entry[] {
  const dropped = new Set<Offer>();
  for (const [key, sharing] of Map.groupBy(entries, ({ offer }) => offer.key)) {
    if (sharing.length === 1) continue;
    const offers = sharing.map(({ offer }) => offer);
    const varying = (['name', 'seller'] as const).filter(
      (field) => new Set(offers.map((offer) => offer[field])).size > 1,
    );
    const byDetails = Map.groupBy(offers, (offer) =>
      [key, ...varying.map((field) => fold(offer[field] ?? ''))].join(' | '),
    );
    for (const [detailed, alike] of byDetails) {
      const ranked = alike.toSorted(
        (one, other) => Number(one.amount ?? Number.MAX_VALUE) - Number(other.amount ?? Number.MAX_VALUE),
      );
      let rank = 0;
      for (const [position, offer] of ranked.entries()) {
        const isRepeat =
          position > 0 && (offer.amount === null || offer.amount === ranked[position - 1]?.amount);
        if (isRepeat) dropped.add(offer);
        else rank += 1;
        offer.key = twinKey(detailed, rank);
      }
    }
  }
  return entries.filter(({ offer }) => !dropped.has(offer));
}
