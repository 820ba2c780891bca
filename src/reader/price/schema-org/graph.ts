import { decodeHTML } from 'entities/decode';
import { tidy } from '../../../text/tidy.ts';
import { asList, isObject, type Json, type JsonObject } from '../../page/data/json.ts';
import { schemaTypes } from '../../page/data/json-ld.ts';
import type { JsonNode } from '../../page/data/path.ts';
import { objectsIn, walk } from '../../page/data/walk.ts';

const PART_OF_PRODUCT =
  /^(?:offers?|hasVariant|model|priceSpecification|shippingDetails|addOn|itemOffered|review|isVariantOf)$/i;
const ASIDE =
  /^(?:itemListElement|isRelatedTo|isSimilarTo|isAccessoryOrSparePartFor|isConsumableFor|makesOffer|hasOfferCatalog)$/;
const MOST_MEMBERS = 500;
const LONGEST_TEXT = 2000;

/** A property under its own name, or as templates miswrite it: `Price`, `schema:price`. */
function propertyOf(object: JsonObject | undefined, key: string): Json | undefined {
  if (!object) return undefined;
  if (Object.hasOwn(object, key)) return object[key];
  const spellings = [key.charAt(0).toUpperCase() + key.slice(1), key.toLowerCase(), `schema:${key}`];
  const spelling = spellings.find((each) => Object.hasOwn(object, each));
  return spelling === undefined ? undefined : object[spelling];
}

function isReference(object: JsonObject): boolean {
  for (const key in object) if (!key.startsWith('@')) return false;
  return true;
}

function isSellable(object: JsonObject): boolean {
  const types = schemaTypes(object);
  if (types.some((type) => /^(?:individual)?product(?:group|model)?$/.test(type))) return true;
  if (types.some((type) => /shipping|delivery|monetary/.test(type))) return false;
  return ['offers', 'price', 'lowPrice'].some((key) => propertyOf(object, key) !== undefined);
}

function idsOfParts(object: JsonObject): (Json | undefined)[] {
  return ['offers', 'hasVariant', 'priceSpecification']
    .flatMap((key) => asList(propertyOf(object, key)))
    .map((part) => (isObject(part) ? part['@id'] : part))
    .filter((id) => typeof id === 'string' && id !== object['@id']);
}

/** The objects of a page's schema.org data, with references by `@id` followed. */
export class SchemaGraph {
  /** Whatever has a price or offers, and is no part of another such. */
  readonly products: { object: JsonObject; isAside: boolean }[] = [];
  readonly #byId = new Map<string, JsonObject>();

  constructor(root: Json) {
    const objects = objectsIn(root).map(({ value }) => value);
    for (const object of objects) {
      const id = object['@id'];
      if (typeof id === 'string' && !isReference(object) && !this.#byId.has(id)) this.#byId.set(id, object);
    }
    const parts = new Set(this.#byId.size > 0 ? objects.flatMap(idsOfParts) : []);
    const asides = new Set<JsonNode | undefined>();
    const holders = new Set<JsonNode | undefined>();
    walk(root, (node) => {
      if (typeof node.value !== 'object') return undefined;
      const key = String(node.key);
      if (holders.has(node.parent) && PART_OF_PRODUCT.test(key)) return 'skip';
      if (asides.has(node.parent) || ASIDE.test(key)) asides.add(node);
      if (!isObject(node.value) || !isSellable(node.value)) return undefined;
      holders.add(node);
      if (!parts.has(node.value['@id']))
        this.products.push({ object: node.value, isAside: asides.has(node) });
      return undefined;
    });
  }

  /** The objects in a property; of very many, the first. */
  all(object: JsonObject | undefined, key: string, most: number = MOST_MEMBERS): JsonObject[] {
    return asList(propertyOf(object, key))
      .slice(0, most)
      .flatMap((value) => asList(value).slice(0, most))
      .flatMap((value): JsonObject[] => {
        const id = isObject(value) ? value['@id'] : value;
        const known = typeof id === 'string' ? this.#byId.get(id) : undefined;
        if (!isObject(value)) return known ? [known] : [];
        return [known && isReference(value) ? known : value];
      });
  }

  first(object: JsonObject | undefined, key: string): JsonObject | undefined {
    return this.all(object, key, 1)[0];
  }

  /** A property's first value as text; of an object, its value, name or address. */
  text(object: JsonObject | undefined, key: string): string | undefined {
    const property = propertyOf(object, key);
    let value = Array.isArray(property) ? property[0] : property;
    if (isObject(value)) {
      const inner = this.first(object, key);
      const name = key === 'image' ? inner?.contentUrl : inner?.name;
      [value] = asList(inner?.['@value'] ?? name ?? inner?.url ?? inner?.contentUrl ?? inner?.['@id']);
    }
    if (value === undefined || value === null || typeof value === 'object') return undefined;
    return tidy(decodeHTML(String(value).slice(0, LONGEST_TEXT))) || undefined;
  }

  /** The property's text in the first of some objects that has it. */
  textAmong(objects: (JsonObject | undefined)[], key: string): string | undefined {
    for (const object of objects) {
      const text = this.text(object, key);
      if (text) return text;
    }
    return undefined;
  }
}
