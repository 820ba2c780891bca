import { type Csv, readCsv } from '../reader/page/csv.ts';
import { words } from '../text/tidy.ts';

/** What a column may be headed, folded. A header that fits several roles has the first. */
const HEADERS = {
  address: 'url|link|address|adresse|lien|enlace|page',
  currency: 'currency|wahrung|devise|moneda|valuta|waluta|moeda',
  target: 'target|limit|zielpreis',
  listPrice: 'list price|old price|previous price|regular price|original price|rrp|msrp|uvp',
  shipping: 'shipping|delivery|postage|versand',
  date: 'date|datum|fecha|data|day|when|timestamp|datetime|checked|^at$',
  time: 'time|uhrzeit|zeit|heure|hora',
  price: 'price|preis|prix|precio|prezzo|prijs|preco|pris|cena|amount|cost|betrag',
  stock: 'stock|availability|available|verfugbarkeit',
  seller: 'seller|shop|store|vendor|retailer|handler|magasin|tienda',
  tags: 'tags|tag|category|folder',
  name: 'product|name|item|title|model|produkt|artikel|produit|producto|prodotto|nom',
};

export type Role = keyof typeof HEADERS;

export interface SheetRow {
  place: string;
  cells: string[];
  /** Empty where the sheet has no such column. */
  cell: (role: Role) => string;
}

/** A spreadsheet whose columns are known by what they hold. */
export interface Sheet {
  headers: string[];
  /** By column; undefined for one that has none. */
  roles: (Role | undefined)[];
  rows: SheetRow[];
}

/** Our own export puts this mark before text that a spreadsheet would take for a formula. */
const FORMULA_GUARD = /(?<=^|;)'(?=\s?[=+\-@])/g;

const ADDRESS_LIKE = /:\/\/|\w\.[a-z]{2}/i;

function roleOf(header: string): Role | undefined {
  const spaced = words(header.replace(/(?<=[a-z])(?=[A-Z][a-z])/g, ' ')).join(' ');
  return (Object.keys(HEADERS) as Role[]).find((role) =>
    new RegExp(`\\b(?:${HEADERS[role]})\\b`).test(spaced),
  );
}

function rolesOf({ headers, rows }: Csv): Sheet['roles'] {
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

export function readSheet(text: string): Sheet {
  const { headers, rows } = readCsv(text);
  const roles = rolesOf({ headers, rows });
  // Of "Product ID" and "Product", the shorter is the plain one.
  const byLength = [...headers.keys()].toSorted((a, b) => headers[b]!.length - headers[a]!.length || b - a);
  const columns = new Map(byLength.map((column) => [roles[column], column]));
  let [line, counted] = [1, 0];
  const numbered = rows.map(({ cells, start }) => {
    // A row may begin between the two characters of a line end.
    const begins = text[start] === '\n' ? start + 1 : start;
    line += text.slice(counted, begins).match(/\r\n?|\n/g)?.length ?? 0;
    counted = begins;
    const cell = (role: Role): string => (cells[columns.get(role) ?? -1] ?? '').replace(FORMULA_GUARD, '');
    return { place: `Line ${line}`, cells, cell };
  });
  return { headers, roles, rows: numbered };
}
