import { currencyCode } from '../../../values/currency.ts';
import { fromMinorUnits } from '../../../values/money-digits.ts';
import { stockOfData } from '../../../values/stock.ts';
import { AMOUNT_WORDS } from '../../lexicon/amounts.ts';
import { FIELD_WORDS } from '../../lexicon/fields.ts';
import { VARIANT_WORDS } from '../../lexicon/variants.ts';
import type { Content } from '../../page/content.ts';
import { memberOf } from '../../page/data/json.ts';
import { DataTree } from '../../page/data-tree.ts';
import { type Features, logScale, Ranker } from '../../ranking/ranker.ts';
import weights from '../../ranking/weights/variant-amount.json' with { type: 'json' };
import { type Cell, type Column, readCells, toColumns } from '../../records/columns.ts';
import { buildRecords } from '../../records/records.ts';
import { bestOf, distinctShare } from '../../statistics.ts';
import { parseGtin } from '../identifiers.ts';
import { parsePrice } from '../schema-org/prices.ts';
import type {
  Candidate,
  FindCandidates,
  PricedVariant,
  ProductEvidence,
  VariantLocator,
} from './candidate.ts';
import { findChoiceGroups } from './controls.ts';
import { nameRemover, optionsKey } from './labels.ts';
import { chooseOptions, describeColumn, type OptionCandidate } from './options.ts';
import { textOf } from './platforms/data.ts';
import {
  findStateLists,
  locateStateLists,
  nameList,
  readStateRecords,
  type StateList,
} from './state-lists.ts';

/** Which column of a list in app state has what each variant costs. */
export const amountRanker = new Ranker('variant-amount', weights);

export interface StateTable {
  list: StateList;
  rows: Cell[][];
  columns: Column[];
}

const LONGEST_AMOUNT = 16;

export function readTable(list: StateList, slots?: string[]): StateTable {
  const tree = new DataTree(readStateRecords(list), list.block);
  const rows = buildRecords(tree.root.children, 'node', () => true).map((record) =>
    readCells(record, { slots }),
  );
  return { list, rows, columns: toColumns(rows) };
}

function parseAmount(
  cell: Cell | undefined,
  currency: string | null,
  isInCents?: boolean,
): string | undefined {
  if (!cell || cell.text.length > LONGEST_AMOUNT) return undefined;
  const amount = parsePrice(cell.text, currency ?? undefined);
  return amount && isInCents ? fromMinorUnits(amount, 2) : amount;
}

/** The columns that have the page's price for some variant. */
export function describeAmounts(
  { rows, columns }: StateTable,
  { amount, currency }: ProductEvidence,
): { column: Column; isInCents: boolean; amounts: (string | undefined)[]; features: Features }[] {
  const digits = String(Math.floor(Number(amount))).slice(-3);
  return columns
    .filter(({ filled }) => filled.some(({ text }) => text.includes(digits)))
    .flatMap((column) => {
      const read = (isInCents: boolean): (string | undefined)[] =>
        column.cells.map((cell) => parseAmount(cell, currency, isInCents));
      const isInCents = !read(false).includes(amount!);
      const amounts = read(isInCents);
      if (!amounts.includes(amount!)) return [];
      const { node, part } = column.filled[0]!;
      const features: Features = {
        gaps: 1 - amounts.filter(Boolean).length / rows.length,
        depth: logScale(node.depth - part.node.depth),
        shared: column.slot.startsWith('^'),
      };
      for (const concept of node.namedAs(AMOUNT_WORDS)) features[`named: ${concept}`] = true;
      for (const concept of node.parent!.namedAs(AMOUNT_WORDS)) features[`inside: ${concept}`] = true;
      return { column, isInCents, amounts, features };
    });
}

export function describeOptions(
  { rows, columns }: StateTable,
  content: Content,
  product: ProductEvidence,
): (OptionCandidate & { slot: string })[] {
  const offered = new Set(
    findChoiceGroups(content, product).flatMap(({ choices }) =>
      choices.map(({ label }) => optionsKey([label])),
    ),
  );
  const removeName = nameRemover(product.names);
  return columns
    .filter(({ filled }) => filled.length * 2 > rows.length && typeof filled[0]!.node.value !== 'boolean')
    .filter(
      ({ filled }) =>
        filled.some(({ text }) => text !== filled[0]!.text) ||
        filled[0]!.node.namedAs(VARIANT_WORDS).has('dimension'),
    )
    .map((column) => ({ ...describeColumn(column, rows.length, removeName, offered), slot: column.slot }));
}

function parseAvailability({ node, text }: Cell): PricedVariant['availability'] {
  const isCount = /^-?\d{1,9}$/.test(text);
  if (!isCount && typeof node.value !== 'boolean') return stockOfData(text) ?? null;
  const isSet = isCount ? Number(text) > 0 : node.value;
  return isSet === node.namedAs(VARIANT_WORDS).has('soldOut') ? 'out_of_stock' : 'in_stock';
}

