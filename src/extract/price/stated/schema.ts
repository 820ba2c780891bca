import type { Document, Element } from '../../../markup/index.ts';
import { type Json, type JsonObject, jsonLdBlocks } from '../../../reader/page/data/index.ts';
import type { Content } from '../../../reader/page/content.ts';
import { likenessTo } from '../names.ts';
import { itemsIn } from './items.ts';
import { SchemaGraph, type SchemaProduct } from './schema-graph.ts';
import { offersOf } from './schema-offers.ts';
import { type DataWay, ranked, type Statement } from './statement.ts';
import { addressedVariant } from './variant.ts';

/** The schema.org data of a page in one syntax. */
export interface SchemaSource {
  way: DataWay;
  graph: SchemaGraph;
  priceElements?: Map<JsonObject, Element>;
}

/** A product whose name is less like the page's than this is another product. */
const LEAST_LIKENESS = 0.5;
/** Products whose names are this close to the best are its variants, or the same one written twice. */
const SAME_LIKENESS = 0.02;
/** Among many products, as in search results, one is always somewhat like the heading. */
const CROWD = { names: 5, leastLikeness: 0.85 };
const MOST_PRODUCTS = 200;

/** The page's JSON-LD, and those of the syntaxes in its markup that are among `ways`. */
export function schemaSources({ document, format, json }: Content, ways: DataWay[]): SchemaSource[] {
  const isLinkedData = format === 'json' && JSON.stringify(Object.keys(json ?? {})).includes('"@');
  const linked: Json[] = isLinkedData
    ? [json ?? null]
    : jsonLdBlocks(document).map((block) => block.value ?? null);
  const marked = (['microdata', 'rdfa'] as const)
    .filter((way) => ways.includes(way))
    .map((way) => {
      const { root, priceElements } = itemsIn(document, way);
      return { way, graph: new SchemaGraph([root]), priceElements };
    });
  return [{ way: 'json-ld', graph: new SchemaGraph(linked) }, ...marked];
}

/** The products that are the page's subject, going by the names that the page gives itself. */
function subjectsAmong(products: SchemaProduct[], names: string[]): SchemaProduct[] {
  const central = products.slice(0, MOST_PRODUCTS).filter(({ isAside }) => !isAside);
  if (central.length <= 1) return central;
  const likeness = likenessTo(names);
  // Variants mostly share one name.
  const distinct = new Set(central.map(({ name }) => name));
  const byName = new Map([...distinct].map((name) => [name, name ? likeness(name) : 0]));
  const rated = central.map((product) => ({ product, likeness: byName.get(product.name) ?? 0 }));
  const isCrowded = distinct.size > CROWD.names;
  const least = Math.max(
    isCrowded ? CROWD.leastLikeness : LEAST_LIKENESS,
    ...rated.map((each) => each.likeness - SAME_LIKENESS),
  );
  const named = rated.filter((each) => each.likeness >= least).map(({ product }) => product);
  // Broken nesting often leaves a product's offer outside it, with no name.
  const nameless = central.filter(({ name }) => !name);
  return nameless.length === 1 ? [...named, ...nameless] : named;
}

function placeInJsonLd(document: Document, amount: string | undefined): Statement['place'] {
  const whole = amount?.split('.')[0] ?? '';
  const block = jsonLdBlocks(document).find(({ text }) => /price/i.test(text) && text.includes(whole));
  return block && { start: block.start, end: block.end };
}

/** What one syntax says about the page's product. */
export function schemaStatements(
  content: Content,
  { way, graph, priceElements }: SchemaSource,
  names: string[],
): Statement[] {
  const all = subjectsAmong(graph.products, names).flatMap(({ object }) => offersOf(graph, object));
  const priced = all.filter(({ offer }) => offer.amount);
  const offers = priced.length > 0 ? priced : all;
  const addressed = addressedVariant(offers, content.page.url);
  const place = way === 'json-ld' ? placeInJsonLd(content.document, offers[0]?.offer.amount) : undefined;
  return ranked(
    offers.map((each, position) => {
      const element = priceElements?.get(each.source);
      return {
        way,
        standing: each === addressed ? 'addressed' : 'other',
        offer: { ...each.offer, name: each.offer.name ?? all[0]?.offer.name },
        variant: each.ids.join(' ') || (each.offer.seller ?? `offer ${position + 1}`),
        sku: each.sku,
        place: element ? { start: element.startOffset, end: element.endOffset } : place,
        element,
      };
    }),
  );
}
