import type { Document, Element } from '../../../markup/index.ts';
import { type Passage, readPassage } from '../../price/shown/passage.ts';
import { describe } from '../../price/shown/roles.ts';
import { placeOf, sightingsIn } from '../../price/shown/sightings.ts';
import { parentElement } from '../../structure/ancestors.ts';
import { enclosingFurniture, type Furniture } from '../../structure/furniture.ts';
import { isHidden } from '../../structure/visibility.ts';
import type { Item, Price } from '../listing.ts';
import { cellsIn } from './element-cells.ts';
import type { Reader } from './reader.ts';
import { labelIn, type Part, slotIn } from './slots.ts';
import { emptyItem, MOST_LETTERS_BESIDE_PRICE, pricesInText } from './value.ts';

/** Prices in these, inside an item, are other products'. */
const FOREIGN_FURNITURE = new Set<Furniture | undefined>(['carousel', 'related', 'advert']);
const NO_AMOUNTS = new Set<string>();
const IMAGE_ATTRIBUTES = ['data-src', 'data-original', 'src'];
const SMALLEST_PICTURE = 48;
const MOST_LINKS = 8;
const MOST_PRICES = 40;

function belongsTo(root: Element, element: Element, { looks }: Reader): boolean {
  if (element === root) return true;
  if (looks.isHidden(element) && !looks.isHidden(root)) return false;
  const furniture = enclosingFurniture(element);
  return !FOREIGN_FURNITURE.has(furniture) || furniture === enclosingFurniture(root);
}

function readPassageIn(document: Document, { index, endIndex }: Element): Passage {
  let after = 0;
  for (let node = index; node < endIndex; node++)
    if (document.typeAt(node) === 'text' && document.textAt(node).trim()) after++;
  const passage = readPassage(document, { node: index, before: 0, after });
  const pieces = passage.pieces.filter(({ node }) => node < endIndex);
  const last = pieces.at(-1);
  return { document, pieces, text: passage.text.slice(0, last ? last.start + last.text.length : 0) };
}

function pricesIn(part: Part, reader: Reader): (Price & { element: Element })[] {
  const { element: root, heading } = part;
  const passage = readPassageIn(reader.content.document, root);
  const money = heading?.currency ? { ...reader.money, currency: heading.currency } : reader.money;
  const sightings = sightingsIn(passage, money, NO_AMOUNTS)
    .slice(0, MOST_PRICES)
    .filter(({ element }) => belongsTo(root, element, reader));
  return describe(passage, sightings, reader.looks).map((sighting) => {
    const { element, amount, mark, role, isRoleCertain } = sighting;
    const written = passage.text.slice(sighting.start, sighting.end);
    const ownText = passage.pieces[sighting.position]?.text ?? '';
    const label = labelIn(part, element);
    return {
      element,
      slot: slotIn(part, element, 'all classes'),
      label: sighting.isNamedPrice && !heading?.label ? 'price' : label,
      isColumn: Boolean(heading?.label),
      span: placeOf(passage, sighting),
      amount,
      currency: (mark ? sighting.currency : heading?.currency) ?? undefined,
      written,
      role: role ?? heading?.role,
      isRoleGuessed: role === 'former' && !isRoleCertain,
      isStruck: reader.looks.isStruck(sighting.digitsElement),
      isCalledCurrent: sighting.isCalledCurrent,
      isInProse: ownText.length - written.length > MOST_LETTERS_BESIDE_PRICE,
    };
  });
}

/** An amount that needs a coupon in one line of an item needs it in the other lines too. */
function shareConditions(prices: Price[]): void {
  const conditional = new Set(
    prices.filter(({ role }) => role === 'conditional').map(({ amount }) => amount),
  );
  const hasOthers = prices.some(
    (price) => !price.isStruck && (!price.role || price.isRoleGuessed) && !conditional.has(price.amount),
  );
  for (const price of prices) if (hasOthers && conditional.has(price.amount)) price.role ??= 'conditional';
}

/** A second, different amount in one slot gets a slot of its own: "span 2". */
function numberRepeats(prices: Price[]): void {
  const amountsBySlot = new Map<string, string[]>();
  for (const price of prices) {
    const amounts = amountsBySlot.get(price.slot) ?? [];
    amountsBySlot.set(price.slot, amounts);
    if (price.isStruck) continue;
    if (!amounts.includes(price.amount)) amounts.push(price.amount);
    const position = amounts.indexOf(price.amount);
    if (position > 0) price.slot += ` ${position + 1}`;
  }
}

function addLinksAndPictures(item: Item, part: Part): void {
  const { element } = part;
  const parent = parentElement(element);
  const around = [element, parent].filter((each) => each?.tag === 'a') as Element[];
  for (const link of [...around, ...element.byTag('a').slice(0, MOST_LINKS)]) {
    const address = link.attribute('href');
    const title = link.attribute('title');
    if (address) item.links.push(address);
    if (title) item.captions.push(title);
  }
  for (const image of element.byTag('img').slice(0, MOST_LINKS)) {
    if (isHidden(image) && !isHidden(element)) continue;
    const source = IMAGE_ATTRIBUTES.map((name) => image.attribute(name)).find(Boolean);
    const isIcon = Number(image.attribute('width') || Infinity) < SMALLEST_PICTURE;
    if (source && !isIcon && !/^data:|\.(?:svg|gif)\b/.test(source)) item.image ??= source;
    const text = (image.attribute('alt') || image.attribute('title'))?.trim();
    if (!text) continue;
    item.captions.push(text);
    item.cells.push({
      slot: `${slotIn(part, image, 'first class')}[alt]`,
      label: labelIn(part, image),
      isColumn: Boolean(part.heading?.label),
      text,
      emphasis: 'aside',
      span: { start: image.startOffset, end: image.endOffset },
    });
  }
}

/** An item from the elements that make it up: a card, the cells of a row, or a term and its definition. */
export function itemOfParts(parts: Part[], reader: Reader): Item {
  const item = emptyItem();
  for (const part of parts) {
    const prices = pricesIn(part, reader);
    const cells = cellsIn(
      part,
      prices.filter((price) => price.currency).map(({ element }) => element),
    );
    shareConditions(prices);
    numberRepeats(prices);
    const [first] = cells;
    // In a table, a whole number with no currency mark is a price if its header, or the user, says so.
    const bare =
      part.heading && first && prices.length === 0
        ? pricesInText(first.text, part.heading, reader.money)
        : [];
    for (const price of bare) price.span = first?.span;
    item.prices.push(...prices, ...bare.filter((price) => !price.isInProse));
    item.cells.push(...cells);
    addLinksAndPictures(item, part);
  }
  return item;
}
