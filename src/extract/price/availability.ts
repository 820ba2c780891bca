import type { Availability } from '../../reader/kinds.ts';
import { type Candidate, statementsAbout } from './candidates.ts';
import type { Cue } from './shown/cues.ts';
import { isPlain } from './shown/weigh.ts';
import { NEIGHBOURHOOD, type Survey } from './survey.ts';

/** Words before the name or the price count as this much further away than words after them. */
const BACKWARD_COST = 2;
/** Only words within this many pieces of the name or the price can overrule the data. */
const CLOSE = 15;
/** Where nothing near the price tells of stock, a box for buying may stand this far away. */
const FAR = 250;
const MOST_PLACES = 3;

/** The cues around the product's name and price, the nearest first. */
export function cuesNear(
  { cues, origin }: Survey,
  price: Candidate | undefined,
  reach: number = NEIGHBOURHOOD,
): Cue[] {
  // A box for buying often repeats the price.
  const places = price?.shown.filter((each, rank) => each.score > 0 && (rank === 0 || isPlain(each))) ?? [];
  const anchors = [origin, ...places.slice(0, MOST_PLACES).map(({ position }) => position)];
  const distanceOf = ({ position }: Cue): number =>
    Math.min(
      ...anchors.map((anchor) =>
        position < anchor ? (anchor - position) * BACKWARD_COST : position - anchor,
      ),
    );
  return cues
    .filter((cue) => distanceOf(cue) < reach)
    .sort((one, other) => distanceOf(one) - distanceOf(other));
}

/** The first button for buying, when the words near the price say nothing about stock. */
export function farButton(survey: Survey, price: Candidate | undefined): Cue | undefined {
  if (!price || cuesNear(survey, price).length > 0) return undefined;
  return survey.cues.find(
    ({ says, position }) => says === 'buy' && Math.abs(position - survey.origin) <= FAR,
  );
}

/**
 * Weighs the data against the words near the price. Words alone mislead, as they may be about one size
 * or one branch; with a button that agrees, they win over data, which is often a template's constant.
 */
export function availabilityOf(survey: Survey, price: Candidate | undefined): Availability | null {
  const stated = statementsAbout(price, survey.statements).find(({ offer }) => offer.availability)?.offer
    .availability;
  if (stated && price?.statements.some(({ standing }) => standing === 'addressed')) return stated;

  const cues = cuesNear(survey, price);
  const said = cues.map(({ says }) => says);
  const canBuy = said.includes('buy');
  const words = said.find((says) => says !== 'buy' && says !== 'buy-disabled');
  const telling = [...cuesNear(survey, price, CLOSE), ...cues.filter(({ isEmphatic }) => isEmphatic)];
  const undisputed = said.includes('in_stock') ? [] : telling.filter(({ says }) => says === words);
  const outweighsData = !stated || undisputed.length > 0;
  // Some shops keep their button whatever the stock.
  const outweighsButton = !canBuy || (!stated && undisputed.some(({ isEmphatic }) => isEmphatic));
  // No template says by rote how many are left.
  const isCounted = telling.some((cue) => cue.isCounted);
  if (words === 'out_of_stock' && outweighsButton && outweighsData) return words;
  if (words === 'preorder' && (!canBuy || !stated)) return words;
  if (
    words === 'in_stock' &&
    (canBuy || isCounted) &&
    stated !== 'preorder' &&
    !said.includes('out_of_stock')
  )
    return words;
  if (stated) return stated;
  return canBuy || words === 'in_stock' || farButton(survey, price) ? 'in_stock' : null;
}
