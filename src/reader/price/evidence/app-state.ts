import { currencyCode, decimalsOf } from '../../../values/currency.ts';
import { fromMinorUnits } from '../../../values/money-digits.ts';
import { parseMoney } from '../../../values/money.ts';
import { parseDataStock } from '../../../values/stock.ts';
import { AMOUNT_WORDS } from '../../lexicon/amounts.ts';
import { FIELD_WORDS } from '../../lexicon/fields.ts';
import type { ConceptOf } from '../../lexicon/lexicon.ts';
import { REGION_WORDS } from '../../lexicon/regions.ts';
import type { Content } from '../../page/content.ts';
import { memoize } from '../../page/memoize.ts';
import { closest, type PageNode, type PageTree, type Piece } from '../../page/tree.ts';
import { embeddedTrees } from '../../page/trees.ts';
import { bestOf } from '../../statistics.ts';
import { parsePrice } from '../schema-org/prices.ts';
import type { DataOffer } from './data-offers.ts';
import { likenessTo } from './names.ts';

const AMOUNT = /^\D{0,4}\d[\d.,' ]{0,19}\D{0,4}$/;
const KEY_LEVELS = 3;
const LEAST_LIKENESS = 0.6;
const MOST = { offers: 100, members: 200, examined: 2000, located: 4 };

/** An object's members that hold one value each. */
const singleMembers = memoize(({ children }: PageNode) =>
  children
    .slice(0, MOST.members)
    .filter(({ tag, index, end, pieces }) => tag !== '*' && end - index <= KEY_LEVELS && pieces.length > 0),
);

/** The keys from the one that calls a value a price down to the value's own, and the object that has the first. */
function findPriceKey(value: PageNode): { key: string; holder: PageNode } | undefined {
  const keys: string[] = [];
  let found: { key: string; holder: PageNode } | undefined;
  for (let node = value; node.parent && keys.length < KEY_LEVELS; node = node.parent) {
    // In XML seen as data, an element is a list of objects that hold its text.
    if (node.tag === '*' || node.tag === '#text') continue;
    const concepts = node.namedAs(AMOUNT_WORDS);
    if (concepts.has('about')) return found;
    keys.unshift(node.naming);
    if (concepts.has('price')) found = { key: keys.join(' '), holder: node.parent };
    else if (found || node.parent.tag === '*') break;
  }
  return found;
}

/** The member that holds a field's one value, in an object or the nearest around it that has one. */
function findField(
  object: PageNode,
  field: ConceptOf<typeof FIELD_WORDS> | RegExp,
  levels = KEY_LEVELS + 1,
): PageNode | undefined {
  const fitting = singleMembers(object).filter((node) =>
    typeof field === 'string' ? node.namedAs(FIELD_WORDS).has(field) : field.test(node.naming),
  );
  const outer = levels > 0 ? object.parent : undefined;
  return bestOf(fitting, ({ naming }) => -naming.length) ?? (outer && findField(outer, field, levels - 1));
}

function readOffer({ node: { parent, value }, text }: Piece, key: string): DataOffer['offer'] {
  const read = (field: Parameters<typeof findField>[1]): string | undefined =>
    findField(parent!, field)?.pieces[0]!.text;
  const currency = parseMoney(text)?.currency ?? currencyCode(read(/currency(?: code| iso)?$/));
  const written = parsePrice(text, currency);
  // Shopify's storefront data gives whole numbers in hundredths, whatever the currency.
  const isShopify = typeof value === 'number' && Object.hasOwn(parent!.value as object, 'compare_at_price');
  const byKey = /\b(?:cents?|pence|minor)\b/.test(key) ? decimalsOf(currency ?? 'USD') : 0;
  const digits = Number(read(/^(?:fraction digits|currency minor unit)$/) ?? (isShopify ? 2 : byKey));
  const stock = findField(parent!, 'stock');
  const flag = typeof stock?.value === 'number' ? stock.value > 0 : stock?.value;
  return {
    amount:
      written && /^\d+$/.test(text) && [1, 2, 3, 4].includes(digits)
        ? fromMinorUnits(written, digits)
        : written,
    currency,
    availability: parseDataStock(
      typeof flag === 'boolean' ? flag !== /out|un ?av/.test(stock!.naming) : read('stock'),
    ),
    brand: read('brand'),
    gtin: /^\d{8,14}$/.exec(read('gtin') ?? '')?.[0],
    mpn: read('mpn'),
  };
}

/** The offers under a name that passes a test. With no test, the tree is the whole page, and any but a list's. */
function readTree(tree: PageTree, isWanted?: (name: string) => boolean): DataOffer[] {
  const offers: DataOffer[] = [];
  let examined = 0;
  for (const piece of tree.pieces) {
    const { key, holder } = (AMOUNT.test(piece.text) && findPriceKey(piece.node)) || {};
    if (!key || !holder) continue;
    if (offers.length >= MOST.offers || ++examined > MOST.examined) break;
    // A variant has a name of its own, and its product's stands further out.
    const inner = findField(holder, 'name');
    const outer = inner?.parent?.tag === '*' ? findField(inner.parent.parent!, 'name') : undefined;
    const named = [outer, inner].find((each) => each && (isWanted?.(each.pieces[0]!.text) ?? true));
    const { tag, index, end, parent } = named?.parent ?? holder;
    const isListed = tag === '*' && end - index < parent!.end - parent!.index - 1;
    if (
      (isWanted ? !named : isListed) ||
      closest(holder, (node) => node.namedAs(REGION_WORDS).has('related'))
    )
      continue;
    const offer = { ...readOffer(piece, key), name: named?.pieces[0]!.text };
    const [span] = isWanted || offers.length < MOST.located ? tree.spansOf([piece]) : [];
    if (offer.amount) offers.push({ source: 'state', key, likeness: 1, offer, span });
  }
  return offers;
}

/** The prices in a page that is data; in HTML, those that an app's own JSON gives under one of the page's names. */
export function readAppState(content: Content, names: string[]): DataOffer[] {
  if (content.format !== 'html') return readTree(content.tree);
  const word = bestOf(names[0]?.match(/[a-z\d]+/gi) ?? [], ({ length }) => length) ?? '';
  const likeness = likenessTo(names);
  return embeddedTrees(content, (text) => text.includes(word) && /price|preis|prix|precio/i.test(text))
    .filter(({ origin }) => origin.source !== 'json-ld')
    .flatMap((tree) => readTree(tree, (name) => likeness(name) >= LEAST_LIKENESS))
    .slice(0, MOST.offers);
}