/** The other fields are known by their keys and their form. Of several columns, the outermost is meant. */
function findFields({ rows, columns }: StateTable, amount: Column): Record<string, string> {
  const find = (test: (cell: Cell, column: Column) => unknown): Column | undefined =>
    bestOf(
      columns.filter((column) => test(column.filled[0]!, column)),
      ({ filled }) => -filled[0]!.node.depth,
    );
  const names = ({ node }: Cell, concept: 'code' | 'gtin' | 'mpn' | 'stock' | 'currency' | 'link'): boolean =>
    node.namedAs(FIELD_WORDS).has(concept);
  const isUnique = ({ filled }: Column): boolean =>
    filled.length === rows.length && distinctShare(filled.map(({ text }) => text)) === 1;
  const isStock = (cell: Cell): unknown =>
    (names(cell, 'stock') || cell.node.namedAs(VARIANT_WORDS).has('soldOut')) &&
    !/\b(?:low|store|date|id|min|max|show|track\w*)\b/.test(cell.node.naming) &&
    parseAvailability(cell);
  const found = {
    amount,
    id: find((cell, column) => names(cell, 'code') && isUnique(column)),
    sku: find((cell, column) => /\bsku\b/.test(cell.node.naming) && isUnique(column)),
    gtin: find((cell) => names(cell, 'gtin')),
    mpn: find((cell) => names(cell, 'mpn')),
    url: find(
      (cell, column) => /^(?:product )?(?:url|link|href)$/.test(cell.node.naming) && isUnique(column),
    ),
    currency: find((cell) => names(cell, 'currency') && currencyCode(cell.text)),
    stock: find((cell) => typeof cell.node.value !== 'number' && isStock(cell)) ?? find(isStock),
    listPrice: find(
      ({ node }, column) =>
        column !== amount &&
        node.parent === amount.filled[0]!.node.parent &&
        node.namedAs(AMOUNT_WORDS).has('former'),
    ),
  };
  return Object.fromEntries(
    Object.entries(found).flatMap(([field, column]) => (column ? [[field, column.slot]] : [])),
  );
}

function toCandidate(
  { list, rows }: StateTable,
  locator: VariantLocator,
  product: ProductEvidence,
): Candidate {
  const { fields = {}, options: slots = [], isInCents } = locator;
  const removeName = nameRemover(product.names);
  const variants = rows.map((row): PricedVariant => {
    const cell = (slot: string | undefined): Cell | undefined => row.find((each) => each.slot === slot);
    const options = slots.flatMap((slot) => cell(slot)?.text ?? []).map(removeName);
    const currency = currencyCode(cell(fields.currency)?.text) ?? product.currency;
    const stock = cell(fields.stock);
    return {
      id: cell(fields.id)?.text ?? options.join(' / '),
      options,
      amount: parseAmount(cell(fields.amount), currency, isInCents) ?? null,
      currency,
      availability: stock ? parseAvailability(stock) : null,
      listPrice: parseAmount(cell(fields.listPrice), currency, isInCents),
      gtin: parseGtin(cell(fields.gtin)?.text),
      mpn: cell(fields.mpn)?.text,
      sku: cell(fields.sku)?.text,
      url: cell(fields.url)?.text,
      span: { start: list.block.start, end: list.block.end },
    };
  });
  const holder = list.node.parent?.value;
  return {
    variants,
    locator,
    naming: nameList(list),
    owner: textOf(memberOf(holder, 'name') ?? memberOf(holder, 'title')),
  };
}

/** Lists in data of no known format. */
export const findStateVariants: FindCandidates = (content, product, known) => {
  if (known) {
    const slots = [...(known.options ?? []), ...Object.values(known.fields ?? {})];
    return locateStateLists(content, known).map((list) =>
      toCandidate(readTable(list, slots), known, product),
    );
  }
  return (product.amount ? findStateLists(content, product.amount) : []).flatMap((list) => {
    const table = readTable(list);
    const amount = bestOf(describeAmounts(table, product), ({ features }) => amountRanker.score(features));
    if (!amount) return [];
    // A list that has the amounts is one of variants or of sellers, and its members say nothing of the record around them.
    const pricedList = /^.*?\*\./.exec(amount.column.slot)?.[0];
    const columns = describeOptions(table, content, product).filter(
      ({ slot }) => !pricedList || !slot.startsWith(pricedList),
    );
    const { chosen, probability } = chooseOptions(columns);
    const { path, innerPath } = list;
    const [options, fields] = [chosen.map(({ slot }) => slot), findFields(table, amount.column)];
    const locator: VariantLocator = {
      source: 'app-state',
      path,
      innerPath,
      options,
      fields,
      isInCents: amount.isInCents,
    };
    return { ...toCandidate(table, locator, product), optionProbability: probability };
  });
};
