// A build's total at item prices. Its headline, chart, low, advice and target all come from here.
import Big from 'big.js';
import type { BuildTarget, Part } from '../../store/builds.ts';
import type { Store } from '../../store/store.ts';
import { type Step, totalSeries } from '../../trend/series.ts';
import type { Summed } from '../../trend/summary.ts';
import { type Currencies, summariseTogether } from '../products/comparison.ts';
import type { Histories, TrackedOffer } from '../products/histories.ts';

export interface SummedPart extends Summed {
  part: Part;
  offers: TrackedOffer[];
}

export interface SummedBuild {
  currencies: Currencies;
  parts: SummedPart[];
  /** Of the parts that have a price now. */
  subtotal: Big;
  /** Undefined unless every part has a price now. */
  total: Big | undefined;
  /** The total, at the times when every part had a price. */
  series: Step[];
}

/** Adds up one series of each part, by their quantities. */
export function sumOverParts(parts: SummedPart[], seriesOf: (part: SummedPart) => Step[]): Step[] {
  return totalSeries(
    parts.map((each) =>
      seriesOf(each).map((step) => ({ ...step, amount: step.amount.times(each.part.quantity) })),
    ),
  );
}

export function summariseBuild(store: Store, id: number, histories: Histories): SummedBuild {
  const own = store.builds.partsOf(id);
  const { products, currency, converted, notCompared } = summariseTogether(
    own.map(({ productId }) => productId),
    histories,
    'item',
  );
  const parts = own.map((part, index) => ({ part, ...products[index]! }));
  const subtotal = parts.reduce(
    (sum, { part, summary }) => sum.plus(new Big(summary.best?.amount ?? 0).times(part.quantity)),
    new Big(0),
  );
  return {
    currencies: { currency, converted, notCompared },
    parts,
    subtotal,
    total: parts.length > 0 && parts.every(({ summary }) => summary.best) ? subtotal : undefined,
    series: sumOverParts(parts, ({ series }) => series),
  };
}

export interface BuildTargetStatus {
  /** In the currency of the total, which changes with the parts. Undefined if there is no rate to that. */
  limit: Big | undefined;
  isMet: boolean;
}

export function compareWithTarget(
  { amount, currency }: BuildTarget,
  { total, currencies }: SummedBuild,
  { rates, now }: Histories,
): BuildTargetStatus {
  const limit = rates.convert(new Big(amount), currency ?? currencies.currency, currencies.currency, now);
  return { limit, isMet: total !== undefined && limit !== undefined && total.lte(limit) };
}
