import { tidy } from '../../../text/tidy.ts';
import { asList, type Json, type JsonObject, memberOf, setMember } from '../../page/data/json.ts';
import type { MarkupNode, MarkupTree } from '../../page/markup-tree.ts';
import { isShown, joinPieces } from '../../page/text.ts';

/** Microdata or RDFa in the shape of JSON-LD, so that one reader serves all three. */
export interface SchemaItems {
  /** Holds the top-level items under `@graph`, and properties that stand in no item. */
  root: JsonObject;
  /** The element of each item's first price. */
  priceNodes: Map<JsonObject, MarkupNode>;
}

const ATTRIBUTES = {
  microdata: { property: 'itemprop', type: 'itemtype', sign: /itemprop/i },
  rdfa: {
    property: 'property',
    type: 'typeof',
    sign: /typeof=|property=["'](?!og:|product:)[^"'>]{0,40}(?:price|hasC)/,
  },
};
/** Only these are read, so that reviews and descriptions cost nothing. */
const WANTED = new RegExp(
  `^(?:${`name url image brand sku mpn productID gtin\\d* isbn (?:low|high|min)?price priceCurrency priceType availability
  itemCondition seller valueAddedTaxIncluded valid(?:From|Through) priceValidUntil size color material pattern (?:min)?value
  addressCountry inProductGroupWithID productGroupID`.replace(/\s+/g, '|')})$`,
  'i',
);
const GOOD_RELATIONS = new Map([
  ['hasCurrencyValue', 'price'],
  ['hasCurrency', 'priceCurrency'],
  ['currency', 'priceCurrency'],
]);
/** A property's text is read only from an element with no more nodes than this. */
const LARGEST_VALUE = 60;

function readValue(node: MarkupNode, name: string): string {
  const isLinkedName = node.tag === 'a' && !/url|availability|image|condition/i.test(name);
  const attributes = isLinkedName ? ['content'] : ['content', 'href', 'resource', 'src', 'value', 'datetime'];
  const written = attributes.map((each) => node.attribute(each)).find(Boolean);
  if (written !== undefined || node.end - node.index > LARGEST_VALUE) return tidy(written ?? '');
  return joinPieces(
    node.pieces.filter((piece) => isShown(piece.node, node) && (node.isStruck || !piece.node.isStruck)),
  );
}

function add(item: JsonObject, name: string, value: Json): void {
  const values = asList(memberOf(item, name));
  values.push(value);
  setMember(item, name, values);
}

function parseNames(written: string): string[] {
  return written
    .split(/\s+/)
    .filter((name) => name && !/^(?:og|product):/.test(name))
    .map((name) => name.split(/[/:#]/).at(-1)!)
    .map((name) => GOOD_RELATIONS.get(name) ?? name);
}

export function readSchemaItems(tree: MarkupTree, syntax: 'microdata' | 'rdfa'): SchemaItems {
  const { property, type, sign } = ATTRIBUTES[syntax];
  const items: SchemaItems = { root: {}, priceNodes: new Map() };
  if (!sign.test(tree.document.source)) return items;
  const open: { item: JsonObject; end: number }[] = [];
  for (const element of tree.document.select(`[${property}], [${type}]`)) {
    while ((open.at(-1)?.end ?? Infinity) <= element.index) open.pop();
    const owner = open.at(-1)?.item ?? items.root;
    // RDFa may name the relation to an item on the element around it.
    const relation =
      syntax === 'rdfa' ? (element.attribute('rel') ?? element.parentElement?.attribute('rel')) : undefined;
    const names = tree.cached(parseNames, element.attribute(property) ?? relation ?? '');
    const itemType = element.attribute(type);

    if (itemType !== undefined && !names.some((name) => name === 'price' || name === 'availability')) {
      const item: JsonObject = { '@type': itemType.trim().split(/\s+/) };
      add(owner, names[0] ?? '@graph', item);
      open.push({ item, end: element.endIndex });
      continue;
    }
    for (const name of new Set(names.filter((each) => WANTED.test(each)))) {
      const node = tree.nodeAt(element.index);
      add(owner, name, readValue(node, name));
      if (/^(?:low)?price$/i.test(name) && !items.priceNodes.has(owner)) items.priceNodes.set(owner, node);
    }
  }
  return items;
}
