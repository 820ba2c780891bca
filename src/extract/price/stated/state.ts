import type { Content } from '../../../reader/page/content.ts';
import {
  asList,
  type DataBlock,
  dataBlocks,
  isObject,
  type JsonNode,
  type JsonObject,
  walk,
} from '../../../reader/page/data/index.ts';
import { numbersConflict } from '../../../text/similarity.ts';
import { tidy } from '../../../text/tidy.ts';
import { likenessTo } from '../names.ts';
import { conditionOf } from './schema-offers.ts';
import { availabilityIn, currencyIn, membersLike, priceIn } from './state-prices.ts';
import { ranked, type Statement } from './statement.ts';
import { addressedVariant, valuesInAddress } from './variant.ts';

/** An object of an app's own data that has a price, or whose variants have. */
interface StateProduct {
  object: JsonObject;
  name: string | undefined;
  variants: JsonObject[];
  block: DataBlock;
  /** It is one of several in an array. */
  isListed: boolean;
}

const NAME_KEY = /^(?:(?:product|item|display|full)_?)?(?:name|title)$/i;
const ID_KEY =
  /^(?:(?:product|variant|variation|item)_?)?(?:id|sku|code|slug|handle)$|^option\d$|^(?:size|colou?r)$/i;
const VARIANTS_KEY = /^(?:variants|variations|skus|offers|items)$/i;
const ASIDE_KEY =
  /related|recommend|similar|up_?sell|cross_?sell|accessor|recent|^(?:mini_?)?(?:cart|basket)|bundle|shipping|delivery|warrant|add_?on|impressions|reviews/i;
const LEAST_LIKENESS = 0.7;
const SHORTEST_ID = 4;

function textIn(object: JsonObject, key: RegExp): string | undefined {
  const values = membersLike(object, key).map((value) =>
    isObject(value) ? (value.name ?? value.url) : value,
  );
  const text = values.find((value) => typeof value === 'string' || typeof value === 'number');
  return tidy(String(text ?? '')) || undefined;
}

function idsOf(object: JsonObject): string[] {
  const options = isObject(object.attributes) ? Object.values(object.attributes) : [];
  return [...membersLike(object, ID_KEY), ...options].flatMap((id) =>
    typeof id === 'object' ? [] : String(id),
  );
}

function productAt(node: JsonNode, block: DataBlock): StateProduct | undefined {
  const object = node.value;
  if (!isObject(object)) return undefined;
  const variants = Object.keys(object)
    .filter((key) => VARIANTS_KEY.test(key))
    .flatMap((key) => asList(object[key]).filter(isObject))
    .filter((variant) => priceIn(variant));
  const name = textIn(object, NAME_KEY);
  // Named things under a nameless object are a list of products, and not one product's variants.
  if (!name && Array.isArray(object.items)) return undefined;
  if (variants.length === 0 && !priceIn(object)) return undefined;
  const siblings = node.parent?.value;
  return { object, name, variants, block, isListed: Array.isArray(siblings) && siblings.length > 1 };
}

function productsIn(block: DataBlock): StateProduct[] {
  const products: StateProduct[] = [];
  walk(block.value ?? null, (node) => {
    if (typeof node.value !== 'object') return undefined;
    if (typeof node.key === 'string' && ASIDE_KEY.test(node.key)) return 'skip';
    const product = productAt(node, block);
    if (product) products.push(product);
    return product?.name ? 'skip' : undefined;
  });
  return products;
}

/** The product that has the page's name, or an id from its address; in a JSON page, also the only one. */
function subjectAmong(
  products: StateProduct[],
  { page, format }: Content,
  names: string[],
): StateProduct | undefined {
  const inAddress = new Set([...valuesInAddress(page.url), ...page.url.toLowerCase().split(/[/.?]/)]);
  const likeness = likenessTo(names);
  let best: { product: StateProduct; merit: number } | undefined;
  for (const product of products) {
    const ids = [product.object, ...product.variants].flatMap(idsOf);
    const isAddressed = ids.some((id) => id.length >= SHORTEST_ID && inAddress.has(id.toLowerCase()));
    const isSisterModel = numbersConflict(product.name ?? '', names[0] ?? '');
    const alike = product.name && !isSisterModel ? likeness(product.name) : 0;
    const merit = Number(isAddressed) + (alike >= LEAST_LIKENESS ? alike : 0);
    if (merit > (best?.merit ?? 0)) best = { product, merit };
  }
  if (best || format === 'html') return best?.product;
  return products.some(({ isListed }) => isListed)
    ? undefined
    : (products.find(({ name }) => name) ?? products[0]);
}

function statementOf(product: StateProduct, variant: JsonObject, isAddressed: boolean): Statement {
  const { object, name, block } = product;
  const price = priceIn(variant);
  const either = (key: RegExp): string | undefined => textIn(variant, key) ?? textIn(object, key);
  return {
    way: 'state',
    standing: isAddressed ? 'addressed' : 'other',
    variant: idsOf(variant).join(' '),
    sku: textIn(object, /^(?:product_?)?(?:sku|id)$/i),
    place: { start: block.start, end: block.end },
    offer: {
      ...price,
      name,
      currency: price?.currency ?? currencyIn(object),
      availability: availabilityIn(variant) ?? availabilityIn(object),
      condition: conditionOf(either(/^condition$/i)),
      image: either(/^(?:featured_)?image(?:_?url)?$/i),
      brand: either(/^(?:brand(?:_?name)?|vendor|manufacturer)$/i),
      gtin: /^\d{8,14}$/.exec(either(/^(?:gtin\d*|ean|upc|barcode)$/i) ?? '')?.[0],
      mpn: either(/^mpn$/i),
    },
  };
}

/** What an app's own JSON, or a JSON page, says about the page's product. */
export function stateStatements(content: Content, names: string[]): Statement[] {
  const blocks = dataBlocks(content, (text) => /price|preis|prix|precio/i.test(text));
  const product = subjectAmong(blocks.flatMap(productsIn), content, names);
  if (!product) return [];
  const variants = product.variants.map((object) => ({ object, ids: idsOf(object) }));
  const addressed = addressedVariant(variants, content.page.url)?.object;
  const isSoldOut = (variant: JsonObject): number => Number(availabilityIn(variant) === 'out_of_stock');
  const offers = product.variants.toSorted((one, other) => isSoldOut(one) - isSoldOut(other));
  if (priceIn(product.object)) offers.unshift(product.object);
  return ranked(offers.map((variant) => statementOf(product, variant, variant === addressed)));
}
