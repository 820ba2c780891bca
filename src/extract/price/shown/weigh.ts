import type { Element } from '../../../markup/index.ts';
import type { Role } from '../role-words.ts';
import type { Cue } from './cues.ts';
import { BY_ROLE, BY_SETTING, ownMerit, STANDS_ALONE } from './merit.ts';
import { isCalledPrice } from './plain-label.ts';
import { type Described, isRoleHearsay } from './roles.ts';
import type { Setting } from './setting.ts';

/** A shown amount with everything that speaks for and against its being the price. */
export interface Shown extends Described {
  setting: Setting | undefined;
  isHidden: boolean;
  /** How many pieces of text after the product's name it stands; negative before it. */
  offset: number;
  score: number;
  /** Words beside it call it a charge or a saving, and were taken for a note of their own. */
  hasNote?: true;
}

/** A shown amount with this score is believed with no other evidence. */
export const CONVINCING = 6.5;
/** With less, it is not taken for the price at all. */
export const PLAUSIBLE = 3.5;

const NEAR_NAME = 4;
/** Nearness to the name halves over this many pieces. */
const NAME_HALF_DISTANCE = 25;
/** Prices follow names: a piece before the name counts as this many after it. */
const BACKWARD_COST = 4;
/** Columns are side by side on screen, however much text parts them in the source. */
const NEARNESS_IN_BLOCK = 0.6;
const MOST_IN_BLOCK = 3;
const FIRST_AFTER_NAME = 1.5;
const FIRST_HALF_DISTANCE = 150;
const JUST_ABOVE = 2;
const LEAST_LEADING_MERIT = -1.5;
const FIRST_IN_BOX = 1;
const BOX_LENGTH = 30;
const NEAR_BUTTON = 2;
const BUTTON_HALF_DISTANCE = 12;
const SELECTED = 3.5;
/** What costs less than this share of the first amount is a service, and no variant. */
export const CHEAPEST_VARIANT = 0.35;
const CHOSEN = '.selected, [aria-checked=true], [aria-selected=true], [type=radio][checked] + label';
const ONLY_PRICE = 1;
const ROLES_OF_ONLY_PRICES = new Set<Role>(['former', 'before-tax', 'per-measure']);
const SIDE_AMOUNT = -2;

/** Whether an amount belongs to some other product. */
export function isForeign({ setting }: { setting?: Setting }): boolean {
  return setting === 'card' || setting === 'related' || setting === 'advert';
}

/** Whether nothing says that an amount is something else than this product's price. */
export function isPlain(shown: Shown): boolean {
  return !shown.role && !isForeign(shown);
}

function nearness(offset: number, halfDistance: number): number {
  return 1 / (1 + (offset < 0 ? -offset * BACKWARD_COST : offset) / halfDistance);
}

/** Whether an amount is that of the chosen one among sizes or editions. */
function isSelected({ ownElements }: Shown): boolean {
  const choice = ownElements.at(-1);
  return (
    choice !== undefined &&
    (choice.matches(CHOSEN) || choice.selectFirst('[type=radio][checked]') !== undefined)
  );
}

/** Whether a shopper sees an amount around the product's name. */
function isInBox(shown: Shown): boolean {
  return !isForeign(shown) && !shown.isHidden && Math.abs(shown.offset) < BOX_LENGTH;
}

/** A saving or a charge needs a higher price to belong to. With none, the first amount after the name is the price. */
function acquitFirst(amounts: Shown[], buttons: Cue[]): void {
  const own = amounts.filter(isInBox);
  const first = own.find(({ offset }) => offset >= 0);
  if (!first || !isRoleHearsay(first)) return;
  const isOutbid = own.some(
    (each) => !each.isRoleCertain && each.role !== 'threshold' && Number(each.amount) > Number(first.amount),
  );
  const isForSale = buttons.some(({ position }) => Math.abs(position - first.position) < BOX_LENGTH);
  if (isOutbid || !(isForSale || first.isNamedPrice)) return;
  first.role = undefined;
  first.hasNote = true;
}

