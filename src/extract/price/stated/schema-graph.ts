import { decodeHTML } from 'entities/decode';
import {
  asList,
  isObject,
  type Json,
  type JsonObject,
  type JsonNode,
  objectsIn,
  schemaTypes,
  walk,
} from '../../../reader/page/data/index.ts';
import { tidy } from '../../../text/tidy.ts';

/** Something in schema.org data that has a price or offers. */
export interface SchemaProduct {
  object: JsonObject;
  name: string | undefined;
  /** It stands in a list, or is called related to another. */
  isAside: boolean;
}

const PART_OF_PRODUCT =
  /^(?:offers?|hasVariant|model|priceSpecification|shippingDetails|addOn|itemOffered|review|isVariantOf)$/i;
const ASIDE =
  /^(?:itemListElement|isRelatedTo|isSimilarTo|isAccessoryOrSparePartFor|isConsumableFor|makesOffer|hasOfferCatalog)$/;

const spellingsByKey = new Map<string, string[]>();

/** A property under its own name, or as templates miswrite it: `Price`, `schema:price`. */
function propertyOf(object: JsonObject | undefined, key: string): Json | undefined {
  if (!object) return undefined;
  let spellings = spellingsByKey.get(key);
  if (!spellings) {
    spellings = [key, key.charAt(0).toUpperCase() + key.slice(1), key.toLowerCase(), `schema:${key}`];
    spellingsByKey.set(key, spellings);
  }
  const spelling = spellings.find((each) => Object.hasOwn(object, each));
  return spelling === undefined ? undefined : object[spelling];
}

function isReference(object: JsonObject): boolean {
  return Object.keys(object).every((key) => key.startsWith('@'));
}

function isSellable(object: JsonObject): boolean {
  const types = schemaTypes(object);
  if (types.some((type) => /^(?:individual)?product(?:group|model)?$/.test(type))) return true;
  if (types.some((type) => /shipping|delivery|monetary/.test(type))) return false;
  return ['offers', 'price', 'lowPrice'].some((key) => propertyOf(object, key) !== undefined);
}

/** The objects of a page's schema.org data, with references by `@id` followed. */
export class SchemaGraph {
  readonly products: SchemaProduct[] = [];
  readonly #byId = new Map<string, JsonObject>();

  constructor(roots: Json[]) {
    const nodes = objectsIn(roots);
    for (const { value } of nodes) {
      const id = value['@id'];
      if (typeof id === 'string' && !isReference(value) && !this.#byId.has(id)) this.#byId.set(id, value);
    }
    const referenced = new Set(nodes.flatMap(({ value }) => this.#partIds(value)));
    for (const root of roots) this.#findProducts(root, referenced);
  }

  #findProducts(root: Json, referenced: Set<Json | undefined>): void {
    const asides = new Set<JsonNode | undefined>();
    const holders = new Set<JsonNode | undefined>();
    walk(root, (node) => {
      const key = String(node.key);
      if (holders.has(node.parent) && PART_OF_PRODUCT.test(key)) return 'skip';
      if (asides.has(node.parent) || ASIDE.test(key)) asides.add(node);
      if (!isObject(node.value) || !isSellable(node.value)) return undefined;
      holders.add(node);
      if (referenced.has(node.value['@id'])) return undefined;
      const name = this.text(node.value, 'name') ?? this.text(this.first(node.value, 'itemOffered'), 'name');
      this.products.push({ object: node.value, name, isAside: asides.has(node) });
      return undefined;
    });
  }

  #partIds(object: JsonObject): (Json | undefined)[] {
    return ['offers', 'hasVariant', 'priceSpecification']
      .flatMap((key) => asList(propertyOf(object, key)))
      .map((part) => (isObject(part) ? part['@id'] : part))
      .filter((id) => typeof id === 'string' && id !== object['@id']);
  }

  /** The objects in a property. */
  all(object: JsonObject | undefined, key: string): JsonObject[] {
    return asList(propertyOf(object, key))
      .flatMap(asList)
      .flatMap((value): JsonObject[] => {
        const id = isObject(value) ? value['@id'] : value;
        const known = typeof id === 'string' ? this.#byId.get(id) : undefined;
        if (!isObject(value)) return known ? [known] : [];
        return [known && isReference(value) ? known : value];
      });
  }

  first(object: JsonObject | undefined, key: string): JsonObject | undefined {
    return this.all(object, key)[0];
  }

  /** A property's first value as text; of an object, its value, name or address. */
  text(object: JsonObject | undefined, key: string): string | undefined {
    const property = propertyOf(object, key);
    let value = Array.isArray(property) ? property[0] : property;
    if (isObject(value)) {
      const inner = this.first(object, key);
      [value] = asList(inner?.['@value'] ?? inner?.name ?? inner?.url ?? inner?.contentUrl ?? inner?.['@id']);
    }
    if (value === undefined || value === null || typeof value === 'object') return undefined;
    return tidy(decodeHTML(String(value))) || undefined;
  }
}
