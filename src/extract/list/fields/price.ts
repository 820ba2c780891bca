import type { Role } from '../../price/role-words.ts';
import { meaningOf, namesCurrentPrice } from '../labels.ts';
import type { Item, Price } from '../listing.ts';
import type { PriceRule } from '../recipe.ts';
import { bestOf, commonest } from '../../../reader/statistics.ts';
import { most, nearlyAll, tally } from '../tally.ts';

const WEIGHTS = { knownSlot: 4, calledCurrent: 3, namedCurrent: 2, named: 1.5, marked: 1, inProse: -4 };
/** A list that has no plain prices may have these throughout. */
const ROLES_OF_WHOLE_LISTS = new Set<Role | undefined>([
  'before-tax',
  'instalment',
  'per-measure',
  'second-hand',
  'conditional',
  'converted',
  'extra',
]);
const MOST_SLOTS = 12;

/** Whether anything says that a number is money. */
export function looksLikeMoney(price: Price): boolean {
  return price.currency !== undefined || meaningOf(price.label) === 'price';
}

function scoreOf(price: Price, rule: PriceRule): number {
  const isNamed = meaningOf(price.label) === 'price';
  return (
    (rule.slots.includes(price.slot) ? WEIGHTS.knownSlot : 0) +
    (price.isCalledCurrent ? WEIGHTS.calledCurrent : 0) +
    (isNamed && namesCurrentPrice(price.label) ? WEIGHTS.namedCurrent : 0) +
    (isNamed ? WEIGHTS.named : 0) +
    (price.currency && /[^\d\s.,]/.test(price.written) ? WEIGHTS.marked : 0) +
    (price.isInProse ? WEIGHTS.inProse : 0)
  );
}

/** The amounts of an item that nothing on the page rules out as its price. */
export function eligiblePrices(item: Item, rule: PriceRule): Price[] {
  const shown = item.prices.filter(
    (price) =>
      !price.isStruck &&
      !rule.passedOver.includes(price.slot) &&
      (looksLikeMoney(price) || rule.slots.includes(price.slot)),
  );
  const plain = shown.filter(({ role }) => role === undefined || role === rule.role);
  if (plain.some((price) => !price.isInProse)) return plain;
  // Many shops call a price "regular" or "original" even when it is the only one.
  // And where the others have their price, "Pre-owned" tells the item's condition.
  const regular = shown.filter(
    ({ role, slot, isInProse }) =>
      !isInProse && (role === 'former' || (role === 'second-hand' && rule.slots.includes(slot))),
  );
  return regular.length > 0 ? regular : plain;
}

function isCurrent({ isCalledCurrent, label }: Price): boolean {
  return Boolean(isCalledCurrent) || (meaningOf(label) === 'price' && namesCurrentPrice(label));
}

/** Whether its words or label make `lower` the price that `higher` has been reduced to. */
function isReduction(higher: Price, lower: Price): boolean {
  if (Number(lower.amount) >= Number(higher.amount) || lower.isInProse) return false;
  const isSameCurrency = (lower.currency ?? higher.currency) === (higher.currency ?? lower.currency);
  return isSameCurrency && isCurrent(lower) && !isCurrent(higher);
}

/** The best of an item's amounts, whether or not the rule knows its slot. */
function likeliestPrice(item: Item, rule: PriceRule): Price | undefined {
  const eligible = eligiblePrices(item, rule);
  const best = bestOf(eligible, (price) => scoreOf(price, rule));
  return best && (eligible.find((price) => isReduction(best, price)) ?? best);
}

/** A price in a slot that is new to the rule must be named as one, or stand where a sale puts it. */
function isExplained(price: Price, item: Item): boolean {
  if (price.isInProse || price.role === 'former') return false;
  const isFormer = (other: Price): boolean =>
    ((other.isStruck || other.role === 'former') && Number(other.amount) > Number(price.amount)) ||
    isReduction(other, price);
  return (
    price.isCalledCurrent ||
    item.prices.some(isFormer) ||
    (!price.isColumn && price.currency !== undefined && meaningOf(price.label) === 'price')
  );
}

