import { coverage } from '../../text/similarity.ts';
import type { Offer } from '../kinds.ts';
import { AMOUNT_WORDS } from '../lexicon/amounts.ts';
import { LIST_WORDS } from '../lexicon/lists.ts';
import { resolveLink } from '../page/links.ts';
import { photoAddressOf } from '../page/photos.ts';
import { isShown, joinAsName } from '../page/text.ts';
import type { PageNode } from '../page/tree.ts';
import type { RecordCell } from '../records/columns.ts';
import { commonest } from '../statistics.ts';
import type { HeadedValue } from './headed-values.ts';
import type { ItemAmount, ListItem } from './items.ts';
import { termsOf } from './labels.ts';

/** Links to these are things to do with an item, and not the item. */
const ACTION_LINK =
  /^\s*(?:#$|javascript:|mailto:|tel:)|(?:add[-_]?to|cart|basket|wish_?list|compare|login|quick[-_]?view)(?![a-z])/i;
const ADDRESS = /^(?:https?:)?\//;
const CAPTION_IN_ITEM = 0.6;
const MOST_TRIED = 8;
const LONGEST_CONDITION = 24;

function nodesIn({ parts, node: { tree } }: ListItem, tag: string): PageNode[] {
  if (tree.isData) return [];
  return parts.flatMap(({ node, isPartial }) =>
    isPartial ? [] : tree.byTag(tag, node).slice(0, MOST_TRIED),
  );
}

/** The addresses that an item links to, as the page writes them. */
export function findLinks(item: ListItem, values: HeadedValue[]): string[] {
  const around = item.parts.flatMap(({ node, pieces, isPartial }) =>
    isPartial
      ? pieces.map((piece) => piece.node.link)
      : [node, node.parent].filter((each) => each?.tag === 'a'),
  );
  return [
    ...[...new Set(around), ...nodesIn(item, 'a')].flatMap((link) => link?.attribute('href') ?? []),
    ...values.flatMap(({ field, text }) => (field === 'link' && ADDRESS.test(text) ? text : [])),
  ];
}

/** The address of the item's own page: its name's link, or else the one that it repeats most. */
export function findOwnLink(
  item: ListItem,
  title: RecordCell,
  values: HeadedValue[],
  base: string,
): URL | undefined {
  const named = title.attribute === 'alt' ? undefined : (title.pieces[0]?.node ?? title.node).link;
  const address = named && resolveLink(named.attribute('href'), base);
  return (
    address ?? resolveLink(commonest(findLinks(item, values).filter((link) => !ACTION_LINK.test(link))), base)
  );
}

function findImage(item: ListItem, values: HeadedValue[]): string | undefined {
  const photos = nodesIn(item, 'img').filter(
    (image) =>
      isShown(image, item.node) &&
      !ACTION_LINK.test(image.link?.attribute('href') ?? '') &&
      photoAddressOf(image),
  );
  // Badges and buttons come first at times, but their captions do not repeat the item's words.
  const isCaptioned = (image: PageNode): boolean =>
    coverage(image.attribute('alt') ?? '', joinAsName(item.pieces)) >= CAPTION_IN_ITEM;
  const photo = (photos.length > 1 && photos.find(isCaptioned)) || photos[0];
  if (photo) return photoAddressOf(photo);
  return values.find(({ field, text }) => field === 'image' && ADDRESS.test(text))?.text;
}

function readCondition({ pieces, node: { tree } }: ListItem, stated: string | undefined): Offer['condition'] {
  const conditions = ['refurbished', 'used', 'new'] as const;
  if (stated) {
    const said = LIST_WORDS.conceptsIn(stated.slice(stated.lastIndexOf('/') + 1).replace(/Condition$/, ''));
    return conditions.find((condition) => said.has(condition));
  }
  for (const { text } of pieces) {
    if (text.length >= LONGEST_CONDITION || text.length < 4 || text.charCodeAt(0) < 0x41) continue;
    // Anywhere else than in its column, "New" is a badge for what has just arrived.
    const said = tree.conceptsIn(LIST_WORDS, text);
    if (said.has('refurbished') || said.has('used'))
      return conditions.find((condition) => said.has(condition));
  }
  return undefined;
}

/** Whether its words or its header call an amount something. */
function isCalled(amount: ItemAmount, concept: 'former' | 'shipping'): boolean {
  const { header, node } = amount;
  return (
    termsOf(amount).includes(concept) || node.tree.conceptsIn(AMOUNT_WORDS, header, 'markup').has(concept)
  );
}

/** The fields of an offer that are there only if the item has them. */
export function readDetails(
  item: ListItem,
  price: ItemAmount | undefined,
  values: HeadedValue[],
  base: string,
): Partial<Offer> {
  const valueOf = (wanted: HeadedValue['field']): string | undefined =>
    values.find(({ field }) => field === wanted)?.text;
  const others = item.amounts.filter(
    (other) => other.amount !== price?.amount && isShown(other.digits, item.node),
  );
  const isFormer = (other: ItemAmount): boolean =>
    other.digits.isStruck || isCalled(other, 'former') || other.node.namedAs(AMOUNT_WORDS).has('former');
  const gtin = valueOf('gtin');
  const details: Partial<Offer> = {};
  const add = <Field extends keyof Offer>(field: Field, value: Offer[Field] | undefined): void => {
    if (value !== undefined) details[field] = value;
  };
  add('listPrice', others.find((other) => price && other.value > price.value && isFormer(other))?.amount);
  add(
    'shipping',
    others.find((other) => isCalled(other, 'shipping') && !termsOf(other).includes('threshold'))?.amount,
  );
  add('condition', readCondition(item, valueOf('condition')));
  add('image', resolveLink(findImage(item, values), base)?.href);
  add('brand', valueOf('brand'));
  add('gtin', gtin && /^\d{8,14}$/.test(gtin) ? gtin : undefined);
  add('mpn', valueOf('mpn'));
  return details;
}
