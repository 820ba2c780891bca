import { signatureOf } from '../../../reader/recipe/element-path.ts';
import { tidy } from '../../../text/tidy.ts';
import { saysWithTax } from '../role-words.ts';
import { pairsOf } from './labels.ts';
import type { Passage } from './passage.ts';
import { isCalledPrice, isUnknownLabel } from './plain-label.ts';
import type { Described } from './roles.ts';

/** Amounts with no more characters than this between them are read as a pair. */
const PAIR_GAP = 60;
/** A price is seldom cut to less than this share of what it was. */
const DEEPEST_CUT = 0.15;
const USUAL_CUT = 0.5;
/** No country's tax raises a price by more than this factor. */
export const HIGHEST_TAX = 1.28;
/** In pieces of text: a count of results may follow each band. */
const BAND_GAP = 3;
const PERCENTAGE = /\d[\d.,]{0,4} ?%|% ?\d{1,2}/g;
const FEWEST_PHRASE_WORDS = 3;

/** A note on tax that only follows an amount may be about all the amounts before it. */
function isCalledWithTax({ before, after, ownText }: Described): boolean {
  return saysWithTax(before) || saysWithTax(ownText) || (before.endsWith('(') && saysWithTax(after));
}

/** Whether two amounts stand together with nothing to tell them apart, as a price and a struck one do. */
function isBarePair(lower: Described, higher: Described, gap: string): boolean {
  if (/\p{L}{3}|\d/u.test(gap.replace(PERCENTAGE, '')) || (higher.mark && !lower.mark)) return false;
  if (/^\/ ?\p{L}/u.test(lower.after) && !couldReplace(lower, higher)) return false;
  const lookAlike = signatureOf(lower.element) === signatureOf(higher.element);
  if (lower.isNamedPrice && !lookAlike) return true;
  // The lower one's own words may say that it is something else: "$5.00 gift wrap", "($2.00 / piece)".
  if (lower.start > higher.start) return !/^\p{L}{2}[\p{L} ]/u.test(lower.after) && !gap.endsWith('(');
  return isCalledPrice(lower) || (!lookAlike && lower.before.split(' ').length < FEWEST_PHRASE_WORDS);
}

function hasUnknownLabel({ ownsLabel, before }: Described): boolean {
  return ownsLabel && isUnknownLabel(before);
}

/** Whether a percentage beside two amounts is the cut from one to the other. */
function statesCut(lower: Described, higher: Described, gap: string): boolean {
  const cut = 100 * (1 - Number(lower.amount) / Number(higher.amount));
  const percentages = [lower.before, gap, lower.after, higher.after].join(' ').match(PERCENTAGE) ?? [];
  return percentages.some((each) => Math.abs(parseFloat(each.replace('%', '')) - cut) < 1);
}

/** Whether only the lower of two amounts has an unknown label, and nothing shows a reduction. */
function isUnexplained(lower: Described, higher: Described, gap: string): boolean {
  if (higher.role || lower.isCalledCurrent || (lower.mark && !higher.mark && !higher.isNamedPrice))
    return false;
  // Where there is a former price already, a percentage is about that one.
  return (
    hasUnknownLabel(lower) &&
    !hasUnknownLabel(higher) &&
    (lower.isReduced === true || !statesCut(lower, higher, gap))
  );
}

/** Whether an amount is large enough to be another price for the same thing. */
export function couldReplace(lower: { amount: string }, higher: { amount: string }): boolean {
  return Number(lower.amount) >= USUAL_CUT * Number(higher.amount);
}

/** Whether only the higher of two like amounts has an unknown label, as a list price has in any language. */
function isComparedWith(lower: Described, higher: Described): boolean {
  if (!lower.mark || !couldReplace(lower, higher)) return false;
  return hasUnknownLabel(higher) && !isUnknownLabel(lower.before) && !isUnknownLabel(lower.ownText);
}

/** What a lower and a higher amount say about each other, with `gap` between them. */
function compare(lower: Described, higher: Described, gap: string): void {
  const ratio = Number(lower.amount) / Number(higher.amount);
  if (1 / ratio <= HIGHEST_TAX) {
    const isOnlyOneTaxed = isCalledWithTax(higher) && !isCalledWithTax(lower) && !saysWithTax(lower.after);
    if (isOnlyOneTaxed && !higher.role) lower.role ??= 'before-tax';
    if (lower.role === 'before-tax') lower.isRoleCertain = true;
  }
  // A dash between a low and a high amount is no minus sign.
  if (lower.start < higher.start && /^[-–—~]$/.test(gap)) higher.role = 'range-end';
  if (!lower.role && isUnexplained(lower, higher, gap)) lower.role = 'unexplained';
  if (lower.role || ratio < DEEPEST_CUT) return;

  lower.isReduced ||= higher.role === 'former';
  if (higher.role === 'former') higher.isRoleCertain = true;
  else if (
    !higher.isCalledCurrent &&
    (lower.isCalledCurrent || isBarePair(lower, higher, gap) || isComparedWith(lower, higher))
  )
    higher.role ??= 'former';
}

/** Gives two neighbouring amounts the roles that each implies for the other. */
export function relate({ text }: Passage, first: Described, second: Described): void {
  if (second.start - first.end > PAIR_GAP) return;
  const gap = tidy(text.slice(first.end, second.start));
  if (first.mark && second.mark && first.currency !== second.currency) {
    if (!first.role && isUnknownLabel(second.before)) second.role ??= 'converted';
  } else if (Number(first.amount) < Number(second.amount)) compare(first, second, gap);
  else if (first.amount !== second.amount) compare(second, first, gap);
  else if (gap === '' && !first.isRoleCertain && !second.isRoleCertain) {
    // A price is often written twice: once for the eye and once for screen readers.
    first.role ??= second.role;
    second.role = first.role;
  }
}

/** Ranges that each begin where the last one ends are a filter: "$10 – $50", "$50 – $100". */
export function markPriceBands(described: Described[]): void {
  const ranges = pairsOf(described).filter(([, high]) => high.role === 'range-end');
  for (const [lower, higher] of pairsOf(ranges)) {
    const step = Number(higher[0].amount) - Number(lower[1].amount);
    if (step < 0 || step > 1 || higher[0].position - lower[1].position > BAND_GAP) continue;
    for (const end of [...lower, ...higher]) end.role = 'threshold';
  }
}
