import type { Document, Element } from '../../../markup/index.ts';
import { asList, type Json, type JsonObject, memberOf, setMember } from '../../../reader/page/data/json.ts';
import { tidy } from '../../../text/tidy.ts';

/** Microdata or RDFa in the shape of JSON-LD, so that one reader serves all three. */
export interface Items {
  /** Holds the top-level items under `@graph`, and properties that stand in no item. */
  root: JsonObject;
  /** The element of each item's first price. */
  priceElements: Map<JsonObject, Element>;
}

const ATTRIBUTES = {
  microdata: { property: 'itemprop', type: 'itemtype' },
  rdfa: { property: 'property', type: 'typeof' },
};
/** Only these are read, so that reviews and descriptions cost nothing. */
const WANTED =
  /^(?:name|url|image|brand|sku|mpn|productID|gtin\d*|(?:low|high)?price|priceCurrency|priceType|availability|itemCondition|seller|valueAddedTaxIncluded)$/i;
const GOOD_RELATIONS = new Map([
  ['hasCurrencyValue', 'price'],
  ['hasCurrency', 'priceCurrency'],
  ['currency', 'priceCurrency'],
]);
/** A property's text is read only from an element with no more nodes than this. */
const LARGEST_VALUE = 60;

function valueOf(element: Element): string {
  const written = ['content', 'href', 'resource', 'src', 'value'].map((name) => element.attribute(name));
  const isLinkedName =
    element.tag === 'a' && !/url|availability|image|condition/i.test(element.attribute('itemprop') ?? '');
  const value = isLinkedName ? written[0] : written.find(Boolean);
  if (value !== undefined || element.endIndex - element.index > LARGEST_VALUE) return tidy(value ?? '');
  const struck = element.selectFirst('del, s, strike')?.toText() ?? '';
  return tidy(element.toText().replace(struck, ''));
}

function add(item: JsonObject, name: string, value: Json): void {
  const values = asList(memberOf(item, name));
  values.push(value);
  setMember(item, name, values);
}

export function itemsIn(document: Document, syntax: 'microdata' | 'rdfa'): Items {
  const { property, type } = ATTRIBUTES[syntax];
  const items: Items = { root: {}, priceElements: new Map() };
  const open: { item: JsonObject; end: number }[] = [];
  for (const element of document.select(`[${property}], [${type}]`)) {
    while ((open.at(-1)?.end ?? Infinity) <= element.index) open.pop();
    const owner = open.at(-1)?.item ?? items.root;
    // RDFa may name the relation to an item on the element around it.
    const relation =
      syntax === 'rdfa' ? (element.attribute('rel') ?? element.parentElement?.attribute('rel')) : undefined;
    const names = (element.attribute(property) ?? relation ?? '')
      .split(/\s+/)
      .filter((name) => name && !/^(?:og|product):/.test(name));
    const plainNames = names
      .map((name) => name.split(/[/:#]/).at(-1) ?? '')
      .map((name) => GOOD_RELATIONS.get(name) ?? name);
    const itemType = element.attribute(type);

    if (itemType !== undefined && !plainNames.some((name) => /^(?:price|availability)$/.test(name))) {
      const item: JsonObject = { '@type': itemType.trim().split(/\s+/) };
      add(owner, plainNames[0] ?? '@graph', item);
      open.push({ item, end: element.endIndex });
      continue;
    }
    for (const name of plainNames.filter((each) => WANTED.test(each))) {
      add(owner, name, valueOf(element));
      if (/^(?:low)?price$/i.test(name) && !items.priceElements.has(owner))
        items.priceElements.set(owner, element);
    }
  }
  return items;
}
