import { currencyCode, decimalsOf } from '../../../values/currency.ts';
import { fromMinorUnits } from '../../../values/money-digits.ts';
import { parseMoney } from '../../../values/money.ts';
import { stockOfData } from '../../../values/stock.ts';
import type { Offer } from '../../kinds.ts';
import { AMOUNT_WORDS } from '../../lexicon/amounts.ts';
import { FIELD_WORDS } from '../../lexicon/fields.ts';
import type { ConceptOf } from '../../lexicon/lexicon.ts';
import { REGION_WORDS } from '../../lexicon/regions.ts';
import type { Content } from '../../page/content.ts';
import { closest, type PageNode, type PageTree, type Piece } from '../../page/tree.ts';
import { embeddedTrees } from '../../page/trees.ts';
import { bestOf } from '../../statistics.ts';
import { parsePrice } from '../schema-org/prices.ts';
import type { DataOffer } from './data-offers.ts';
import { likenessTo } from './names.ts';

const LONGEST_AMOUNT = 24;
const KEY_LEVELS = 3;
const LEAST_LIKENESS = 0.6;
const MOST_OFFERS = 100;
const MOST_MEMBERS = 200;
const MOST_EXAMINED = 2000;
/** In XML seen as data, an element is a list of objects that hold its text. */
const UNNAMED = new Set(['*', '#text']);

/** The keys from the one that calls a value a price down to the value's own, and the object that has the first. */
function findPriceKeys(value: PageNode): { keys: string[]; holder: PageNode } | undefined {
  const keys: string[] = [];
  let found: { keys: string[]; holder: PageNode } | undefined;
  for (let node = value; node.parent && keys.length < KEY_LEVELS; node = node.parent) {
    if (UNNAMED.has(node.tag)) continue;
    const concepts = node.namedAs(AMOUNT_WORDS);
    if (concepts.has('about')) return found;
    keys.unshift(node.naming);
    if (concepts.has('price')) found = { keys: [...keys], holder: node.parent };
    else if (found || node.parent.tag === '*') break;
  }
  return found;
}

/** The members of an object that hold one value each, by their keys' words. */
function readMembers(object: PageNode): { node: PageNode; text: string }[] {
  return object.children.slice(0, MOST_MEMBERS).flatMap((node) => {
    const [piece] = node.end - node.index <= KEY_LEVELS ? node.pieces : [];
    return piece && node.tag !== '*' ? { node, text: piece.text } : [];
  });
}

/** Makes a function that finds a field on a node or the nearest object around it that has one. */
function fieldFinder(): (
  from: PageNode,
  field: ConceptOf<typeof FIELD_WORDS> | RegExp,
) => ReturnType<typeof readMembers>[number] | undefined {
  const members = new Map<PageNode, ReturnType<typeof readMembers>>();
  return (from, field) => {
    for (
      let object: PageNode | undefined = from;
      object && from.depth - object.depth <= KEY_LEVELS + 1;
      object = object.parent
    ) {
      if (!members.has(object)) members.set(object, readMembers(object));
      const fitting = members
        .get(object)!
        .filter(({ node }) =>
          typeof field === 'string' ? node.namedAs(FIELD_WORDS).has(field) : field.test(node.naming),
        );
      if (fitting.length > 0) return bestOf(fitting, ({ node }) => -node.naming.length);
    }
    return undefined;
  };
}

type FindField = ReturnType<typeof fieldFinder>;

function readOffer({ node, text }: Piece, key: string, find: FindField): DataOffer['offer'] {
  const currency =
    parseMoney(text)?.currency ?? currencyCode(find(node.parent!, /currency(?: code| iso)?$/)?.text);
  const written = parsePrice(text, currency);
  // Shopify's storefront data gives whole numbers in hundredths, whatever the currency.
  const isShopify =
    typeof node.value === 'number' && Object.hasOwn(node.parent!.value as object, 'compare_at_price');
  const byKey = /\b(?:cents?|pence|minor)\b/.test(key) ? decimalsOf(currency ?? 'USD') : 0;
  const digits = Number(
    find(node.parent!, /^(?:fraction digits|currency minor unit)$/)?.text ?? (isShopify ? 2 : byKey),
  );
  const stock = find(node.parent!, 'stock');
  const flag = typeof stock?.node.value === 'number' ? stock.node.value > 0 : stock?.node.value;
  const isDenial = typeof flag === 'boolean' && /out|un ?av/.test(stock!.node.naming);
  const availability: Offer['availability'] | undefined = stockOfData(
    typeof flag === 'boolean' ? flag !== isDenial : stock?.text,
  );
  return {
    amount:
      written && /^\d+$/.test(text) && [1, 2, 3, 4].includes(digits)
        ? fromMinorUnits(written, digits)
        : written,
    currency,
    availability,
    brand: find(node.parent!, 'brand')?.text,
    gtin: /^\d{8,14}$/.exec(find(node.parent!, 'gtin')?.text ?? '')?.[0],
    mpn: find(node.parent!, 'mpn')?.text,
  };
}

function readTree(
  tree: PageTree,
  isWanted: (name: string | undefined) => boolean,
  isBody: boolean,
): DataOffer[] {
  const find = fieldFinder();
  const offers: DataOffer[] = [];
  let examined = 0;
  for (const piece of tree.pieces) {
    const keyed =
      piece.text.length <= LONGEST_AMOUNT &&
      /^\D{0,4}\d[\d.,' ]*\D{0,4}$/.test(piece.text) &&
      findPriceKeys(piece.node);
    if (!keyed) continue;
    if (offers.length >= MOST_OFFERS || ++examined > MOST_EXAMINED) break;
    // A variant has a name of its own, and its product's stands further out.
    const inner = find(keyed.holder, 'name');
    const outer = inner?.node.parent?.tag === '*' ? find(inner.node.parent.parent!, 'name') : undefined;
    const named = [outer, inner].find((each) => each && isWanted(each.text));
    if (!named && !isWanted(undefined)) continue;
    const owner = named?.node.parent ?? keyed.holder;
    const isListed =
      isBody && owner.tag === '*' && owner.end - owner.index < owner.parent!.end - owner.parent!.index - 1;
    const isAside =
      isListed || closest(keyed.holder, (node) => node.namedAs(REGION_WORDS).has('related')) !== undefined;
    const key = keyed.keys.join(' ');
    const offer = { ...readOffer(piece, key, find), name: named?.text };
    const [span] = isBody && offers.length > KEY_LEVELS ? [] : tree.spansOf([piece]);
    if (offer.amount)
      offers.push({
        source: 'state',
        key,
        product: { name: offer.name, isAside },
        isOwn: !isAside,
        offer,
        span,
      });
  }
  return offers;
}

/** The prices in a page that is data; in HTML, those that an app's own JSON gives under one of the page's names. */
export function readAppState(content: Content, names: string[]): DataOffer[] {
  if (content.format !== 'html')
    return content.format === 'csv' ? [] : readTree(content.tree, () => true, true);
  const word = bestOf(names[0]?.match(/[a-z\d]+/gi) ?? [], ({ length }) => length) ?? '';
  const likeness = likenessTo(names);
  return embeddedTrees(content, (text) => text.includes(word) && /price|preis|prix|precio/i.test(text))
    .filter(({ origin }) => origin.source !== 'json-ld')
    .flatMap((tree) =>
      readTree(tree, (name) => name !== undefined && likeness(name) >= LEAST_LIKENESS, false),
    )
    .slice(0, MOST_OFFERS);
}
