import Papa from 'papaparse';
import { TidemarkError } from '../error.ts';
import { maskKeys } from '../fetch/address-keys.ts';
import { hasOffers, type Row } from '../reader/kinds.ts';
import type { Source } from '../store/sources.ts';
import type { Store } from '../store/store.ts';
import { plain } from '../text/controls.ts';
import type { DecimalChoice } from './prices/amounts.ts';
import { keyMaskOf, sharedJson } from './sharing.ts';

/** An amount is kept apart from text, as only it takes the decimal mark. */
type CsvLine = (Row[string] | { amount: string | null })[];

/** Without it, Excel takes UTF-8 for the machine's old code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** Where a spreadsheet may see a formula begin: at the start of a cell, or after what it takes for a separator. */
const FORMULA = /(^|[;\t\n])(?=[ "]{0,100}[=+\-@＝＋－＠])/g;
const FORMULA_OR_AFTER_COMMA = new RegExp(FORMULA.source.replace(';', ';,'), 'g');
const DATE_HEADER = 'Date (UTC)';
const PRICE_HEADERS = [
  DATE_HEADER,
  'Product',
  'Seller',
  'Price',
  'Currency',
  'Stock',
  'List price',
  'Shipping',
  'Address',
];

function iso(at: number): string {
  return new Date(at).toISOString();
}

/** The form that spreadsheets take for a date. */
function sheetTime(at: number): string {
  return iso(at).slice(0, 19).replace('T', ' ');
}

/** Where the decimal mark is a comma, spreadsheets expect semicolons between cells. */
function csvOf(lines: CsvLine[], decimal: DecimalChoice): string {
  const isComma = decimal === 'comma';
  const textOf = (cell: CsvLine[number]): string => {
    if (typeof cell === 'string')
      return plain(cell).replace(isComma ? FORMULA_OR_AFTER_COMMA : FORMULA, "$1'");
    const number = String((typeof cell === 'number' ? cell : cell?.amount) ?? '');
    return isComma ? number.replace('.', ',') : number;
  };
  const cells = lines.map((line) => line.map(textOf));
  return lines.length === 0 ? '' : `${Papa.unparse(cells, { delimiter: isComma ? ';' : ',' })}\r\n`;
}

function* pricesCsv(store: Store, sources: Source[], decimal: DecimalChoice): Generator<string> {
  yield BYTE_ORDER_MARK + csvOf([PRICE_HEADERS], decimal);
  for (const { id, site, url } of sources) {
    const mask = keyMaskOf(store, id);
    const address = mask(maskKeys(url));
    const trusted = store.offers.history(id).filter(({ excluded }) => !excluded);
    const lines = trusted.map((entry) => [
      sheetTime(entry.at),
      mask(entry.name),
      mask(entry.seller ?? site),
      { amount: entry.amount },
      entry.currency,
      entry.listed ? entry.availability : 'unlisted',
      { amount: entry.listPrice },
      { amount: entry.shipping },
      address,
    ]);
    yield csvOf(lines, decimal);
  }
}

function rowsCsv(store: Store, source: Source, decimal: DecimalChoice): string {
  const changes = store.rows.history(source.id);
  const mask = keyMaskOf(store, source.id);
  const names = [...new Set(changes.flatMap(({ cells }) => Object.keys(cells ?? {})))];
  const lines = changes.map(({ at, key, cells }) => {
    const own = new Map(Object.entries(cells ?? {}));
    const line = [sheetTime(at), key, ...names.map((name) => own.get(name) ?? null)];
    return line.map((cell) => (typeof cell === 'string' ? mask(cell) : cell));
  });
  return BYTE_ORDER_MARK + csvOf([[DATE_HEADER, 'Row', ...names.map(mask)], ...lines], decimal);
}

/** A line for each change: of the prices of some sources or of all, or of the rows of one table or value. */
export function exportCsv(
  store: Store,
  sources: Source[] | undefined,
  decimal: DecimalChoice = 'point',
): Iterable<string> {
  const other = sources?.find((source) => !hasOffers(source.kind));
  if (!other)
    return pricesCsv(store, sources ?? store.sources.all().filter(({ kind }) => hasOffers(kind)), decimal);
  if (other.kind !== 'guide' && sources?.length === 1) return [rowsCsv(store, other, decimal)];
  const fix = other.kind === 'guide' ? 'as xmltv' : 'alone, as it has columns of its own';
  throw new TidemarkError('invalid', `Source ${other.id} is a ${other.kind}, so export it ${fix}.`);
}

/** The sources, each with its rules and every change. One source is in memory at a time. */
export function* exportJson(store: Store, sources: Source[]): Generator<string> {
  yield '{"sources":[';
  for (const [index, source] of sources.entries()) {
    const { id, url, kind, title, site, everySeconds, timezone, paused, status } = source;
    const changes = hasOffers(source.kind) ? store.offers.history(id) : store.rows.history(id);
    const history = changes.map((change) => ({ ...change, at: iso(change.at) }));
    const rules = store.rules.coveringSource(id).map(({ subject, condition }) => ({ subject, ...condition }));
    const json = sharedJson(store, id, {
      id,
      url: maskKeys(url),
      kind,
      title,
      site,
      everySeconds,
      timezone,
      paused,
      status,
      rules,
      history,
    });
    yield `${index > 0 ? ',' : ''}\n${json}`;
  }
  yield '\n]}\n';
}
