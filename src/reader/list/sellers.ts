import { similarity } from '../../text/similarity.ts';
import { FIELD_WORDS } from '../lexicon/fields.ts';
import type { Content } from '../page/content.ts';
import { resolveLink } from '../page/links.ts';
import { bestOf, share } from '../statistics.ts';
import { findLinks } from './details.ts';
import type { ListItem } from './items.ts';
import { leavesSite } from './links.ts';
import type { NameColumn } from './name-features.ts';
import { fieldOf } from './names.ts';
import { declaresOneProduct, findSubject } from './subject.ts';

const LONGEST_SELLER = 50;
const MOST_SELLER_WORDS = 3;
/** Two priced boxes on a product's page, with a seller's name in them, are no comparison. */
const FEWEST_COMPARED = 3;
/** A seller's written name is preferred to the description of its logo. */
const LOGO_FACTOR = 0.8;
const LEAST_FILL = 0.4;
const NEARLY_ALL = 0.8;
/** Sellers word one product's name in their own ways, and still share this much of it. */
const SAME_PRODUCT = 0.3;

function textsOf({ names }: NameColumn): string[] {
  return names.filter((name) => name !== undefined);
}

function isSellerColumn(column: NameColumn): boolean {
  const { node, part } = column.cell;
  const isNamed = [node, node.parent].some(
    (each) => each && !each.holds(part.node) && each.namedAs(FIELD_WORDS).has('seller'),
  );
  const said = fieldOf(column.cell);
  if (said.has('code') || said.has('link') || !(isNamed || said.has('seller'))) return false;
  // "12 more sellers" is no seller.
  const isName = (text: string): boolean =>
    text.length <= LONGEST_SELLER && /\p{L}{2}/u.test(text) && !/(?:^|\s)\d+\s/.test(text);
  return share(textsOf(column), isName) >= NEARLY_ALL;
}

/** The columns that the page labels as sellers: the fullest and most varied, then one that fills its gaps. */
export function findSellerColumns(columns: NameColumn[], itemCount: number): NameColumn[] {
  const labelled = columns.filter(isSellerColumn);
  const best = bestOf(
    labelled,
    (column) => new Set(textsOf(column)).size * (column.cell.attribute ? LOGO_FACTOR : 1),
  );
  if (!best) return [];
  const gaps = Array.from({ length: itemCount }, (_, row) => row).filter(
    (row) => best.names[row] === undefined,
  );
  const filler =
    gaps.length > 0 && labelled.find(({ names }) => gaps.every((row) => names[row] !== undefined));
  if (filler) return [best, filler];
  return itemCount - gaps.length >= LEAST_FILL * itemCount ? [best] : [];
}

/** On a page that compares the sellers of one product, the columns of their names; otherwise undefined. */
export function findComparedSellers(
  items: ListItem[],
  name: NameColumn,
  sellers: NameColumn[],
  content: Content,
): NameColumn[] | undefined {
  const names = textsOf(name);
  const areVaried = new Set(sellers.flatMap(textsOf)).size > items.length / 2;
  const areNamesSellers = areVaried && sellers.some((column) => textsOf(column).includes(names[0]!));
  if (areNamesSellers && fieldOf(sellers[0]!.cell).has('seller')) return sellers;
  if (content.format !== 'html' || items.length < FEWEST_COMPARED) return undefined;

  const { url } = content.page;
  const leadsAway = (item: ListItem): boolean =>
    findLinks(item, []).some((link) => leavesSite(resolveLink(link, url), url));
  const leaveSite = (): boolean => share(items, leadsAway) >= NEARLY_ALL;
  if (!areVaried) {
    const isShort = (text: string): boolean =>
      text.length <= LONGEST_SELLER && text.split(' ').length <= MOST_SELLER_WORDS;
    return share(names, isShort) >= NEARLY_ALL && leaveSite() && declaresOneProduct(content)
      ? [name]
      : undefined;
  }
  if (areNamesSellers) return leaveSite() ? sellers : undefined;

  // A price list may have each of its products from several suppliers, and then it calls them products.
  const isCalledName = fieldOf(name.cell).has('name') || fieldOf(name.cell).has('product');
  const distinct = new Set(names).size;
  if (distinct === 1 || (distinct <= names.length / 2 && !isCalledName)) return sellers;
  if (Number(name.features['look: link']) > 0.5 && !leaveSite()) return undefined;
  const subject = findSubject(content);
  const nameSubject = (): boolean => share(names, (text) => similarity(text, subject) >= SAME_PRODUCT) > 0.5;
  return declaresOneProduct(content) || (leaveSite() && nameSubject()) ? sellers : undefined;
}
