import { currencyCode } from '../../../values/currency.ts';
import { fromMinorUnits } from '../../../values/money-digits.ts';
import { parseDataStock } from '../../../values/stock.ts';
import { AMOUNT_WORDS } from '../../lexicon/amounts.ts';
import { FIELD_WORDS } from '../../lexicon/fields.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import { VARIANT_WORDS } from '../../lexicon/variants.ts';
import type { Content } from '../../page/content.ts';
import { memberOf } from '../../page/data/json.ts';
import { spellOut } from '../../page/naming.ts';
import type { PageTree } from '../../page/tree.ts';
import { logScale } from '../../ranking/ranker.ts';
import { bestOf, sample, share } from '../../statistics.ts';
import { parsePrice } from '../schema-org/prices.ts';
import {
  parseVariant,
  parseVariantText,
  type ProductEvidence,
  type VariantCandidate,
  type VariantFinder,
  type VariantLocator,
} from './candidate.ts';
import { findChoiceGroups } from './controls.ts';
import { nameRemover, optionsKey } from './labels.ts';
import { chooseOptions, labelFeatures, namingFeatures, type OptionCandidate } from './options.ts';
import {
  findStateLists,
  locateStateLists,
  nameList,
  readStateRows,
  type StateList,
  type StateRow,
} from './state-lists.ts';

type StateValue = string | number | boolean;

/** The values that the rows have under one slot, and the words of its last key and of the one before. */
interface StateColumn {
  slot: string;
  values: StateValue[];
  naming: string;
  inside: string;
  depth: number;
  names: <Concept extends string>(lexicon: Lexicon<Concept>) => ReadonlySet<Concept>;
}

const LONGEST_AMOUNT = 16;
const MOST_COLUMNS = 300;
const SAMPLE = 6;

export function toStateColumns(rows: StateRow[], tree: PageTree): StateColumn[] {
  const slots = new Set(sample(rows, 4 * SAMPLE).flatMap((row) => [...row.keys()]));
  return [...slots].slice(0, MOST_COLUMNS).map((slot) => {
    const keys = slot.split('.').filter((key) => !/^[\d^]+$/.test(key));
    const [naming = '', inside = ''] = keys
      .slice(-2)
      .reverse()
      .map((key) => tree.cached(spellOut, key));
    const values = rows.map((row) => row.get(slot)).filter((value) => value !== undefined);
    const depth = keys.length;
    return {
      slot,
      values,
      naming,
      inside,
      depth,
      names: (lexicon) => tree.conceptsIn(lexicon, naming, 'markup'),
    };
  });
}

function parseAmount(
  value: StateValue | undefined,
  currency: string | null,
  isInCents?: boolean,
): string | undefined {
  const amount = String(value).length > LONGEST_AMOUNT ? undefined : parsePrice(value, currency ?? undefined);
  return amount && isInCents ? fromMinorUnits(amount, 2) : amount;
}

/** The column that has the page's price. Where several do: not a former price, then the fullest, then a current price. */
function findAmount(
  columns: StateColumn[],
  { amount, currency }: ProductEvidence,
): { column: StateColumn; isInCents: boolean } | undefined {
  const digits = String(Math.floor(Number(amount))).slice(-3);
  const found = columns.flatMap((column) => {
    const likely = [...new Set(column.values)].filter((value) => String(value).includes(digits));
    const isInCents = [false, true].find((each) =>
      likely.some((value) => parseAmount(value, currency, each) === amount),
    );
    const concepts = AMOUNT_WORDS.conceptsInMarkup(`${column.inside} ${column.naming}`);
    const merits = [
      concepts.size > 0,
      !concepts.has('former'),
      column.values.length,
      concepts.has('current'),
      -column.depth,
    ];
    return isInCents === undefined ? [] : { column, isInCents, merits: merits.map(Number) };
  });
  return found.sort(
    (one, other) => other.merits.map((merit, at) => merit - one.merits[at]!).find(Boolean) ?? 0,
  )[0];
}

/** The columns that may be options: those that vary. */
export function findOptionCandidates(
  rows: StateRow[],
  columns: StateColumn[],
  content: Content,
  product: ProductEvidence,
): (OptionCandidate & { slot: string })[] {
  const { tree } = content;
  const offered = new Set(
    findChoiceGroups(content, product).flatMap(({ choices }) =>
      choices.map(({ label }) => optionsKey([label])),
    ),
  );
  const removeName = nameRemover(product.names);
  return columns.flatMap(({ slot, values, naming, inside, depth, names }) => {
    const distinct = [...new Set(values)].map(String);
    const isField =
      names(AMOUNT_WORDS).size > 0 ||
      [...names(FIELD_WORDS)].some((field) => field !== 'name' && field !== 'description');
    const isFull = values.length * 2 > rows.length && typeof values[0] !== 'boolean';
    if (distinct.length < 2 || !isFull || names(AMOUNT_WORDS).has('price')) return [];
    const some = sample(distinct, SAMPLE);
    const labels = some.map(removeName);
    const afterName = share(some, (text, at) => labels[at]!.length < text.length);
    const features = {
      ...labelFeatures(labels, tree),
      ...namingFeatures('named', isField ? '' : naming, tree),
      ...namingFeatures('inside', inside, tree),
      column: true,
      'column: echoed': share(labels, (label) => !/^\d$/.test(label) && offered.has(optionsKey([label]))),
      'column: name': names(FIELD_WORDS).has('name') || /\b(?:label|value|text|display)\b/.test(naming),
      'column: outer': slot.startsWith('^'),
      'column: after the name': afterName,
      'column: other field': isField,
      'column: depth': logScale(depth - 1),
    };
    return {
      slot,
      features,
      labels: rows.map((row) => (afterName ? removeName : String)(String(row.get(slot) ?? ''))),
    };
  });
}

