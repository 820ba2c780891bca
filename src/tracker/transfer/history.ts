import { TidemarkError } from '../../error.ts';
import { KEY_MARK } from '../../fetch/address-keys.ts';
import { readHistory, type SheetPrice } from '../../transfer/prices/history.ts';
import type { Sheet } from '../../transfer/sheet.ts';
import { BEFORE_OPTIONS } from '../../reader/price/variants/offer.ts';
import { type WatchEntry, isSkipped, type Skipped, type Watch } from '../../transfer/watches/watch.ts';
import type { NamedOffer } from '../../store/transfer.ts';
import { formatInstant, machineZone, toWallTime } from '../../values/zone.ts';
import type { Context } from '../runtime/context.ts';
import type { SourceInput } from '../sources/input.ts';
import { previewFirstPage } from '../sources/preview.ts';
import { variantChoices } from '../sources/variants.ts';
import { addDiscontinued, addFormerItem } from './discontinued.ts';
import { addWatchExtras } from './extras.ts';
import type { Importing } from './importing.ts';
import { addressKeyOf, wordsKey, NOT_ON_PAGE, OfferFinder } from './offer-finder.ts';
import { recordPrices, refused, settlePrices, type PriceImportResult } from './past-prices.ts';
import { type ReportRow, skippedRow } from './report.ts';
import { importWatches } from './watches.ts';

const NEEDS_KEY = `The export left a key out of its address, so put that in the place of ${KEY_MARK}.`;
const OFF_THE_PAGE = 'Its page no longer has a product of this name.';

/** The price as it was understood, so that a preview shows a misreading. */
function subjectOf({ name, address, at, amount, currencyMark }: SheetPrice): string {
  const time = formatInstant(toWallTime(at, machineZone())).slice(0, 16).replace('T', ' ');
  const price = amount === null ? 'sold out' : [amount, currencyMark].filter(Boolean).join(' ');
  return [time, price, name || URL.parse(address)?.host].filter(Boolean).join(', ');
}

