import type { Role } from '../role-words.ts';
import { isCalledPrice } from './plain-label.ts';
import type { Setting } from './setting.ts';
import type { Shown } from './weigh.ts';

const NAMED_PRICE = 1.5;
const CALLED_CURRENT = 0.7;
export const STANDS_ALONE = 1;
const SHORT_LABEL = 25;
const IN_PROSE = -3;
const PROSE_LENGTH = 70;
/** "Get $20 back when you buy two". */
const IN_REMARK = -1.5;
const FEWEST_REMARK_WORDS = 5;
/** "$50 Gift Box". */
const WITHIN_NAME = -3;
const NO_MARK = -2;
const HIDDEN = -3;
const CERTAIN_ROLE = -9;

/** Some shops sell only by the metre, without tax or second-hand; there such an amount still wins. */
export const BY_ROLE: Record<Role, number> = {
  'before-tax': -2,
  'per-measure': -2.5,
  unexplained: -2.5,
  former: -3,
  'range-end': -3,
  'second-hand': -4,
  conditional: -4,
  converted: -5,
  instalment: -5,
  extra: -6,
  saving: -7,
  shipping: -7,
  threshold: -7,
  basket: -7,
};

export const BY_SETTING: Record<Setting, number> = {
  sidebar: -0.5,
  dialog: -2.5,
  carousel: -3,
  navigation: -3.5,
  tile: -4,
  footer: -4,
  advert: -5,
  related: -7,
  card: -7,
};

/** How much an amount stands on its own, and not among words. */
function meritOfCompany(shown: Shown): number {
  const { before, after, ownText, isNamedPrice } = shown;
  if (Math.max(ownText.length, before.length + after.length) > PROSE_LENGTH) return IN_PROSE;
  const words = `${before} ${ownText.includes(after) ? after : ''}`.match(/\p{L}{2,}/gu) ?? [];
  if (words.length >= FEWEST_REMARK_WORDS && !isNamedPrice && !isCalledPrice(shown)) return IN_REMARK;
  return before.length <= SHORT_LABEL && after.length <= SHORT_LABEL ? STANDS_ALONE : 0;
}

/** Whether an amount has a currency mark, and no words before it that make it anything but a price. */
export function standsByItself(shown: Shown): boolean {
  return shown.mark !== undefined && isCalledPrice(shown) && meritOfCompany(shown) === STANDS_ALONE;
}

/** What an amount's own words, markup and setting are worth, wherever it stands. */
export function ownMerit(shown: Shown): number {
  const byRole = shown.isRoleCertain ? CERTAIN_ROLE : shown.role && BY_ROLE[shown.role];
  return (
    (shown.isNamedPrice ? NAMED_PRICE : 0) +
    (shown.isCalledCurrent ? CALLED_CURRENT : 0) +
    meritOfCompany(shown) +
    (shown.offset === 0 && /^\p{L}/u.test(shown.after) ? WITHIN_NAME : 0) +
    (shown.mark ? 0 : NO_MARK) +
    (shown.isHidden ? HIDDEN : 0) +
    (byRole ?? 0) +
    (shown.setting ? BY_SETTING[shown.setting] : 0)
  );
}
