import type { Offer } from '../kinds.ts';
import type { Findings, Place } from '../outcome.ts';
import { locateAmount } from '../page/amounts.ts';
import type { Content } from '../page/content.ts';
import type { MarkupNode } from '../page/markup-tree.ts';
import { RECIPE_VERSION } from '../recipe/base.ts';
import { findStatedTotal } from './counts.ts';
import type { List, ListEntry } from './offers.ts';
import { isFollowedByLoader } from './more.ts';
import { findNextUrl } from './paging.ts';
import { buildListProfile } from './profile.ts';
import type { ListRecipe } from './recipe.ts';

const MOST_PLACED = 100;

/** Where some entries' names and amounts stand in the page. */
export function placeEntries(entries: ListEntry[], { fields }: Pick<List, 'fields'>): Place[] {
  const tree = entries[0]?.item.node.tree;
  const titleField = fields.name.length > 0 ? 'name' : 'seller';
  if (tree?.isData) {
    const values = entries.flatMap(({ cell, price }) => [
      { field: titleField, piece: cell.pieces[0]! },
      ...(price ? [{ field: 'amount', piece: price.pieces[price.first]! }] : []),
    ]);
    const spans = tree.spansOf(values.map(({ piece }) => piece));
    return values.flatMap(({ field }, at) => (spans[at] ? { field, ...spans[at] } : []));
  }
  return entries.flatMap(({ cell: { pieces, node }, price }) => {
    const spans = node.tree.spansOf(pieces);
    const start = spans[0]?.start ?? (node as MarkupNode).element.startOffset;
    const end = spans.at(-1)?.end ?? (node as MarkupNode).element.endOffset;
    const amount = price && locateAmount(price);
    return [{ field: titleField, start, end }, ...(amount ? [{ field: 'amount', ...amount }] : [])];
  });
}

/** A list as the library gives it out, with the recipe that reads it next time. */
export function buildListFindings(
  list: List,
  content: Content,
  confidence: number,
): Findings<Offer, ListRecipe> {
  const { source, fields, entries } = list;
  const [nextUrl, total] = [findNextUrl(content, list.items), findStatedTotal(list)];
  return {
    records: entries.map(({ offer }) => offer),
    recipe: {
      version: RECIPE_VERSION,
      kind: 'list',
      confidence,
      source,
      fields,
      profile: buildListProfile(list, content),
    },
    confidence,
    places: placeEntries(entries.slice(0, MOST_PLACED), list),
    ...(nextUrl && { nextUrl }),
    ...(total && { total }),
    ...(!nextUrl && isFollowedByLoader(list.items) && { loadsMore: true }),
  };
}

/** It has no source, so the list is learned from the first page that has one. */
export function recipeOfEmptySearch({ page: { url } }: Content): ListRecipe {
  return {
    version: RECIPE_VERSION,
    kind: 'list',
    confidence: 0,
    fields: { name: [], seller: [], price: [], arrangements: {}, keyFrom: 'name' },
    profile: { url, subject: '', count: 0, priced: 0, currency: null, sample: [] },
  };
}
