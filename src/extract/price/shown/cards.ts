import type { Element } from '../../../markup/index.ts';
import { inherited } from '../../structure/ancestors.ts';
import { type Passage, positionOfNode } from './passage.ts';
import type { Sighting } from './sightings.ts';

/** A product's card has no more nodes than this. */
const LARGEST_CARD = 220;
/** Larger blocks with no links may be the columns of a page. */
const LARGEST_TILE = 80;
const LARGEST_TEASER = 20;
const SHORTEST_NAME = 4;
const NO_PRODUCT_PAGE = /\.(?:jpe?g|png|webp|gif|pdf)$|\/(?:cart|basket|brands?|manufacturers?)(?:[/.]|$)/i;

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
export function leadingLink(element: Element, here: URL | null): Element | undefined {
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

/** The link of a block that opens with a picture and a name, both of which lead to one other page. */
function pictureAndNameLink(element: Element, here: URL | null): Element | undefined {
  const links = element.byTag('a');
  const picture = links.find(hasPicture);
  const name = picture && links.find((link) => /\p{L}\s+\S/u.test(link.textContent));
  const destination = name && destinationOf(name, here);
  return destination && picture && destination === destinationOf(picture, here) ? picture : undefined;
}

/** Tells whether an element stands in a block about another product: surely in a card, perhaps in a tile. */
export function cardsIn(
  passage: Passage,
  sightings: Sighting[],
  heading: Element | undefined,
  here: URL | null,
): (element: Element) => 'card' | 'tile' | undefined {
  const holdsAmount = holdsAny(passage, sightings);
  const mayBeCard = (element: Element): boolean =>
    sizeOf(element) <= LARGEST_CARD && element !== heading && !(heading && element.contains(heading));

  function twinsOf(element: Element): Element[] {
    return [element.previousElementSibling, element.nextElementSibling].filter(
      (other): other is Element =>
        other?.tag === element.tag &&
        mayBeCard(other) &&
        sizeOf(other) <= 2 * sizeOf(element) &&
        sizeOf(element) <= 2 * sizeOf(other) &&
        other.classes[0] === element.classes[0] &&
        holdsAmount(other),
    );
  }

  function leadApart(one: Element, other: Element): boolean {
    const [own, its] = [leadingLink(one, here), leadingLink(other, here)];
    return own !== undefined && its !== undefined && destinationOf(own, here) !== destinationOf(its, here);
  }

  /** A lone card ends with the first block around its link that has an amount. */
  function loneCardLink(element: Element): Element | undefined {
    const link = pictureAndNameLink(element, here);
    const inner = link && element.childElements.find((child) => child === link || child.contains(link));
    return inner && !holdsAmount(inner) ? link : undefined;
  }

  const cardOpening = inherited((element) => {
    if (!mayBeCard(element)) return false;
    const isCard = isTeaser(element, here) || twinsOf(element).some((other) => leadApart(element, other));
    return isCard ? leadingLink(element, here) : undefined;
  });
  const tileOpening = inherited((element) => {
    if (!mayBeCard(element)) return false;
    const picture = element.nthTag('img', 0);
    const isOneOfLikes = picture && sizeOf(element) <= LARGEST_TILE && twinsOf(element).some(hasPicture);
    return picture && (isOneOfLikes ? picture : loneCardLink(element));
  });

  return (element) => {
    // A card names or pictures its product before it gives the price; a seller's offer does not.
    const follows = (opening: Element | false | undefined): boolean =>
      Boolean(opening && opening.index <= element.index);
    if (follows(cardOpening(element))) return 'card';
    return heading && follows(tileOpening(element)) ? 'tile' : undefined;
  };
}
