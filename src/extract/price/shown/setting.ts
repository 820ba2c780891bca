import type { Element } from '../../../markup/index.ts';
import { inherited } from '../../structure/ancestors.ts';
import { enclosingFurniture, type Furniture, furnitureOf } from '../../structure/furniture.ts';
import { type Passage, positionOfNode } from './passage.ts';
import type { Sighting } from './sightings.ts';

/** Where an element stands, when that is not with the page's own product. A card shows another product. */
export type Setting = Furniture | 'card';

/** A product's card has no more nodes than this. */
const LARGEST_CARD = 220;
const LARGEST_TEASER = 20;
const SHORTEST_NAME = 4;
/** An amount within this many pieces of text after the name follows it directly. */
const DIRECTLY_AFTER = 15;

const NO_PRODUCT_PAGE = /\.(?:jpe?g|png|webp|gif|pdf)$|\/(?:cart|basket|brands?|manufacturers?)(?:[/.]|$)/i;
/** A price, a former one and a saving. */
const MOST_OWN_AMOUNTS = 3;

/** The other page that a link leads to. */
function destinationOf(link: Element, here: URL | null): string | undefined {
  const target = URL.parse(link.attribute('href') ?? '', here?.href);
  if (!target?.protocol.startsWith('http') || NO_PRODUCT_PAGE.test(target.pathname)) return undefined;
  const isHere = target.pathname === here?.pathname && (here.search === '' || target.search === here.search);
  return isHere ? undefined : target.pathname + target.search;
}

function hasPicture(element: Element): boolean {
  return element.byTag('img').length > 0;
}

/** The first picture or name in an element that links to another page. */
function leadingLink(element: Element, here: URL | null): Element | undefined {
  const links = element.tag === 'a' ? [element] : element.byTag('a');
  const isTelling = (link: Element): boolean =>
    hasPicture(link) || link.textContent.trim().length >= SHORTEST_NAME;
  return links.find((link) => isTelling(link) && destinationOf(link, here));
}

function sizeOf({ index, endIndex }: Element): number {
  return endIndex - index;
}

/** A linked picture, or a small block that opens with a linked picture and name. */
function isTeaser(element: Element, here: URL | null): boolean {
  if (element.tag === 'a') return hasPicture(element);
  const [link] = sizeOf(element) <= LARGEST_TEASER ? element.childElements : [];
  const isNamedPicture =
    link?.tag === 'a' && hasPicture(link) && link.textContent.trim().length >= SHORTEST_NAME;
  return isNamedPicture && destinationOf(link, here) !== undefined;
}

function holdsAny(passage: Passage, sightings: Sighting[]): (element: Element) => boolean {
  const positions = new Set(sightings.map(({ position }) => position));
  return ({ index, endIndex }) => {
    const end = positionOfNode(passage, endIndex);
    for (let at = positionOfNode(passage, index); at < end; at++) if (positions.has(at)) return true;
    return false;
  };
}

/** Finds the link of the card that an element stands in: a linked picture, or one of several like blocks with amounts. */
function cardLinks(
  holdsAmount: (element: Element) => boolean,
  heading: Element | undefined,
  here: URL | null,
): (element: Element) => Element | false | undefined {
  const mayBeCard = (element: Element): boolean =>
    sizeOf(element) <= LARGEST_CARD && element !== heading && !(heading && element.contains(heading));

  function isTwin(element: Element, other: Element | undefined): boolean {
    if (other?.tag !== element.tag || other.classes[0] !== element.classes[0] || !mayBeCard(other))
      return false;
    if (sizeOf(other) > 2 * sizeOf(element) || sizeOf(element) > 2 * sizeOf(other) || !holdsAmount(other))
      return false;
    const [own, its] = [leadingLink(element, here), leadingLink(other, here)];
    return own !== undefined && its !== undefined && destinationOf(own, here) !== destinationOf(its, here);
  }

  return inherited((element) => {
    if (!mayBeCard(element)) return false;
    const neighbours = [element.previousElementSibling, element.nextElementSibling];
    const isCard = isTeaser(element, here) || neighbours.some((other) => isTwin(element, other));
    return isCard ? leadingLink(element, here) : undefined;
  });
}

/** Whatever it is called, a block that has the first amount after the name, and shows no other product, is the product's. */
function misnamedBlock(
  passage: Passage,
  sightings: Sighting[],
  heading: Element,
  here: URL | null,
): Element | undefined {
  const origin = positionOfNode(passage, heading.index);
  const first = sightings.find(({ position }) => position >= origin);
  if (!first || first.position - origin > DIRECTLY_AFTER || !enclosingFurniture(first.element))
    return undefined;
  let block: Element | undefined = first.element;
  while (block && !furnitureOf(block)) block = block.parentElement;
  const before = block?.previousElementSibling;
  if (!block || (before !== heading && /^h\d$/.test(before?.tag ?? ''))) return undefined;
  if (positionOfNode(passage, block.index) === first.position) return block;
  if (block.tag === 'aside') return undefined;
  const amounts = new Set(
    sightings.filter(({ element }) => block.contains(element)).map(({ amount }) => amount),
  );
  const mayShowOthers = block.selectFirst('h2, h3, h4') ?? leadingLink(block, here);
  return amounts.size <= MOST_OWN_AMOUNTS && !mayShowOthers ? block : undefined;
}

/** Finds each element's setting in the page at an address. */
export function settingsAround(
  passage: Passage,
  sightings: Sighting[],
  heading: Element | undefined,
  address: string,
): (element: Element) => Setting | undefined {
  const here = URL.parse(address);
  const cardLinkOf = cardLinks(holdsAny(passage, sightings), heading, here);
  const ownBlock = heading && misnamedBlock(passage, sightings, heading, here);
  const ownFurniture = heading && enclosingFurniture(heading);
  return (element) => {
    // A card names or pictures its product before it gives the price; a seller's offer does not.
    const link = cardLinkOf(element);
    if (link && link.index <= element.index) return 'card';
    const furniture = enclosingFurniture(element);
    const isOwn = furniture === ownFurniture || element === ownBlock || ownBlock?.contains(element);
    return isOwn ? undefined : furniture;
  };
}
