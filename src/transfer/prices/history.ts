import { TidemarkError } from '../../error.ts';
import { quoted } from '../../text/phrases.ts';
import { currencyMarks } from '../../values/currency.ts';
import { parseDataStock } from '../../values/stock.ts';
import type { Sheet, SheetRow } from '../sheet.ts';
import { wishesOf } from '../watches/addresses.ts';
import { notCarried } from '../watches/fields.ts';
import type { DatedPrice, Skipped, Watch } from '../watches/watch.ts';
import { amountReader, type DecimalChoice } from './amounts.ts';
import { type DateOrder, readDates } from './dates.ts';

/** What a user says where a sheet's own cells leave it open. */
export interface Spelling {
  dates?: DateOrder;
  decimal?: DecimalChoice;
}

/** One price in a spreadsheet. Its name, address and seller are empty where the sheet gives none. */
export interface SheetPrice extends DatedPrice, Pick<Watch, 'tags' | 'priceRules' | 'notes'> {
  name: string;
  address: string;
  seller: string;
}

interface PriceColumn {
  index: number;
  /** The product or shop that heads it, in a sheet with a column for each. */
  name?: string;
  currencyMark?: string;
}

const MOST_PRICES = 100_000;

function markIn(header: string): string | undefined {
  return header.match(/\p{Sc}|\b[A-Z]{3}\b/gu)?.find((mark) => currencyMarks().has(mark.toLowerCase()));
}

function priceColumnsOf({ headers, roles }: Sheet): PriceColumn[] {
  const columns = headers.map((header, index) => ({ header, index, currencyMark: markIn(header) }));
  const headed = columns.filter(({ index }) => roles[index] === 'price');
  const plain = headed.length > 1 ? headed.filter(({ header }) => !header.includes(' ')) : headed;
  if (plain.length === 1) return plain;
  const others = columns.filter(({ index }) => roles[index] === undefined);
  if (headed.length === 0 && others.length > 0) {
    return others.map((column) => ({ ...column, name: column.header }));
  }
  const names = (headed.length > 0 ? headed : columns).map(({ header }) => quoted(header)).join(', ');
  throw new TidemarkError(
    'failed',
    `It is not clear which of ${names} is the price, so head that column “Price”.`,
  );
}

function priceOf(
  row: SheetRow,
  column: PriceColumn,
  at: number | undefined,
  now: number,
  readAmount: ReturnType<typeof amountReader>,
): SheetPrice | Skipped {
  const { place, cell } = row;
  const text = row.at(column.index);
  const name = column.name ?? cell('name');
  const skip = (reason: string): Skipped => ({ place, subject: name, reason });
  if (at === undefined) return skip(`${quoted(cell('date'))} is not a date such as 2026-12-31.`);
  if (at > now) return skip('Its date is in the future.');
  const money = readAmount({ place, text });
  const availability = parseDataStock(cell('stock') || (money ? '' : text)) ?? null;
  if (!money && availability !== 'out_of_stock')
    return skip(text ? `${quoted(text)} is not a price.` : 'It has no price.');
  if (money?.amount === '0.00') return skip('A price of zero is taken for a missing one.');
  const [listPrice, shipping] = (['listPrice', 'shipping'] as const).map(
    (role) => readAmount({ place, text: cell(role).replace(/^free$/i, '0') })?.amount,
  );
  const unread = [
    !listPrice && cell('listPrice'),
    !shipping && cell('shipping'),
    !availability && cell('stock'),
  ];
  return {
    place,
    at,
    name,
    address: cell('address'),
    seller: cell('seller'),
    amount: money?.amount ?? null,
    currencyMark: cell('currency').normalize('NFKC') || (money?.mark ?? column.currencyMark),
    availability,
    listPrice,
    shipping,
    ...wishesOf(row),
    notes: notCarried(unread.filter((each) => each !== false && each !== '') as string[]),
  };
}

/** A sheet with a row for each price, or a row for each date and a column for each product. */
export function readHistory(
  sheet: Sheet,
  { zone, now }: { zone: string; now: number },
  spelling: Spelling,
): (SheetPrice | Skipped)[] {
  const { rows, headers, roles } = sheet;
  const columns = priceColumnsOf(sheet);
  if (rows.length * columns.length > MOST_PRICES) {
    throw new TidemarkError('limit', `The sheet has more than the limit of ${MOST_PRICES} prices.`);
  }
  const isUtc = /\b(?:UTC|GMT)\b/i.test(headers[roles.indexOf('date')]!);
  const dates = rows.map(({ place, cell }) => ({ place, text: `${cell('date')} ${cell('time')}`.trim() }));
  const instants = readDates(dates, isUtc ? 'UTC' : zone, spelling.dates);
  const amounts = rows.flatMap(({ place, at }) => columns.map(({ index }) => ({ place, text: at(index) })));
  const readAmount = amountReader(amounts, spelling.decimal);
  return rows.flatMap((row, position) =>
    columns
      .filter(({ index, name }) => name === undefined || row.at(index) !== '')
      .map((column) => priceOf(row, column, instants[position], now, readAmount)),
  );
}
