import { hasOffers, type Kind, type Offer, type RecordOf, type Row } from '../../reader/kinds.ts';

interface Records {
  kind: Kind;
  records: RecordOf[Kind][];
  keyColumn?: string;
}

/** A source with one offer keeps one history, whatever the page calls it. */
export function offersByKey({ kind, records }: Records): Map<string, Offer> {
  const offers = hasOffers(kind) ? (records as Offer[]) : [];
  if (kind === 'price') return new Map(offers.slice(0, 1).map((offer) => ['', offer]));
  const byKey = new Map<string, Offer>();
  for (const offer of offers) {
    const key = offer.key ?? offer.url ?? offer.name ?? '';
    // Lists shift while they are paged through, so an item can show twice.
    if (!byKey.has(key)) byKey.set(key, offer);
  }
  return byKey;
}

/** Whether an offer is one of the sellers that a page compares for one product. */
export function isSellerKey(key: string): boolean {
  return key.startsWith('seller:');
}

/** Rows that share a key, or have none, are told apart by their order. */
export function rowsByKey({ records, keyColumn }: Records): Map<string, Row> {
  const counts = new Map<string, number>();
  return new Map(
    (records as Row[]).map((row) => {
      const key = keyColumn === undefined ? '' : String(row[keyColumn] ?? '');
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      return [count === 1 ? key : `${key} (${count})`.trim(), row];
    }),
  );
}
