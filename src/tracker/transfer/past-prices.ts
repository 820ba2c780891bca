import type { NamedOffer } from '../../store/transfer.ts';
import { quoted } from '../../text/phrases.ts';
import type { DatedPrice } from '../../transfer/watches/watch.ts';
import { moneyContext, resolveCurrency } from '../../values/currency.ts';
import { settleRevisions } from '../products/refresh.ts';
import type { Context } from '../runtime/context.ts';
import { runAtOnce } from '../runtime/steps.ts';
import type { ReportRow } from './report.ts';

export type PriceImportResult = Pick<ReportRow, 'outcome' | 'notes' | 'sourceId'>;

/** An exported time has lost its milliseconds. */
const ROUNDING_MS = 999;

export function refused(reason: string): PriceImportResult {
  return { outcome: 'skipped', notes: [reason] };
}

function record(
  { store, now }: Context,
  offer: NamedOffer,
  price: DatedPrice,
  firstReadAt: number,
): PriceImportResult {
  const { at, amount, currencyMark } = price;
  if (at > now()) return refused('Its date is in the future.');
  if (at + ROUNDING_MS >= firstReadAt) {
    if (store.transfers.amountAt(offer.id, at + ROUNDING_MS) === amount)
      return { outcome: 'known', notes: [] };
    return refused('Tidemark has read the page itself since before then, and keeps what it read.');
  }
  const { regions } = moneyContext({ url: offer.sourceUrl });
  const currency = resolveCurrency(currencyMark, offer.currency ? { currency: offer.currency } : { regions });
  if (currencyMark && !currency) return refused(`${quoted(currencyMark)} is not a currency such as EUR.`);
  const isNews = store.transfers.addPastPrice(offer, { ...price, currency }, firstReadAt);
  const isForeign = amount !== null && offer.currency !== null && currency !== offer.currency;
  const apart = `It is in ${currency} and the page in ${offer.currency}, so it is converted if there is an exchange rate, and otherwise has a chart of its own.`;
  return {
    outcome: isNews ? 'added' : 'known',
    notes: isNews && isForeign ? [apart] : [],
    sourceId: offer.sourceId,
  };
}

/** Puts an offer's prices before the history that Tidemark has read itself. It raises no alerts. */
export function recordPrices<Price extends DatedPrice>(
  context: Context,
  offer: NamedOffer,
  prices: Price[],
  beforeRow?: () => void,
): [Price, PriceImportResult][] {
  const firstReadAt = context.store.transfers.firstReadAt(offer.sourceId);
  const lastAt = new Map(prices.map((price) => [price.at, price]));
  return prices
    .toSorted((a, b) => a.at - b.at)
    .map((price) => {
      beforeRow?.();
      const last = lastAt.get(price.at)!;
      if (last === price) return [price, record(context, offer, price, firstReadAt)];
      return [price, refused(`${last.place} is of the same time, and counts instead.`)];
    });
}

/** Remakes what follows from the prices that were added. */
export function settlePrices(context: Context, verdicts: PriceImportResult[]): void {
  const changed = verdicts.flatMap(({ outcome, sourceId }) => (outcome === 'added' ? [sourceId!] : []));
  for (const sourceId of new Set(changed)) runAtOnce(settleRevisions(context, sourceId));
}
