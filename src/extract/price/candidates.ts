import { HIGHEST_TAX } from './shown/pairs.ts';
import { isUnknownLabel } from './shown/plain-label.ts';
import { CHEAPEST_VARIANT, CONVINCING, isForeign, isPlain, PLAUSIBLE, type Shown } from './shown/weigh.ts';
import { type DataWay, isInformal, type Statement } from './stated/statement.ts';
import { NEIGHBOURHOOD, type Survey } from './survey.ts';

/** One amount, with all that the page's text and data say for it. */
export interface Candidate {
  amount: string;
  /** The likeliest first. */
  shown: Shown[];
  statements: Statement[];
  score: number;
}

/** Data alone loses to a convincing price in the text, which is what a shopper sees and pays. */
const BY_STANDING: Record<Statement['standing'], number> = {
  main: CONVINCING - 1,
  other: 3,
  misleading: 0,
  // The text shows the default variant until a script has read the address.
  addressed: 20,
};
const MAIN_IN_INFORMAL_DATA = 4.5;
const SHOWN_ANYWHERE = 1;
const EACH_FURTHER_WAY = 0.25;
const SHOWN_AGAIN = 0.5;
const MOST_REPEATS = 2;
const SECOND_HAND = -3;
const NEAR_DATA = { factor: 1.35, merit: 1.5 };
const FAR_BELOW_DATA = -5;

export function waysOf({ statements }: Candidate): DataWay[] {
  return [...new Set(statements.map(({ way }) => way))];
}

/** The statements about the chosen offer first, then those about the product in general. */
export function statementsAbout(price: Candidate | undefined, all: Statement[]): Statement[] {
  const ofPrice = price?.statements ?? [];
  return [
    ...ofPrice.filter(({ standing }) => standing === 'addressed'),
    ...ofPrice,
    // Informal data with another price than the shown one may well be about another product.
    ...all.filter(({ standing, way }) => standing !== 'other' && !(price?.shown[0] && isInformal(way))),
  ];
}

function weightOf({ way, standing, offer }: Statement): number {
  if (isInformal(way) && standing === 'main') return MAIN_IN_INFORMAL_DATA;
  const isSecondHand = standing === 'other' && (offer.condition ?? 'new') !== 'new';
  return BY_STANDING[standing] + (isSecondHand ? SECOND_HAND : 0);
}

/** Whether a price fits an amount's role: it is below a former price, and a little above one before tax. */
function fitsRole({ role, amount }: Shown, price: Shown): boolean {
  const ratio = Number(price.amount) / Number(amount);
  if (role === 'former' || role === 'range-end') return ratio < 1;
  if (role === 'before-tax') return ratio > 1 && ratio <= HIGHEST_TAX;
  return role === 'per-measure' || (role !== undefined && role !== 'unexplained' && ratio > 1);
}

/** Whether the text shows the amount only as a former price, one before tax or the like, beside the real one. */
function isDisowned({ shown, statements }: Candidate, plainest: Shown | undefined): boolean {
  if (!plainest || statements.some(({ standing }) => standing === 'addressed')) return false;
  const near = shown.filter(
    (each) => Math.abs(each.offset) <= NEIGHBOURHOOD && !isForeign(each) && !each.isHidden,
  );
  return near.length > 0 && near.every((each) => fitsRole(each, plainest));
}

/** What data that the text does not show says about a shown amount: stale data is near the price, and a service costs far less. */
function meritBeside(unshown: Candidate | undefined, [shown]: Shown[]): number {
  if (!unshown || !shown || !isPlain(shown) || shown.setting) return 0;
  const ratio = Number(shown.amount) / Number(unshown.amount);
  if (isUnknownLabel(shown.before)) return ratio < CHEAPEST_VARIANT ? FAR_BELOW_DATA : 0;
  return shown.score >= PLAUSIBLE && Math.max(ratio, 1 / ratio) <= NEAR_DATA.factor ? NEAR_DATA.merit : 0;
}

function scoreOf(candidate: Candidate, plainest: Shown | undefined): number {
  const { shown, statements } = candidate;
  const repeats = shown.slice(1).filter((each) => isPlain(each) && each.score > 0).length;
  const inText = (shown[0]?.score ?? 0) + SHOWN_AGAIN * Math.min(repeats, MOST_REPEATS);
  const isStated = statements.some(({ standing }) => standing !== 'misleading');
  if (!isStated || isDisowned(candidate, plainest)) return inText;
  // The data's first variant may be one that the page keeps hidden.
  const isPassedOver =
    plainest && !plainest.isHidden && shown.length > 0 && shown.every(({ isHidden }) => isHidden);
  const weights = statements.map((each) =>
    isPassedOver && each.standing === 'main' ? BY_STANDING.other : weightOf(each),
  );
  const heaviest = weights.reduce((most, weight) => Math.max(most, weight), 0);
  const least = shown.some(isPlain) ? SHOWN_ANYWHERE : 0;
  return Math.max(least, inText) + heaviest + EACH_FURTHER_WAY * (waysOf(candidate).length - 1);
}

/** Every amount in the text and the data, the likeliest price first. */
export function candidatesOf({ shown, statements }: Survey): Candidate[] {
  const byAmount = new Map<string, Candidate>();
  const candidateFor = (amount: string): Candidate => {
    const candidate = byAmount.get(amount) ?? { amount, shown: [], statements: [], score: 0 };
    byAmount.set(amount, candidate);
    return candidate;
  };
  const likeliestFirst = shown.toSorted((one, other) => other.score - one.score);
  for (const each of likeliestFirst) candidateFor(each.amount).shown.push(each);
  for (const each of statements) if (each.offer.amount) candidateFor(each.offer.amount).statements.push(each);

  const plainest = likeliestFirst.find((each) => isPlain(each) && each.score >= PLAUSIBLE + 1);
  const candidates = [...byAmount.values()];
  const stated = candidates.filter((each) => each.statements.some(({ standing }) => standing === 'main'));
  const unshown = stated.every((each) => each.shown.length === 0) ? stated[0] : undefined;
  for (const candidate of candidates)
    candidate.score = scoreOf(candidate, plainest) + meritBeside(unshown, candidate.shown);
  return candidates.sort((one, other) => other.score - one.score);
}
