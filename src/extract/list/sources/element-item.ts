import type { Element } from '../../../markup/index.ts';
import { type Passage, readPassageIn } from '../../price/shown/passage.ts';
import { resolveCurrency } from '../../../values/currency.ts';
import { type Role, roleOfWords } from '../../price/role-words.ts';
import { type Span, spanOf } from '../../text/lines.ts';
import { describe, type Described, isRoleHearsay } from '../../price/shown/roles.ts';
import { placeOf, type Sighting, sightingsIn } from '../../price/shown/sightings.ts';
import { parentElement } from '../../structure/ancestors.ts';

import { isHidden } from '../../structure/visibility.ts';
import { type Item, nthSlot, type Price } from '../listing.ts';
import { cellsIn, ElementCell } from './element-cells.ts';
import type { Reader } from './reader.ts';
import { labelIn, type Part, priceSlotIn } from './slots.ts';
import { emptyItem, labelAtEnd, pricesInText } from './value.ts';

/** With more letters than this around it, an amount stands in a sentence. */
const MOST_LETTERS_BESIDE_PRICE = 32;
const FEWEST_NOTE_WORDS = 3;
const NO_AMOUNTS = new Set<string>();
const IMAGE_ATTRIBUTES = ['data-src', 'data-original', 'src'];
const SMALLEST_PICTURE = 48;
const MOST_LINKS = 8;
const MOST_PRICES = 40;

/** Where the item's name may stand, if that is just before its first amount: "Club chair" is no members' price. */
function nameBefore(passage: Passage, first: Sighting | undefined, part: Part): Span | undefined {
  const own = first && passage.pieces[first.position];
  if (!first || !own || part.heading?.meaning === 'price') return undefined;
  const lead = passage.text.slice(own.start, first.start).trimEnd();
  if (first.position === 0)
    return lead.includes(' ') ? { start: 0, end: lead.length - labelAtEnd(lead).length } : undefined;
  const before = passage.pieces[first.position - 1];
  const title =
    before &&
    passage.document
      .nodeAt(before.node)
      .parentElement?.closest('a, h2, h3, h4, [class*=title], [class*=name]');
  const isName = (first.position === 1 && !part.heading) || (title && !title.contains(first.element));
  return before && isName ? { start: before.start, end: before.start + before.text.length } : undefined;
}

/** The role of an item's first amount, which is mostly its price whatever stands near it. */
function roleOfFirst(sighting: Described): Role | undefined {
  const { role, before, after } = sighting;
  if (role !== 'shipping' || !isRoleHearsay(sighting)) return role;
  const note = roleOfWords('', after) ? after : before;
  return note.split(' ').length >= FEWEST_NOTE_WORDS ? undefined : role;
}

function pricesIn(part: Part, reader: Reader): (Price & { element: Element })[] {
  const { element: root, heading } = part;
  const passage = readPassageIn(reader.content.document, root);
  if (!/\p{Nd}/u.test(passage.text)) return [];
  const money = heading?.currency ? { ...reader.money, currency: heading.currency } : reader.money;
  const isShown = ({ element }: Sighting): boolean =>
    !reader.looks.isHidden(element) || reader.looks.isHidden(root);
  const sightings = sightingsIn(passage, money, NO_AMOUNTS).slice(0, MOST_PRICES).filter(isShown);
  if (sightings.length === 0) return [];
  return describe(passage, sightings, reader.looks, nameBefore(passage, sightings[0], part)).map(
    (sighting, position) => {
      const { element, amount, mark, isRoleCertain, ownText } = sighting;
      const role = position === 0 ? roleOfFirst(sighting) : sighting.role;
      const written = passage.text.slice(sighting.start, sighting.end);
      return {
        element,
        slot: priceSlotIn(part, element),
        label: sighting.isNamedPrice && !heading?.label ? 'price' : labelIn(part, element),
        isColumn: Boolean(heading?.label),
        span: placeOf(passage, sighting),
        amount,
        currency: (mark ? sighting.currency : heading?.currency) ?? undefined,
        written,
        role: role ?? heading?.role,
        isRoleGuessed:
          role !== undefined &&
          !isRoleCertain &&
          (role === 'former' || !roleOfWords(sighting.before, sighting.after)),
        isStruck: sighting.isStruck,
        isCalledCurrent: sighting.isCalledCurrent,
        isInProse: ownText.length - written.length > MOST_LETTERS_BESIDE_PRICE,
      };
    },
  );
}

/** An amount that needs a coupon in one line of an item needs it in the other lines too. */
function shareConditions(prices: Price[]): void {
  if (prices.length < 2) return;
  const conditional = new Set(
    prices.filter(({ role }) => role === 'conditional').map(({ amount }) => amount),
  );
  const hasOthers = prices.some(
    (price) => !price.isStruck && (!price.role || price.isRoleGuessed) && !conditional.has(price.amount),
  );
  for (const price of prices) if (hasOthers && conditional.has(price.amount)) price.role ??= 'conditional';
}

/** A second, different amount in one slot gets a slot of its own: `span (2)`. */
function numberRepeats(prices: Price[]): void {
  const amountsBySlot = new Map<string, string[]>();
  const areMarked = prices.some(({ currency }) => currency);
  for (const price of prices) {
    if (areMarked && !price.currency) price.slot += ' (bare)';
    const amounts = amountsBySlot.get(price.slot) ?? [];
    amountsBySlot.set(price.slot, amounts);
    if (price.isStruck) continue;
    if (!amounts.includes(price.amount)) amounts.push(price.amount);
    const position = amounts.indexOf(price.amount);
    if (position > 0) price.slot = nthSlot(price.slot, position + 1);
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
    const cell = new ElementCell(part, image, text);
    cell.slot += '[alt]';
    cell.emphasis = 'aside';
    cell.span = spanOf(image);
    item.cells.push(cell);
  }
}

/** Tables made from spreadsheets put the currency mark in a cell beside the number. */
function takeLoneMark({ cells, prices }: Item, { money }: Reader): void {
  const at = cells.findIndex(({ text }) => /^\p{Sc}$/u.test(text));
  if (at === -1 || prices.some(({ currency }) => currency)) return;
  const beside = [cells[at + 1], cells[at - 1]].flatMap((cell) =>
    prices.filter(({ written }) => written === cell?.text),
  );
  const price = beside.find(({ written }) => /[.,]/.test(written)) ?? beside[0];
  if (price) price.currency = resolveCurrency(cells[at]?.text, money) ?? undefined;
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
  if (parts.length > 1) takeLoneMark(item, reader);
  return item;
}
