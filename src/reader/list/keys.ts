import { fold } from '../../text/tidy.ts';
import type { Offer } from '../kinds.ts';
import type { HeadedValue } from './headed-values.ts';
import { lastingAddress } from './links.ts';
import type { ListFields } from './recipe.ts';
import { twinKey } from './twins.ts';

/** What an item's key can be made from. */
export interface KeySources {
  offer: Offer;
  link: URL | undefined;
  values: HeadedValue[];
}

/** Links or codes make the keys only if they tell apart this share of the items that have names of their own. */
const LEAST_DISTINCT = 0.8;

/** An article number that a header or a key names as one. */
function findCode(values: HeadedValue[]): string | undefined {
  const codes = values.filter(({ field }) => field === 'code' || field === 'gtin' || field === 'mpn');
  // The choice must not depend on the order of the columns. The shortest header is the record's own `id`.
  return codes.sort(
    (one, other) => one.header.length - other.header.length || (one.header < other.header ? -1 : 1),
  )[0]?.text;
}

function countDistinct(values: (string | null | undefined)[]): number {
  return new Set(values.filter(Boolean)).size;
}

/** Links outlast redesigns best, then article numbers. Names are the last resort, because shops edit them. */
export function chooseKeySource(items: KeySources[]): ListFields['keyFrom'] {
  const enough = LEAST_DISTINCT * countDistinct(items.map(({ offer }) => offer.name));
  const links = items.map(({ link }) => link && lastingAddress(link));
  const linkCount = countDistinct(links);
  if (linkCount >= enough / 2 && linkCount >= LEAST_DISTINCT * links.filter(Boolean).length) return 'link';
  const codes = items.map(({ values }) => findCode(values));
  const isRowNumber = codes.every((code, position) => Number(code) === position + 1);
  return !isRowNumber && countDistinct(codes) >= enough ? 'code' : 'name';
}

/** An offer's key before clashes are settled. */
export function makeKey({ offer, link, values }: KeySources, fields: ListFields): string {
  if (fields.name.length === 0) {
    const condition = offer.condition && offer.condition !== 'new' ? ` (${offer.condition})` : '';
    return `seller:${fold(offer.seller ?? '')}${condition}`;
  }
  const address = fields.keyFrom === 'link' && link ? lastingAddress(link) : undefined;
  if (address) return `link:${address}`;
  const code = fields.keyFrom === 'code' ? findCode(values) : undefined;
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
