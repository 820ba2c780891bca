import { decodeHTML } from 'entities/decode';
import { currencyCode, decimalsOf, type MoneyContext } from '../../../values/currency.ts';
import { fromMinorUnits } from '../../../values/money-digits.ts';
import { amountOfData } from '../../../values/money.ts';
import type { Content } from '../../../reader/page/content.ts';
import {
  collectionsIn,
  type DataBlock,
  dataBlocks,
  isObject,
  type Json,
  jsonLdBlocks,
  type JsonNode,
  type JsonPath,
  nodesAt,
  pathOf,
  TEXT_KEY,
} from '../../../reader/page/data/index.ts';
import { namesPrice } from '../../price/role-words.ts';
import { tidy } from '../../../text/tidy.ts';
import { labelOf, meaningOf } from '../labels.ts';
import type { Item, Listing } from '../listing.ts';
import type { DataSource } from '../recipe.ts';
import { spread } from '../tally.ts';
import type { Lead } from './markup-sources.ts';
import type { Reader } from './reader.ts';
import { addValue, emptyItem, type Heading, headingOf } from './value.ts';

interface Leaf {
  keys: JsonPath;
  value: string | number | boolean;
}

const DEEPEST_KEYS = 7;
const MOST_LEAVES = 200;
const RECORDS_TESTED = 8;
const LONGEST_TEXT = 4000;
/** Keys that wrap a record's fields and say nothing about them. */
const WRAPPING_KEY = new RegExp(`^(?:item|node|attributes|fields|data|product|_source|offers?|${TEXT_KEY})$`);
const ASIDE_KEY = /^(?:related|similar|recommend|breadcrumb|reviews?$|accessor)/i;
const IN_MINOR_UNITS = /\b(?:cents?|pence|minor)\b/;
const DECIMALS_KEY = /^(?:currency_?minor_?units?|fraction_?digits)$/i;

/** A record's plain values, the shallowest first. Of each array, only the first member is read. */
function leavesOf(record: Json): Leaf[] {
  const leaves: Leaf[] = [];
  const pending: { keys: JsonPath; value: Json }[] = [{ keys: [], value: record }];
  for (const { keys, value } of pending) {
    if (leaves.length >= MOST_LEAVES) break;
    if (value === null || keys.length > DEEPEST_KEYS) continue;
    if (Array.isArray(value)) pending.push({ keys: [...keys, 0], value: value[0] ?? null });
    else if (!isObject(value)) leaves.push({ keys, value });
    else {
      for (const [key, member] of Object.entries(value).slice(0, MOST_LEAVES)) {
        if (!ASIDE_KEY.test(key)) pending.push({ keys: [...keys, key], value: member });
      }
    }
  }
  return leaves;
}

/** Feeds put markup in their texts; what is struck through there is a former price. */
function plainText(text: string): string {
  if (!/[<&]/.test(text)) return tidy(text);
  const marked = text.slice(0, LONGEST_TEXT).replace(/<(?:s|del|strike)>/gi, ' was ');
  return tidy(decodeHTML(marked.replace(/<\/?[a-z][^<>]*>/gi, ' ')));
}

/** The currency that an object around the records names for all of them. */
function currencyAround(node: JsonNode | undefined): string | undefined {
  for (let outer = node?.parent; outer; outer = outer.parent) {
    const members = isObject(outer.value) ? Object.entries(outer.value) : [];
    const named = members.find(([key, value]) => /currency/i.test(key) && currencyCode(value));
    if (named) return currencyCode(named[1]);
  }
  return undefined;
}

/** A point in data is a decimal point, and some amounts are counted in hundredths. */
function exactAmount(
  { value }: Leaf,
  heading: Heading,
  leaves: Leaf[],
  money: MoneyContext,
): string | undefined {
  if (!/^\d+(?:\.\d+)?$/.test(String(value))) return undefined;
  const amount = amountOfData(value);
  if (amount === undefined || heading.meaning !== 'price' || !Number.isInteger(Number(value))) return amount;
  const stated = leaves.find(({ keys }) => DECIMALS_KEY.test(String(keys.at(-1))))?.value;
  if (typeof stated === 'number' && Number.isInteger(stated) && stated >= 0 && stated <= 4) {
    return fromMinorUnits(amount, stated);
  }
  if (!IN_MINOR_UNITS.test(heading.label)) return amount;
  const currency = leaves.map((leaf) => currencyCode(leaf.value)).find(Boolean) ?? money.currency;
  return fromMinorUnits(amount, currency ? decimalsOf(currency) : 2);
}

