import { TidemarkError } from '../../error.ts';
import { KEY_MARK } from '../../fetch/address-keys.ts';
import { readHistory, type SheetPrice, type Spelling } from '../../transfer/prices/history.ts';
import type { Sheet } from '../../transfer/sheet.ts';
import { BEFORE_OPTIONS } from '../../reader/price/variants/offer.ts';
import { type Entry, isSkipped } from '../../transfer/watches/watch.ts';
import { quoted } from '../../text/phrases.ts';
import type { NamedOffer } from '../../store/transfers.ts';
import { resolveCurrency } from '../../values/currency.ts';
import { formatInstant, machineZone, toWallTime } from '../../values/zone.ts';
import type { Context } from '../runtime/context.ts';
import type { Progress } from '../runtime/progress.ts';
import { settleRevisions } from '../products/refresh.ts';
import { runAtOnce } from '../runtime/steps.ts';
import { glanceAt } from '../sources/preview.ts';
import { variantChoices } from '../sources/variants.ts';
import { keyOf, OfferFinder } from './offer-finder.ts';
import { type ReportRow, skippedRow } from './report.ts';
import { importWatches } from './watches.ts';

export interface HistoryChoices extends Spelling {
  productId?: number;
  dryRun?: boolean;
}

type Verdict = Pick<ReportRow, 'outcome' | 'notes' | 'sourceId'>;

/** An exported time has lost its milliseconds. */
const ROUNDING_MS = 999;
const NEEDS_KEY = `The export left a key out of its address, so put that in the place of ${KEY_MARK}.`;

function refused(reason: string): Verdict {
  return { outcome: 'skipped', notes: [reason] };
}

/** The price as it was understood, so that a preview shows a misreading. */
function subjectOf({ name, address, at, amount, currencyMark }: SheetPrice): string {
  const time = formatInstant(toWallTime(at, machineZone())).slice(0, 16).replace('T', ' ');
  const price = amount === null ? 'sold out' : [amount, currencyMark].filter(Boolean).join(' ');
  return [time, price, name || URL.parse(address)?.host].filter(Boolean).join(', ');
}

/** The variants of a page that a sheet's rows are named after, each as `hints.variant` takes it. */
async function namedVariants(context: Context, url: string, prices: SheetPrice[]): Promise<string[]> {
  const names = new Set(prices.flatMap(({ name }) => (name.includes(BEFORE_OPTIONS) ? keyOf(name) : [])));
  if (names.size === 0) return [];
  try {
    const { reading } = await glanceAt(context, { url });
    return variantChoices(reading).flatMap(({ name, hint }) => (names.has(keyOf(name)) ? hint : []));
  } catch (error) {
    // Tracking the page then gives the reason.
    if (error instanceof TidemarkError) return [];
    throw error;
  }
}

/** Tracks the pages that are new. Gives the verdict on each, by address. */
async function trackNewPages(
  context: Context,
  prices: SheetPrice[],
  dryRun: boolean,
  progress: Progress,
): Promise<Map<string, ReportRow>> {
  const finder = new OfferFinder(context.store.transfers.namedOffers());
  const byAddress = Map.groupBy(prices, ({ address }) => address);
  const place = 'another line';
  const watches: [address: string, entry: Entry][] = [];
  for (const [url, own] of byAddress) {
    if (!url || finder.knows(url)) continue;
    // Without its key a page may show other prices, which this history must not be joined to.
    if (url.includes(KEY_MARK)) {
      watches.push([url, { place, subject: url, reason: NEEDS_KEY }]);
      continue;
    }
    progress.throwIfCancelled();
    const variants = dryRun ? [] : await namedVariants(context, url, own);
    for (const variant of variants) watches.push([url, { place, source: { url, hints: { variant } } }]);
    if (variants.length === 0) watches.push([url, { place, source: { url } }]);
  }
  const rows = await importWatches(
    context,
    watches.map(([, entry]) => entry),
    dryRun,
    progress,
  );
  return new Map(watches.map(([address], index) => [address, rows[index]!]));
}