/** The variants that a page's rows are named after, each as `hints.variant` takes it. Rows of others go into `gone`. */
async function namedVariants(
  context: Context,
  page: SourceInput,
  prices: SheetPrice[],
  gone: Set<SheetPrice>,
): Promise<string[]> {
  const ofVariants = prices.filter(({ name }) => name.includes(BEFORE_OPTIONS));
  if (ofVariants.length === 0) return [];
  try {
    const { reading } = await previewFirstPage(context, page);
    const choices = variantChoices(reading);
    const [named, offered] = [ofVariants, choices].map(
      (each) => new Set(each.map(({ name }) => wordsKey(name))),
    );
    for (const price of ofVariants) if (!offered!.has(wordsKey(price.name))) gone.add(price);
    return choices.flatMap(({ name, hint }) => (named!.has(wordsKey(name)) ? hint : []));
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
  importing: Importing,
  goneVariants: Set<SheetPrice>,
): Promise<Map<string, ReportRow>> {
  const finder = new OfferFinder(context.store.transfers.namedOffers());
  const byAddress = Map.groupBy(prices, ({ address }) => address);
  const place = 'another line';
  const watches: [address: string, entry: WatchEntry][] = [];
  const addresses = [...byAddress.keys()].filter((url) => url && !finder.knows(url));
  const local = await importing.findLocal(addresses);
  for (const url of addresses) {
    // Without its key a page may show other prices, which this history must not be joined to.
    if (url.includes(KEY_MARK)) {
      watches.push([url, { place, subject: url, reason: NEEDS_KEY }]);
      continue;
    }
    importing.progress.throwIfCancelled();
    const own = byAddress.get(url)!;
    const publicOnly = local.has(url) && importing.choices.allowLocal ? undefined : true;
    const variants = importing.dryRun
      ? []
      : await namedVariants(context, { url, publicOnly }, own, goneVariants);
    for (const variant of variants) watches.push([url, { place, source: { url, hints: { variant } } }]);
    const products = [...new Map(own.map(({ name }) => [wordsKey(name), name])).values()];
    if (variants.length === 0) watches.push([url, { place, source: { url }, products }]);
  }
  const rows = await importWatches(
    context,
    watches.map(([, entry]) => entry),
    importing,
  );
  return new Map(watches.map(([address], index) => [address, rows[index]!]));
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

/** Keeps a list's item, or a variant that its page was seen to lack. False for anything else. */
function keepFormer(context: Context, { address, name }: SheetPrice, isGoneVariant: boolean): boolean {
  const sources = context.store.sources.at(addressKeyOf(address));
  const list = sources.find(({ kind }) => kind === 'list');
  const [page] = isGoneVariant ? sources : [];
  if (list) addFormerItem(context, list, name);
  else if (page)
    addDiscontinued(context, { url: page.url, publicOnly: page.options.publicOnly }, [name], OFF_THE_PAGE);
  return (list ?? page) !== undefined;
}

/** The tags of all an offer's rows, and the target of the latest that has one. */
function wishesOf(prices: SheetPrice[]): Watch {
  const latest = prices.toSorted((a, b) => a.at - b.at).findLast(({ priceRules }) => priceRules?.length);
  const { place, address } = prices[0]!;
  return {
    place,
    source: { url: address },
    tags: prices.flatMap(({ tags = [] }) => tags),
    priceRules: latest?.priceRules,
  };
}

function recordAll(
  context: Context,
  prices: SheetPrice[],
  beforeRow: () => void,
  goneVariants: Set<SheetPrice>,
  productId?: number,
): Map<SheetPrice, PriceImportResult> {
  // The one product of a sheet is the chosen one, whatever the sheet calls it.
  const isNameIdle = productId !== undefined && new Set(prices.map(({ name }) => name)).size === 1;
  const match = (): Map<NamedOffer | string, SheetPrice[]> =>
    byOffer(new OfferFinder(context.store.transfers.namedOffers(), productId), prices, isNameIdle);
  const found = match();
  const unmatched = productId === undefined ? (found.get(NOT_ON_PAGE) ?? []).filter(({ name }) => name) : [];
  const former = new Map(unmatched.map((price) => [`${price.address} ${wordsKey(price.name)}`, price]));
  const kept = new Set(
    former.values().filter((price) => keepFormer(context, price, goneVariants.has(price))),
  );
  const verdicts = [...(kept.size > 0 ? match() : found)].flatMap(([offer, own]) => {
    if (typeof offer === 'string') return own.map((price) => [price, refused(offer)] as const);
    const recorded = recordPrices(context, offer, own, beforeRow);
    const told: ReportRow = { place: '', subject: '', outcome: 'known', notes: [] };
    addWatchExtras(context, wishesOf(own), told, offer.sourceId, offer.productId);
    if (own.some((price) => kept.has(price)))
      told.notes.unshift(`${OFF_THE_PAGE} It is kept for its history.`);
    recorded[0]![1].notes.push(...told.notes);
    if (told.isUpdated) Object.assign(recorded[0]![1], { isUpdated: true });
    return recorded;
  });
  settlePrices(
    context,
    verdicts.map(([, verdict]) => verdict),
  );
  return new Map(verdicts);
}

export function readSheetPrices(
  { now }: Context,
  sheets: Sheet[],
  { choices, notes }: Importing,
): (SheetPrice | Skipped)[] {
  const entries = sheets.flatMap((sheet) => readHistory(sheet, { zone: machineZone(), now: now() }, choices));
  notes.push(...sheets.flatMap((sheet) => sheet.notes()));
  return entries;
}

/** Puts a spreadsheet's prices before the history that Tidemark has read itself. It raises no alerts. */
export async function importHistory(
  context: Context,
  entries: (SheetPrice | Skipped)[],
  importing: Importing,
): Promise<ReportRow[]> {
  const { store } = context;
  const { dryRun, choices, progress } = importing;
  const productId = choices.productId === undefined ? undefined : store.products.get(choices.productId).id;
  const prices = entries.filter((entry): entry is SheetPrice => !isSkipped(entry));
  const goneVariants = new Set<SheetPrice>();
  const pages = await trackNewPages(context, productId === undefined ? prices : [], importing, goneVariants);
  // Once a page has been tracked for its history, it gets that history, cancelled or not.
  const mustFinish = !dryRun && pages.values().some(({ outcome }) => outcome === 'added');
  progress.begin('rows', prices.length);
  const beforeRow = (): void => {
    if (!mustFinish) progress.throwIfCancelled();
    progress.advance();
  };
  const work = (): Map<SheetPrice, PriceImportResult> =>
    recordAll(context, prices, beforeRow, goneVariants, productId);
  const verdicts = dryRun ? store.dryRun(work) : store.transaction(work);
  return entries.map((entry) => {
    if (isSkipped(entry)) return skippedRow(entry);
    const row = { place: entry.place, subject: subjectOf(entry), ...verdicts.get(entry)! };
    const page = pages.get(entry.address);
    const own = entry.notes ?? [];
    if (page?.outcome === 'added' && dryRun)
      return { ...row, outcome: 'added', notes: ['Its page is tracked first.', ...own] };
    if (row.outcome === 'skipped') return page?.outcome === 'skipped' ? { ...row, notes: page.notes } : row;
    // What is to be said of a page is said once.
    return { ...row, notes: [...(page?.notes.splice(0) ?? []), ...row.notes, ...own] };
  });
}
