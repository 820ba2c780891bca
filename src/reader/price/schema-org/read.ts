import type { Content } from '../../page/content.ts';
import { jsonLdBlocks } from '../../page/data/json-ld.ts';
import { MarkupTree } from '../../page/markup-tree.ts';
import { spanOf } from '../../page/tree.ts';
import { SchemaGraph } from './graph.ts';
import { readSchemaItems } from './items.ts';
import { readGraphOffers } from './offers.ts';
import { readOpenGraphOffers } from './open-graph.ts';
import { type StatedOffer, type Syntax, SYNTAXES } from './stated-offer.ts';
import { selectOwnOffers } from './subject.ts';

const offersByContent = new WeakMap<Content, Partial<Record<Syntax, StatedOffer[]>>>();

function readJsonLd(content: Content): StatedOffer[] {
  const { document, format, page } = content;
  const isLinkedData = format === 'json' && /"@(?:type|graph)"/.test(content.text);
  const blocks = jsonLdBlocks(document).filter(({ text }) => /product|offer|price/i.test(text));
  const graph = new SchemaGraph(
    isLinkedData ? (content.json ?? null) : blocks.map(({ value }) => value ?? null),
  );
  const priced = blocks.filter(({ text }) => /price/i.test(text));
  const offers = readGraphOffers(graph, page);
  // Parsed data has no offsets, and searching for every amount would take long.
  const whole = offers.find(({ product }) => !product.isAside)?.offer.amount?.split('.')[0] ?? '';
  const block = priced.find(({ text }) => text.includes(whole));
  const span = block && { start: block.start, end: block.end };
  return offers.map(({ source: _source, ...offer }) => ({ ...offer, syntax: 'json-ld', span }));
}

function readSyntax(content: Content, syntax: Syntax): StatedOffer[] {
  if (syntax === 'json-ld') return readJsonLd(content);
  if (content.format !== 'html' || !(content.tree instanceof MarkupTree)) return [];
  if (syntax === 'open-graph') return readOpenGraphOffers(content);
  const { root, priceNodes } = readSchemaItems(content.tree, syntax);
  return readGraphOffers(new SchemaGraph(root), content.page).map(({ source, ...offer }) => {
    const node = priceNodes.get(source);
    return { ...offer, syntax, node, span: node && spanOf(node.element) };
  });
}

/** The offers of all the products that a page mentions in one syntax. */
export function readAllOffers(content: Content, syntax: Syntax): StatedOffer[] {
  const known = offersByContent.get(content) ?? {};
  offersByContent.set(content, known);
  return (known[syntax] ??= readSyntax(content, syntax));
}

/** What schema.org and OpenGraph say about the product that goes by `names`. In each syntax the likeliest offer is first. */
export function readStatedOffers(
  content: Content,
  names: string[],
  syntaxes: readonly Syntax[] = SYNTAXES,
): StatedOffer[] {
  return syntaxes.flatMap((syntax) => selectOwnOffers(readAllOffers(content, syntax), names));
}