/** Stock may be a word, a count, or a flag for either state. */
function readStock(value: StateValue | undefined, slot: string = ''): StateValue | undefined {
  const isSet = /^-?\d{1,9}$/.test(String(value)) ? Number(value) > 0 : value;
  return typeof isSet === 'boolean'
    ? isSet !== VARIANT_WORDS.conceptsInMarkup(spellOut(slot)).has('soldOut')
    : value;
}

/** The other fields are known by their keys and their form. Of several columns, the record's own and shallowest is meant. */
function findFields(columns: StateColumn[], amount: StateColumn, count: number): Record<string, string> {
  const find = (test: (column: StateColumn) => unknown): string | undefined =>
    bestOf(columns.filter(test), ({ depth, slot }) => -depth - (slot.startsWith('^') ? MOST_COLUMNS : 0))
      ?.slot;
  const isUnique = ({ values }: StateColumn): boolean => new Set(values).size === count;
  const isStock = ({ names, naming, values: [value], slot }: StateColumn): unknown =>
    (names(FIELD_WORDS).has('stock') || names(VARIANT_WORDS).has('soldOut')) &&
    !/\b(?:low|store|date|id|min|max|show|track\w*)\b/.test(naming) &&
    parseDataStock(readStock(value, slot));
  const found = {
    amount: amount.slot,
    listPrice: find(
      (column) =>
        column !== amount && column.inside === amount.inside && column.names(AMOUNT_WORDS).has('former'),
    ),
    id: find((column) => column.names(FIELD_WORDS).has('code') && isUnique(column)),
    sku: find((column) => /\bsku\b/.test(column.naming) && isUnique(column)),
    url: find((column) => /^(?:product )?(?:url|link|href)$/.test(column.naming) && isUnique(column)),
    gtin: find(({ names }) => names(FIELD_WORDS).has('gtin')),
    mpn: find(({ names }) => names(FIELD_WORDS).has('mpn')),
    currency: find(({ names, values }) => names(FIELD_WORDS).has('currency') && currencyCode(values[0])),
    stock: find((column) => typeof column.values[0] !== 'number' && isStock(column)) ?? find(isStock),
  };
  return Object.fromEntries(Object.entries(found).filter((entry): entry is [string, string] => !!entry[1]));
}

/** Only the variants that are on sale have a sale price, so its key may be new in any check. */
function findSaleSlot(row: StateRow, amountSlot: string, tree: PageTree): string | undefined {
  const prefix = amountSlot.slice(0, amountSlot.lastIndexOf('.') + 1);
  return [...row.keys()].find((slot) => {
    const key = slot.slice(prefix.length);
    const concepts = tree.conceptsIn(AMOUNT_WORDS, tree.cached(spellOut, key), 'markup');
    return (
      slot !== amountSlot &&
      slot.startsWith(prefix) &&
      /^[a-z]+_?price$/i.test(key) &&
      concepts.has('current')
    );
  });
}

function toCandidate(
  list: StateList,
  rows: StateRow[],
  locator: VariantLocator,
  { tree }: Content,
  product: ProductEvidence,
): VariantCandidate {
  const { fields = {}, options = [], isInCents } = locator;
  const removeName = nameRemover(product.names);
  const variants = rows.map((row) => {
    const written = Object.fromEntries(Object.entries(fields).map(([field, slot]) => [field, row.get(slot)]));
    const sale = row.get(findSaleSlot(row, fields.amount ?? '', tree) ?? '');
    const [amount, salePrice, listPrice] = [written.amount, sale, written.listPrice].map((value) =>
      parseAmount(value, currencyCode(written.currency) ?? product.currency, isInCents),
    );
    const isOnSale = Number(salePrice) < Number(amount) && amount !== product.amount;
    const labels = options.map((slot) => removeName(parseVariantText(row.get(slot)) ?? ''));
    const prices = isOnSale ? { amount: salePrice, listPrice: amount } : { amount, listPrice };
    const availability = readStock(written.stock, fields.stock);
    return parseVariant({ ...written, ...prices, options: labels, availability }, product);
  });
  const holder = list.node.parent?.value;
  const owner = parseVariantText(memberOf(holder, 'name') ?? memberOf(holder, 'title'));
  return { variants, locator, span: list.block, owner };
}

/** Lists in data of no known format. */
export const findStateVariants: VariantFinder = (content, product, known) => {
  if (known)
    return locateStateLists(content, known).map((list) =>
      toCandidate(list, readStateRows(list), known, content, product),
    );
  return (product.amount ? findStateLists(content, product.amount) : []).flatMap((list) => {
    const rows = readStateRows(list);
    const columns = toStateColumns(rows, content.tree);
    const amount = rows.length > 1 ? findAmount(columns, product) : undefined;
    if (!amount) return [];
    const { chosen, probability } = chooseOptions(findOptionCandidates(rows, columns, content, product));
    const locator: VariantLocator = {
      source: 'app-state',
      path: list.path,
      innerPath: list.innerPath,
      block: list.block.source,
      options: chosen.map(({ slot }) => slot),
      fields: findFields(columns, amount.column, rows.length),
      isInCents: amount.isInCents,
    };
    const features = namingFeatures('named', nameList(list), content.tree);
    return {
      ...toCandidate(list, rows, locator, content, product),
      features,
      optionProbability: probability,
    };
  });
};
