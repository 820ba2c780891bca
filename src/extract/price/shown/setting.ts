import type { Element } from '../../../markup/index.ts';
import { enclosingFurniture, type Furniture, furnitureOf } from '../../structure/furniture.ts';
import { cardsIn, leadingLink } from './cards.ts';
import { type Passage, positionOfNode } from './passage.ts';
import type { Sighting } from './sightings.ts';

/**
 * Where an element stands, when that is not with the page's own product. A card shows another product.
 * A tile only looks like a card: it stands alone, or has no link.
 */
export type Setting = Furniture | 'card' | 'tile';

/** An amount within this many pieces of text after the name follows it directly. */
const DIRECTLY_AFTER = 15;

/** A price, a former one and a saving. */
const MOST_OWN_AMOUNTS = 3;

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
  const cardOf = cardsIn(passage, sightings, heading, here);
  const ownBlock = heading && misnamedBlock(passage, sightings, heading, here);
  const ownFurniture = heading && enclosingFurniture(heading);
  return (element) => {
    const card = cardOf(element);
    if (card === 'card') return card;
    const furniture = enclosingFurniture(element);
    const isOwn = furniture === ownFurniture || element === ownBlock || ownBlock?.contains(element);
    return (isOwn ? undefined : furniture) ?? card;
  };
}
