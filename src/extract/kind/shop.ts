import type { Content } from '../../reader/page/content.ts';
import { UNSURE } from '../scale.ts';
import { type Place } from '../../reader/outcome.ts';
import type { Offer } from '../../reader/kinds.ts';
import { confidenceOf, learnAs, type Lesson } from './learners.ts';

/** With this much lean and confidence, the other kind is not tried. */
const DECISIVE = { productLean: 1.5, listLean: -2, price: 0.6, list: 0.8, items: 8 };
/** What one point of lean, the price's place beside the list and the name, and a list as short as a box of accessories or as long as a department, are worth in confidence. */
const WORTH = {
  lean: 0.08,
  standingFirst: 0.2,
  besideName: 0.25,
  beingAnItem: -0.3,
  shortList: 0.15,
  longList: -0.1,
};
/** A page that names this many sellers is there to compare them. */
const FEWEST_COMPARED_SELLERS = 6;
const BESIDE = 30;
const LONG_LIST = 20;
const MANY_OFFERS = /offerCount\W{1,12}(?:content\W{1,3})?(?:[6-9]|\d\d)/;

function amountPlaces({ learned }: Lesson): Place[] {
  return learned.status === 'ok' ? (learned.places ?? []).filter(({ field }) => field === 'amount') : [];
}

export function offersOf({ learned }: Lesson): Offer[] {
  return learned.status === 'ok' ? (learned.records as Offer[]) : [];
}

function comparesSellers(list: Lesson): boolean {
  const offers = offersOf(list);
  const sellers = new Set(offers.flatMap(({ seller }) => seller ?? []));
  const names = new Set(offers.map(({ name }) => name));
  return sellers.size >= FEWEST_COMPARED_SELLERS && names.size === 1 && confidenceOf(list) >= UNSURE;
}

/** Whether the page's own heading is soon followed by a plain price. One in a link is a banner's or a filter's. */
function followsHeading({ learned }: Lesson): boolean {
  if (learned.status !== 'ok' || learned.recipe.kind !== 'price') return false;
  const { shown, heading } = learned.recipe;
  const isPlain =
    shown !== undefined &&
    !shown.role &&
    !shown.isAside &&
    !shown.path.some((step) => /^a(?:[.#]|$)/.test(step));
  return isPlain && shown.offset >= 0 && shown.offset < BESIDE && /^h[12]\b/.test(heading?.path.at(-1) ?? '');
}

/** A product's own price stands before the products that its page recommends. A category's best "price" is one of its items'. */
function worthOfPlace(price: Lesson, list: Lesson): number {
  const [own] = amountPlaces(price);
  const items = amountPlaces(list);
  const [first, last] = [items[0], items.at(-1)];
  if (!own || !first || !last) return 0;
  if (own.end > first.start && own.start < last.end) return WORTH.beingAnItem;
  return (own.end <= first.start ? WORTH.standingFirst : 0) + (followsHeading(price) ? WORTH.besideName : 0);
}

function worthOfLength(list: Lesson): number {
  const { length } = offersOf(list);
  if (length < DECISIVE.items) return WORTH.shortList;
  return length >= LONG_LIST ? WORTH.longList : 0;
}

/** Learns a page as one product or as a list, whichever it is. `lean` is above 0 if it looks like one product's. */
export function learnOffers(content: Content, lean: number): Lesson {
  let list = lean <= DECISIVE.listLean ? learnAs('list', content) : undefined;
  if (list && confidenceOf(list) >= DECISIVE.list && offersOf(list).length >= DECISIVE.items) return list;
  const price = learnAs('price', content);
  if (
    lean >= DECISIVE.productLean &&
    confidenceOf(price) >= DECISIVE.price &&
    !MANY_OFFERS.test(content.text)
  )
    return price;

  list ??= learnAs('list', content);
  if (list.learned.status === 'empty') return price.learned.status === 'empty' && lean < 0 ? list : price;
  if (price.learned.status === 'empty' || comparesSellers(list)) return list;

  const forPrice = WORTH.lean * lean + worthOfPlace(price, list) + worthOfLength(list);
  return confidenceOf(price) + forPrice >= confidenceOf(list) ? price : list;
}