function itemsOf(reader: Reader, block: DataBlock, records: JsonNode[]): Item[] {
  const money = { ...reader.money, currency: currencyAround(records[0]) ?? reader.money.currency };
  const span = block.element && { start: block.start, end: block.end };
  const headings = new Map<string, Heading>();

  function headingFor(keys: JsonPath): Heading {
    const names = keys.filter((key) => typeof key === 'string');
    const slot = names.join('.');
    let heading = headings.get(slot);
    if (!heading) {
      const telling = names.filter((key) => !WRAPPING_KEY.test(key)).map((key) => key.replace(/^\w+:/, ''));
      heading = headingOf(slot, telling.join(' '), money);
      if (heading.meaning === 'price') heading.currency ??= money.currency;
      headings.set(slot, heading);
    }
    return heading;
  }

  return records.map((record): Item => {
    const item = { ...emptyItem(), path: () => pathOf(record) };
    const leaves = leavesOf(record.value);
    for (const leaf of leaves) {
      const heading = headingFor(leaf.keys);
      const pricesBefore = item.prices.length;
      addValue(item, plainText(String(leaf.value)), heading, money, { span, keys: leaf.keys });
      const added = item.prices[pricesBefore];
      if (added) added.amount = exactAmount(leaf, heading, leaves, money) ?? added.amount;
    }
    return item;
  });
}

function mentionsPrice(text: string): boolean {
  return /pric[ei]|preis|prix|precio|pre[cç]o|prezzo|prijs|cena/i.test(text);
}

function blocksOf(content: Content, source?: DataSource['block']): DataBlock[] {
  if (content.format !== 'html') return dataBlocks(content);
  const linked = source && source !== 'json-ld' ? [] : jsonLdBlocks(content.document);
  const embedded = source === 'json-ld' ? [] : dataBlocks(content, mentionsPrice);
  return [...linked, ...embedded].filter((block) => block.source === (source ?? block.source));
}

/** The records that a source leads to; for a quick look, at most `most` of them. */
export function dataListing(reader: Reader, source: DataSource, most: number = Infinity): Listing {
  const found = blocksOf(reader.content, source.block).map((block) => ({
    block,
    records: nodesAt(block.value ?? null, source.pattern).filter(({ value }) => isObject(value)),
  }));
  // Some pages give each item a block of its own.
  const isSpread = !source.pattern.includes(null);
  const longest = found.toSorted((first, second) => second.records.length - first.records.length).slice(0, 1);
  const items = (isSpread ? found : longest).flatMap(({ block, records }) =>
    itemsOf(reader, block, records.length > most ? spread(records, most) : records),
  );
  return { source, items };
}

function hasPrice(record: JsonNode): boolean {
  return leavesOf(record.value).some(({ keys, value }) => {
    const label = labelOf(keys.join(' '));
    if (namesPrice(label) || meaningOf(label) === 'price') return /\d/.test(String(value));
    return typeof value === 'string' && /\p{Sc}|\d ?(?:[A-Z]{3}|kr|zł|Kč)/u.test(value);
  });
}

/** Every run of records in a page's data that has prices; with `needsPrices` off, every run. */
export function dataLeads({ content }: Reader, needsPrices: boolean = true): Lead<DataSource>[] {
  const leads: Lead<DataSource>[] = [];
  const lone: JsonNode[] = [];
  for (const block of blocksOf(content)) {
    for (const { pattern, records } of collectionsIn(block.value ?? null)) {
      const isRun = pattern.at(-1) === null;
      const isLone = pattern.length === 0 && block.source === 'json-ld';
      if (!(isRun || isLone) || (needsPrices && !spread(records, RECORDS_TESTED).some(hasPrice))) continue;
      if (isLone) lone.push(...records);
      else leads.push({ source: { in: 'data', block: block.source, pattern }, count: records.length });
    }
  }
  return [...leads, { source: { in: 'data', block: 'json-ld', pattern: [] }, count: lone.length }];
}