/** Favours the first amount that could be the price, and among variants the chosen one. */
function favourLeading(amounts: Shown[], button: number): void {
  const leading = amounts.filter((shown) => isPlain(shown) && ownMerit(shown) > LEAST_LEADING_MERIT);
  // A box with the price and the button may come before the name in the source, and beside it on screen.
  const firstInBox = leading.find(({ position }) => position < button && button - position <= BOX_LENGTH);
  if (firstInBox && firstInBox.offset < -JUST_ABOVE) firstInBox.score += FIRST_IN_BOX;
  const first = leading.find((each) => each.offset >= (isCalledPrice(each) ? -JUST_ABOVE : 0));
  if (!first) return;
  first.score += FIRST_AFTER_NAME * nearness(Math.max(0, first.offset), FIRST_HALF_DISTANCE);
  const mayBeVariant = (each: Shown): boolean =>
    isInBox(each) && Number(each.amount) >= CHEAPEST_VARIANT * Number(first.amount);
  const chosen = leading.find((each) => mayBeVariant(each) && isSelected(each));
  if (chosen) chosen.score += SELECTED;
}

/** Some shops give only a regular price, one before tax or one by the metre, or put it under the seller's picture. */
function favourOnlyPrice(inBox: Shown[]): void {
  const first = inBox.find(({ offset }) => offset >= 0);
  if (!first || first.isRoleCertain) return;
  if (inBox.some((each) => each !== first && isPlain(each) && isCalledPrice(each))) return;
  if (first.role && ROLES_OF_ONLY_PRICES.has(first.role)) first.score += ONLY_PRICE - BY_ROLE[first.role];
  else if (first.setting === 'tile') first.score += ONLY_PRICE - BY_SETTING.tile;
}

/** Small amounts with words of their own, beside a much larger one with none, are those of samples and services. */
function sideAmountsAmong(inBox: Shown[]): Shown[] {
  const hasWords = (each: Shown): boolean =>
    !isCalledPrice(each) || (!each.role && /^\p{L}{4}/u.test(each.after) && !each.isNamedPrice);
  const mayBePrice = ({ role }: Shown): boolean => !role || role === 'before-tax' || role === 'per-measure';
  const main = inBox.find((each) => each.mark && mayBePrice(each) && !each.isRoleCertain && !hasWords(each));
  return main
    ? inBox.filter((each) => hasWords(each) && Number(each.amount) < CHEAPEST_VARIANT * Number(main.amount))
    : [];
}

/** The amounts in the smallest block that has both the name and something like a price. */
function inBlockOfName(amounts: Shown[], name: Element): Set<Shown> {
  const likely = amounts.filter(
    (each) => isPlain(each) && each.mark && !each.setting && ownMerit(each) >= STANDS_ALONE,
  );
  for (let block = name.parentElement; block && block.tag !== 'body'; block = block.parentElement) {
    const inside = likely.filter(({ element }) => block.contains(element));
    if (inside.length > 0) return new Set(inside.length <= MOST_IN_BLOCK ? inside : []);
  }
  return new Set();
}

/** Scores each amount by its place: after the name, before the button, and by its own markup and words. */
export function weigh(amounts: Shown[], cues: Cue[], name: Element | undefined): void {
  const buttons = cues.filter(({ says }) => says === 'buy' || says === 'buy-disabled');
  acquitFirst(amounts, buttons);
  // Where nothing can be bought, the notice stands in the button's place.
  const controls = buttons.length > 0 ? buttons : cues;
  const withName = name && inBlockOfName(amounts, name);
  let next = 0;
  let inCards = 0;
  for (const [at, shown] of amounts.entries()) {
    // A shelf of other products between the name and the price does not part them on screen.
    const previous = amounts[at - 1];
    if (previous && previous.offset > 0 && isForeign(previous) && isForeign(shown))
      inCards += Math.min(BOX_LENGTH, shown.position - previous.position);
    while ((controls[next]?.position ?? Infinity) < shown.position) next++;
    const toButton = controls
      .slice(Math.max(0, next - 1), next + 1)
      .map(({ position }) => nearness(position - shown.position, BUTTON_HALF_DISTANCE));
    const toName = nearness(shown.offset - (isForeign(shown) ? 0 : inCards), NAME_HALF_DISTANCE);
    shown.score =
      NEAR_NAME * Math.max(toName, withName?.has(shown) ? NEARNESS_IN_BLOCK : 0) +
      NEAR_BUTTON * Math.max(0, ...toButton) +
      ownMerit(shown);
  }
  const inBox = amounts.filter(isInBox);
  const aside = new Set(sideAmountsAmong(inBox));
  for (const shown of aside) shown.score += SIDE_AMOUNT;
  const mayLead = (each: Shown): boolean => !aside.has(each) && !(each.isHidden && inBox.some(isPlain));
  favourLeading(amounts.filter(mayLead), controls[0]?.position ?? -1);
  favourOnlyPrice(inBox);
}
