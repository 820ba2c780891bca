import { readCsv } from '../reader/page/csv.ts';
import type { Worksheet } from '../reader/page/worksheets.ts';
import { quoted } from '../text/phrases.ts';
import { tidy, words } from '../text/tidy.ts';
import { notCarried } from './watches/fields.ts';

/** What a column may be headed, folded. A header that fits several roles has the first. */
const HEADERS = {
  address: 'url|link|address|adresse|lien|enlace|page',
  currency: 'currency|wahrung|devise|moneda|valuta|waluta|moeda',
  target:
    'target|limit|budget|(?:wish|desired|alert|max|maximum) price|zielpreis|wunschpreis|(?:prix )?cible',
  listPrice: 'list price|old price|previous price|regular price|original price|rrp|msrp|uvp',
  shipping: 'shipping|delivery|postage|versand',
  date: 'date|added|datum|hinzugefugt|fecha|data|day|when|timestamp|datetime|checked|^at$',
  time: 'time|uhrzeit|zeit|heure|hora',
  price: 'price|preis|prix|precio|prezzo|prijs|preco|pris|cena|amount|cost|betrag',
  stock: 'stock|availability|available|verfugbarkeit',
  seller: 'seller|shop|store|vendor|retailer|handler|magasin|tienda',
  tags: 'tags|tag|category|folder|kategorie|categorie',
  name: 'product|name|item|title|model|produkt|artikel|produit|producto|prodotto|nom',
};

export type ColumnRole = keyof typeof HEADERS;

export interface SheetRow {
  place: string;
  /** By the number of its column. */
  at: (column: number) => string;
  /** Empty where the sheet has no such column. */
  cell: (role: ColumnRole) => string;
}

/** A spreadsheet whose columns are known by what they hold. */
export interface Sheet {
  headers: string[];
  /** By column; undefined for one that has none. */
  roles: (ColumnRole | undefined)[];
  rows: SheetRow[];
  /** Names the lines that are no rows, and the columns that nothing has read so far. */
  notes: () => string[];
}

/** Our own export puts this mark before text that a spreadsheet would take for a formula. */
const FORMULA_GUARD = /(?<=^|[;,])'(?=\s?[=+\-@])/g;

const ADDRESS_LIKE = /:\/\/|\w\.[a-z]{2}/i;

/** A wish list says when an item was put on it, and a history when a price held. */
const WHEN_LISTED = /\b(?:added|created|saved|hinzugefugt|ajout\w*)\b/;
/** A wish list may name a page twice by mistake; a history names its pages again and again. */
const LEAST_DISTINCT_SHARE = 0.75;

interface RawSheet {
  headers: string[];
  rows: { place: string; cells: string[] }[];
}

function spaced(header: string): string {
  return words(header.replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ')).join(' ');
}

function roleOf(header: string): ColumnRole | undefined {
  return (Object.keys(HEADERS) as ColumnRole[]).find((role) =>
    new RegExp(`\\b(?:${HEADERS[role]})\\b`).test(spaced(header)),
  );
}

function rolesOf({ headers, rows }: RawSheet): Sheet['roles'] {
  const roles = headers.map((header, column) => {
    const role = roleOf(header);
    return role !== 'address' || rows.some(({ cells }) => ADDRESS_LIKE.test(cells[column]!))
      ? role
      : undefined;
  });
  // A lone column of times holds the dates as well.
  if (!roles.includes('date') && roles.includes('time')) roles[roles.indexOf('time')] = 'date';
  if (roles.includes('price') || roles.includes('address')) return roles;
  // The columns are products, whose names may hold any word: "Data Drive 4TB".
  const dateColumn = roles.indexOf('date');
  return roles.map((role, column) =>
    column === dateColumn || !headers[column]!.includes(' ') ? role : undefined,
  );
}

function sheetOf(table: RawSheet, otherLines: string[], where: string): Sheet {
  const { headers } = table;
  const roles = rolesOf(table);
  // Of "Product ID" and "Product", the shorter is the plain one.
  const byLength = [...headers.keys()].toSorted((a, b) => headers[b]!.length - headers[a]!.length || b - a);
  const columns = new Map(byLength.map((column) => [roles[column], column]));
  const read = new Set<number>();
  const rows = table.rows.map(({ place, cells }): SheetRow => {
    const at = (column: number): string => {
      read.add(column);
      return (cells[column] ?? '').replace(FORMULA_GUARD, '');
    };
    return { place, at, cell: (role) => at(columns.get(role) ?? -1) };
  });
  const notes = (): string[] => {
    const unread = headers.flatMap((header, column) =>
      read.has(column) || table.rows.every(({ cells }) => cells[column] === '')
        ? []
        : header || `column ${column + 1}`,
    );
    return [
      ...notCarried(unread, `from the columns${where}`),
      ...notCarried(otherLines, `from outside the table${where}`),
    ];
  };
  return { headers, roles, rows, notes };
}

/** Whether a line is the header, or one of the two rows that it was joined from. */
function isHeaderLine(line: string, headers: string[]): boolean {
  const named = new Set(headers.flatMap(words));
  return headers.every((header) => line.includes(header)) || words(line).every((word) => named.has(word));
}

export function readSheet(text: string): Sheet {
  const { headers, rows } = readCsv(text);
  const linesIn = (from: number, to?: number): string[] =>
    text
      .slice(from, to)
      .split(/[\r\n]/)
      .map((line) => tidy(line.replace(/[;,|"]{2,}|^[;,|"]|[;,|"]$/g, ' ')))
      .filter((line) => /[\p{L}\d]/u.test(line) && !/^sep=/i.test(line));
  let [line, counted] = [1, 0];
  const numbered = rows.map(({ cells, start }) => {
    // A row may begin between the two characters of a line end.
    const begins = text[start] === '\n' ? start + 1 : start;
    line += text.slice(counted, begins).match(/\r\n?|\n/g)?.length ?? 0;
    counted = begins;
    return { place: `Line ${line}`, cells };
  });
  const titles = linesIn(0, rows[0]?.start).filter((each) => !isHeaderLine(each, headers));
  const between = rows.flatMap(({ end }, index) => linesIn(end, rows[index + 1]?.start));
  return sheetOf({ headers, rows: numbered }, [...titles, ...between], '');
}

/** `isAlone` says that its workbook has no other sheet to tell it from. */
export function readWorksheet({ name, titles, headers, rows }: Worksheet, isAlone: boolean): Sheet {
  const placed = rows.map(({ number, cells }) => ({
    place: `${isAlone ? 'Row' : `${name}, row`} ${number}`,
    cells,
  }));
  return sheetOf(
    { headers, rows: placed },
    titles.filter((each) => !isHeaderLine(each, headers)),
    isAlone ? '' : ` of ${quoted(name)}`,
  );
}

/** What a sheet holds, by its headers. */
export function sheetKindOf({ headers, roles, rows }: Sheet): 'history' | 'addresses' | undefined {
  // In a bare list, the first address would pass for a header.
  if (headers.length < 2 || headers.some((header) => /:\/\/|\w\.\w+\//.test(header))) return undefined;
  if (!roles.includes('address')) return roles.includes('date') ? 'history' : undefined;
  if (!roles.includes('date') || !roles.includes('price')) return 'addresses';
  const isWished = roles.includes('target') || WHEN_LISTED.test(spaced(headers[roles.indexOf('date')]!));
  const addresses = rows.map(({ cell }) => cell('address')).filter(Boolean);
  return isWished && new Set(addresses).size >= LEAST_DISTINCT_SHARE * addresses.length
    ? 'addresses'
    : 'history';
}
