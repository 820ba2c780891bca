import { currencyCode, decimalsOf, type MoneyContext, resolveCurrency } from '../../values/currency.ts';
import { fromMinorUnits, parseAmountDigits } from '../../values/money-digits.ts';
import { AMOUNT_WORDS } from '../lexicon/amounts.ts';
import { LIST_WORDS } from '../lexicon/lists.ts';
import type { AmountConcept } from '../page/amount-labels.ts';
import { type AmountCandidate, findAmountCandidates, isNamedAsPrice } from '../page/amounts.ts';
import { isObject } from '../page/data/json.ts';
import { spellOut } from '../page/naming.ts';
import type { PageNode, Piece } from '../page/tree.ts';
import { CsvTree } from '../page/trees.ts';
import { slotOf } from '../records/columns.ts';
import type { PageRecord, RecordPart } from '../records/record.ts';

export interface ItemAmount extends AmountCandidate {
  slot: string;
  /** The header of its column, or the keys that lead to it, spelled out; empty if it has none. */
  header: string;
  /** Kept by `termsOf`. */
  terms?: AmountConcept[];
}

/** A record of a list, with the amounts in it. */
export interface ListItem extends PageRecord {
  amounts: ItemAmount[];
}

const MOST_AMOUNTS = 40;
const MOST_VALUES = 200;
const MOST_PIECES_UNDER_HEADER = 4;
const MOST_DECIMALS = 4;
const MARK_IN_HEADER = /\p{Sc}|\b[A-Z]{3}\b|(?<=[ (_])(?:eur|usd|gbp|chf|kr|zł|kč)(?!\p{L})/gu;
const AMBIGUOUS_NUMBER = /^\D{0,4}(\d{1,3}([.,])\d{3})\D{0,4}$/;
/** Only a decimal separator stands before one, two or four digits, or after a lone zero. */
const DECIMAL_SEPARATOR = /([.,])(?:\d{1,2}|\d{4})\D{0,4}$|^\D{0,4}0([.,])/;

/** In data, an item's own values: of each list inside it, such as its variants, only the first member's. */
function ownValues(node: PageNode, found: Piece[] = []): Piece[] {
  if (node.end === node.index + 1) found.push(...node.pieces);
  const { children } = node;
  for (const child of children[0]?.tag === '*' ? children.slice(0, 1) : children) {
    if (found.length < MOST_VALUES) ownValues(child, found);
  }
  return found;
}

/** The header over a node of a part, or the keys from the record down to it. */
export function headerOf(node: PageNode, part: RecordPart): string {
  return node.tree.isData ? slotOf(node, part) : (part.header ?? '');
}

function currencyInHeader(header: string, money: MoneyContext): string | undefined {
  const marks = header.replaceAll('_', ' ').match(MARK_IN_HEADER) ?? [];
  return marks.map((mark) => resolveCurrency(mark, money)).find(Boolean) ?? undefined;
}

/** Whether a header calls its column prices, in words or by naming a currency alone. */
export function isPriceHeader(header: string): boolean {
  if (/^\(?(?:\p{Sc}|[A-Z]{3})\)?$/u.test(header))
    return Boolean(currencyCode(header) ?? /\p{Sc}/u.test(header));
  const concepts = AMOUNT_WORDS.conceptsIn(spellOut(header), 'markup');
  return concepts.has('price') && !concepts.has('about');
}

function findAmountsIn(part: RecordPart, money: MoneyContext, pinned: string[]): ItemAmount[] {
  const { tree } = part.node;
  const currency = part.header && currencyInHeader(part.header, money);
  // A cell with many texts is a card, whatever stands over it.
  const isUnderHeader =
    tree.isData || (part.header !== undefined && part.pieces.length <= MOST_PIECES_UNDER_HEADER);
  const mayBePrice = (node: PageNode): boolean =>
    pinned.includes(slotOf(node, part)) ||
    (isUnderHeader ? tree.cached(isPriceHeader, headerOf(node, part)) : isNamedAsPrice(node));
  const found = findAmountCandidates(part.pieces, currency ? { ...money, currency } : money, mayBePrice);
  const isNegative = ({ pieces, first, start }: AmountCandidate): boolean =>
    isUnderHeader && start === 1 && /^[-−]/.test(pieces[first]!.text);
  return found
    .slice(0, MOST_AMOUNTS)
    .filter((candidate) => !isNegative(candidate))
    .map((candidate) => {
      const header = isUnderHeader ? headerOf(candidate.node, part) : '';
      if (!candidate.mark) candidate.currency = (header && currencyInHeader(header, money)) || null;
      return Object.assign(candidate, {
        slot: slotOf(candidate.node, part),
        header: tree.cached(spellOut, header),
      });
    });
}

function setAmount(candidate: AmountCandidate, amount: string | undefined): void {
  if (amount !== undefined) Object.assign(candidate, { amount, value: Number(amount) });
}

/** Data may count in hundredths, and say so in a key or give the number of decimals. */
function applyMinorUnits({ amounts, pieces }: ListItem, money: MoneyContext): void {
  const whole = amounts.filter(({ written }) => /^\d+$/.test(written));
  if (whole.length === 0) return;
  const stated = pieces.find(({ node }) => node.namedAs(LIST_WORDS).has('decimals'))?.node.value;
  const isStated =
    typeof stated === 'number' && Number.isInteger(stated) && stated >= 0 && stated <= MOST_DECIMALS;
  for (const candidate of whole) {
    if (
      !isStated &&
      !candidate.node.tree.conceptsIn(LIST_WORDS, candidate.header, 'markup').has('minorUnits')
    )
      continue;
    const currency = pieces.map(({ text }) => currencyCode(text)).find(Boolean) ?? money.currency;
    setAmount(
      candidate,
      fromMinorUnits(candidate.amount, isStated ? stated : currency ? decimalsOf(currency) : 2),
    );
  }
}

/** In a file, "1,250" may be a thousand or one and a quarter. The other amounts in its column tell which. */
function settleSeparators(items: ListItem[]): void {
  for (const column of Map.groupBy(
    items.flatMap(({ amounts }) => amounts),
    ({ slot }) => slot,
  ).values()) {
    const decimals = new Set(
      column.flatMap(({ written }) => DECIMAL_SEPARATOR.exec(written)?.slice(1).filter(Boolean) ?? []),
    );
    for (const candidate of decimals.size === 1 ? column : []) {
      const [, digits, separator] = AMBIGUOUS_NUMBER.exec(candidate.written) ?? [];
      if (digits)
        setAmount(
          candidate,
          parseAmountDigits(digits, () => decimals.has(separator!)),
        );
    }
  }
}

/** The currency that an object around the records names for all of them. */
export function currencyAround(node: PageNode | undefined): string | undefined {
  for (let outer = node?.parent; outer; outer = outer.parent) {
    const members = isObject(outer.value) ? Object.entries(outer.value) : [];
    const named = members.find(([key, value]) => /currency/i.test(key) && currencyCode(value));
    if (named) return currencyCode(named[1]);
  }
  return undefined;
}

/** Finds each record's amounts. Any number in a `pinned` slot is one. */
export function readItems(records: PageRecord[], money: MoneyContext, pinned: string[] = []): ListItem[] {
  const tree = records[0]?.node.tree;
  const items = records.map(({ node, ...record }): ListItem => {
    const pieces = tree?.isData ? ownValues(node) : record.pieces;
    const parts = tree?.isData ? [{ node, pieces, name: '' }] : record.parts;
    const amounts = parts.flatMap((part) => findAmountsIn(part, money, pinned));
    return { node, parts, pieces, amounts };
  });
  if (tree?.isData) for (const item of items) applyMinorUnits(item, money);
  if (tree instanceof CsvTree) settleSeparators(items);
  return items;
}