function record({ store }: Context, offer: NamedOffer, price: SheetPrice, firstReadAt: number): Verdict {
  const { at, amount, currencyMark } = price;
  if (at + ROUNDING_MS >= firstReadAt) {
    if (store.transfers.amountAt(offer.id, at + ROUNDING_MS) === amount)
      return { outcome: 'known', notes: [] };
    return refused('Tidemark has read the page itself since before then, and keeps what it read.');
  }
  const currency = resolveCurrency(currencyMark, { currency: offer.currency ?? undefined });
  if (currencyMark && !currency) return refused(`${quoted(currencyMark)} is not a currency such as EUR.`);
  const isNews = store.transfers.addPastPrice(offer, { ...price, currency }, firstReadAt);
  return { outcome: isNews ? 'added' : 'known', notes: [], sourceId: offer.sourceId };
}

/** The prices of each offer, and those that fit none under the reason. */
function byOffer(
  finder: OfferFinder,
  prices: SheetPrice[],
  isNameIdle: boolean,
): Map<NamedOffer | string, SheetPrice[]> {
  const found = new Map<string, NamedOffer | string>();
  return Map.groupBy(prices, ({ name, address, seller }) => {
    const key = JSON.stringify([name, address, seller]);
    if (!found.has(key)) found.set(key, finder.find({ name: isNameIdle ? '' : name, address, seller }));
    return found.get(key)!;
  });
}

function recordOffer(
  context: Context,
  offer: NamedOffer,
  prices: SheetPrice[],
  beforeRow: () => void,
): [SheetPrice, Verdict][] {
  const firstReadAt = context.store.transfers.firstReadAt(offer.sourceId);
  const lastAt = new Map(prices.map((price) => [price.at, price]));
  return prices
    .toSorted((a, b) => a.at - b.at)
    .map((price) => {
      beforeRow();
      const last = lastAt.get(price.at)!;
      if (last === price) return [price, record(context, offer, price, firstReadAt)];
      return [price, refused(`${last.place} is of the same time, and counts instead.`)];
    });
}

function recordAll(
  context: Context,
  prices: SheetPrice[],
  beforeRow: () => void,
  productId?: number,
): Map<SheetPrice, Verdict> {
  const finder = new OfferFinder(context.store.transfers.namedOffers(), productId);
  // The one product of a sheet is the chosen one, whatever the sheet calls it.
  const isNameIdle = productId !== undefined && new Set(prices.map(({ name }) => name)).size === 1;
  const verdicts = [...byOffer(finder, prices, isNameIdle)].flatMap(([offer, own]) =>
    typeof offer === 'string'
      ? own.map((price) => [price, refused(offer)] as const)
      : recordOffer(context, offer, own, beforeRow),
  );
  const changed = verdicts.flatMap(([, { outcome, sourceId }]) => (outcome === 'added' ? [sourceId!] : []));
  for (const sourceId of new Set(changed)) runAtOnce(settleRevisions(context, sourceId));
  return new Map(verdicts);
}

/** Puts a spreadsheet's prices before the history that Tidemark has read itself. It raises no alerts. */
export async function importHistory(
  context: Context,
  sheet: Sheet,
  choices: HistoryChoices,
  progress: Progress,
): Promise<ReportRow[]> {
  const { store } = context;
  const { dryRun = false } = choices;
  const productId = choices.productId === undefined ? undefined : store.products.get(choices.productId).id;
  const entries = readHistory(sheet, { zone: machineZone(), now: context.now() }, choices);
  const prices = entries.filter((entry): entry is SheetPrice => !isSkipped(entry));
  const pages = await trackNewPages(context, productId === undefined ? prices : [], dryRun, progress);
  // Once a page has been tracked for its history, it gets that history, cancelled or not.
  const mustFinish = !dryRun && pages.values().some(({ outcome }) => outcome === 'added');
  progress.begin('rows', prices.length);
  const beforeRow = (): void => {
    if (!mustFinish) progress.throwIfCancelled();
    progress.advance();
  };
  const work = (): Map<SheetPrice, Verdict> => recordAll(context, prices, beforeRow, productId);
  const verdicts = dryRun ? store.dryRun(work) : store.transaction(work);
  return entries.map((entry) => {
    if (isSkipped(entry)) return skippedRow(entry);
    const row = { place: entry.place, subject: subjectOf(entry), ...verdicts.get(entry)! };
    const page = pages.get(entry.address);
    if (page?.outcome === 'added' && dryRun)
      return { ...row, outcome: 'added', notes: ['Its page is tracked first.'] };
    return page?.outcome === 'skipped' && row.outcome === 'skipped' ? { ...row, notes: page.notes } : row;
  });
}
