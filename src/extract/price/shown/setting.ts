import type { Element } from '../../../markup/index.ts';
import { inherited } from '../../structure/ancestors.ts';
import { enclosingFurniture, type Furniture } from '../../structure/furniture.ts';

/** Where an element stands, when that is not with the page's own product. A card shows another product. */
export type Setting = Furniture | 'card';

/** A product's card has no more nodes than this. */
const LARGEST_CARD = 220;
const SHORTEST_NAME = 4;

/** Finds each element's setting. `shows` tells whether an element holds an amount. */
export function settingsAround(
  heading: Element | undefined,
  address: string,
  shows: (element: Element) => boolean,
): (element: Element) => Setting | undefined {
  const here = URL.parse(address);

  function destinationOf(link: Element): string | undefined {
    const target = URL.parse(link.attribute('href') ?? '', address);
    if (!target?.protocol.startsWith('http')) return undefined;
    const isHere =
      target.pathname === here?.pathname && (here.search === '' || target.search === here.search);
    return isHere ? undefined : target.pathname + target.search;
  }

  /** Where an element leads, if it is small and opens with a picture or a name that links elsewhere. */
  function leadsTo(element: Element): string | undefined {
    if (element.endIndex - element.index > LARGEST_CARD) return undefined;
    for (const link of element.tag === 'a' ? [element] : element.byTag('a')) {
      const isTelling = link.byTag('img').length > 0 || link.textContent.trim().length >= SHORTEST_NAME;
      const destination = isTelling ? destinationOf(link) : undefined;
      if (destination) return destination;
    }
    return undefined;
  }

  function isTwin(element: Element, other: Element | undefined): boolean {
    if (other?.tag !== element.tag || other.classes[0] !== element.classes[0] || holdsHeading(other))
      return false;
    const sizes = [element, other].map(({ index, endIndex }) => endIndex - index);
    if (Math.max(...sizes) > 2 * Math.min(...sizes) || !shows(other)) return false;
    const destination = leadsTo(other);
    return destination !== undefined && destination !== (leadsTo(element) ?? destination);
  }

  function holdsHeading(element: Element): boolean {
    return heading !== undefined && (element === heading || element.contains(heading));
  }

  const inCard = inherited((element) => {
    if (holdsHeading(element) || element.endIndex - element.index > LARGEST_CARD) return false;
    const isLinkedPicture = element.tag === 'a' && element.byTag('img').length > 0 && destinationOf(element);
    return (
      Boolean(isLinkedPicture) ||
      [element.previousElementSibling, element.nextElementSibling].some((other) => isTwin(element, other)) ||
      undefined
    );
  });

  return (element) => {
    if (inCard(element)) return 'card';
    const furniture = enclosingFurniture(element);
    // Whatever the product's name stands in is the page's subject.
    return heading && furniture === enclosingFurniture(heading) ? undefined : furniture;
  };
}