/** What one unit of the item costs now; undefined when it shows no price. */
export function priceOf(item: Item, rule: PriceRule): Price | undefined {
  if (rule.pinned) {
    const pinned = item.prices.find(({ slot }) => rule.slots.includes(slot));
    const isOnSale = pinned?.isStruck && rule.role !== 'former';
    if (!isOnSale) return pinned;
  }
  const price = likeliestPrice(item, rule);
  return price && (rule.slots.includes(price.slot) || isExplained(price, item)) ? price : undefined;
}

/** The rule that takes the `chosen` prices, and passes over the items' other plain amounts. */
export function ruleChoosing(chosen: Price[], items: Item[], role: Role | undefined): PriceRule {
  const slots = tally(chosen.map(({ slot }) => slot)).map(([slot]) => slot);
  const rule: PriceRule = { slots: slots.slice(0, MOST_SLOTS), passedOver: [], ...(role && { role }) };
  const isChosen = new Set(chosen);
  const others = items
    .flatMap(({ prices }) => {
      const amount = prices.find((price) => isChosen.has(price))?.amount;
      return prices.filter((price) => price.amount !== amount);
    })
    .filter((price) => looksLikeMoney(price) && !price.isStruck && !slots.includes(price.slot))
    // A column of sale prices may hold none that is lower today.
    .filter((price) => !namesCurrentPrice(price.label) && (price.role ?? 'former') === 'former');
  rule.passedOver = tally(others.map(({ slot }) => slot))
    .slice(0, MOST_SLOTS)
    .map(([slot]) => slot);
  return rule;
}

function roleOfList(items: Item[]): Role | undefined {
  const hasPlain = ({ prices }: Item): boolean => {
    // In a line of text, every amount stands among words.
    const own = prices.every(({ isInProse }) => isInProse)
      ? prices
      : prices.filter(({ isInProse }) => !isInProse);
    return own.some((price) => looksLikeMoney(price) && (price.role ?? 'former') === 'former');
  };
  const withMoney = items.filter(({ prices }) => prices.some(looksLikeMoney));
  if (most(withMoney, hasPlain)) return undefined;
  const firsts = withMoney.flatMap(({ prices }) => {
    const shown = prices.filter((price) => looksLikeMoney(price) && !price.isStruck);
    return shown.find(({ isInProse }) => !isInProse) ?? shown.slice(0, 1);
  });
  const role = commonest(firsts.map((price) => price.role));
  // If class names alone rule out every item's only amount, it is the names that mislead.
  const isMisnamed = role !== 'former' && firsts.every(({ isRoleGuessed }) => isRoleGuessed);
  return ROLES_OF_WHOLE_LISTS.has(role) || isMisnamed ? role : undefined;
}

/** Finds each item's price on its own evidence, and then again knowing where the others have theirs. */
export function learnPriceRule(items: Item[]): PriceRule {
  const role = roleOfList(items);
  const choose = (slots: string[]): Price[] =>
    items.flatMap((item) => likeliestPrice(item, { slots, passedOver: [], role }) ?? []);
  const usual = commonest(choose([]).map(({ slot }) => slot));
  const chosen = choose(usual === undefined ? [] : [usual]);
  // Where prices stand on their own, an amount in a sentence is about something else.
  const standAlone = nearlyAll(chosen, (price) => !price.isInProse);
  // Where they have currency marks, so is a bare number in another slot.
  const areMarked = nearlyAll(chosen, ({ currency }) => currency);
  const isStray = (price: Price): boolean =>
    (standAlone && Boolean(price.isInProse)) || (areMarked && !price.currency && price.slot !== usual);
  return ruleChoosing(
    chosen.filter((price) => !isStray(price)),
    items,
    role,
  );
}
