import type { Findings, Place, RunnerUp } from '../outcome.ts';
import type { Offer } from '../records.ts';
import type { Appraisal } from './appraise.ts';
import { cuesNear } from './availability.ts';
import { type Candidate, waysOf } from './candidates.ts';
import { identityOf } from './identity.ts';
import { besidePrice, offerOf } from './offer.ts';
import type { PriceRecipe } from './recipe.ts';
import { isFaint, shownWayOf } from './shown-way.ts';
import { contextOf, placeOf } from './shown/sightings.ts';
import { CONVINCING, isForeign, type Shown } from './shown/weigh.ts';
import { NEIGHBOURHOOD } from './survey.ts';

export type PriceFindings = Findings<Offer, PriceRecipe>;

const MOST_RUNNERS_UP = 5;
const MOST_OTHER_AMOUNTS = 12;
/** With this score, and this far ahead of the next amount, a price is beyond doubt. */
const BEYOND_DOUBT = { score: 2 * CONVINCING, lead: 4 };
const SOLD_OUT_CONFIDENCE = 0.65;

/** How far an amount's score is ahead of every other's. */
export function leadOf({ candidates }: Appraisal, price: Candidate): number {
  return price.score - Math.max(0, candidates.find((each) => each !== price)?.score ?? 0);
}

function confidenceOf(appraisal: Appraisal): number {
  const { price } = appraisal;
  if (!price) return SOLD_OUT_CONFIDENCE;
  const share = (value: number, whole: number): number => Math.min(1, Math.max(0, value / whole));
  const strength = share(price.score, BEYOND_DOUBT.score);
  const clarity = share(leadOf(appraisal, price), BEYOND_DOUBT.lead);
  return Math.round(100 * (0.14 + 0.5 * strength + 0.35 * clarity)) / 100;
}

/** The sighting by which to find the price again. An equal price of another product is none. */
export function ownSighting(price: Candidate | undefined): Shown | undefined {
  const [shown] = price?.shown ?? [];
  if (!shown || price?.statements.length === 0) return shown;
  return price?.shown.find((each) => !isForeign(each) && !each.isRoleCertain);
}

/** The text is one way, and each kind of data another, unless it only marks up that same text. */
function supportOf(price: Candidate | undefined): number {
  if (!price) return 1;
  const shown = ownSighting(price);
  const statements = price.statements.filter(
    ({ element }) => !shown || !element || element.attribute('content') !== undefined,
  );
  return Math.max(1, Number(shown !== undefined) + waysOf({ ...price, statements }).length);
}

function amountPlace({ passage }: Appraisal, candidate: Candidate): Place | undefined {
  const shown = ownSighting(candidate);
  const place = shown ? placeOf(passage, shown) : candidate.statements[0]?.place;
  return place && { field: 'amount', ...place };
}

function placesOf(appraisal: Appraisal): Place[] {
  const { price, heading, passage, availability } = appraisal;
  const former = besidePrice(appraisal, 'former');
  const stock = cuesNear(appraisal, price).find(({ says }) => says === availability)?.element;
  return [
    price && amountPlace(appraisal, price),
    heading && { field: 'name', start: heading.element.startOffset, end: heading.element.endOffset },
    former && { field: 'listPrice', ...placeOf(passage, former) },
    stock && { field: 'availability', start: stock.startOffset, end: stock.endOffset },
  ].filter((place) => place !== undefined);
}

function runnersUpOf(appraisal: Appraisal): RunnerUp[] {
  const others = appraisal.candidates.filter((each) => each !== appraisal.price).slice(0, MOST_RUNNERS_UP);
  return others.map((candidate) => {
    const shown = ownSighting(candidate);
    const variant = candidate.statements[0]?.variant;
    return {
      field: 'amount',
      value: candidate.amount,
      context: shown
        ? contextOf(appraisal.passage, shown)
        : `In the page’s data${variant ? `: ${variant}` : ''}`,
      hint: { by: 'example', value: candidate.amount },
      place: amountPlace(appraisal, candidate),
    };
  });
}

function otherAmountsOf({ shown, price }: Appraisal): string[] {
  const centre = ownSighting(price)?.offset ?? 0;
  const distanceOf = ({ offset }: Shown): number => Math.min(Math.abs(offset), Math.abs(offset - centre));
  const near = shown
    .filter((each) => each.amount !== price?.amount && distanceOf(each) < NEIGHBOURHOOD)
    .sort((one, other) => distanceOf(one) - distanceOf(other));
  return [...new Set(near.map(({ amount }) => amount))].slice(0, MOST_OTHER_AMOUNTS);
}

function recipeOf(appraisal: Appraisal, offer: Offer, previous: PriceRecipe | undefined): PriceRecipe {
  const { price } = appraisal;
  // While no price is shown, the ways to it are kept for its return.
  if (!price && previous) return previous;
  const shown = ownSighting(price);
  const { amount, currency, listPrice } = offer;
  return {
    ...previous,
    kind: 'price',
    product: identityOf(appraisal),
    shown: shown
      ? shownWayOf(shown, isFaint(shown))
      : offer.availability === 'out_of_stock'
        ? previous?.shown
        : undefined,
    data: price ? waysOf(price) : [],
    last: { amount, currency, listPrice },
    otherAmounts: otherAmountsOf(appraisal),
  };
}

export function findingsOf(appraisal: Appraisal, previous?: PriceRecipe): PriceFindings {
  const offer = offerOf(appraisal);
  return {
    records: [offer],
    recipe: recipeOf(appraisal, offer, previous),
    confidence: confidenceOf(appraisal),
    support: supportOf(appraisal.price),
    runnersUp: runnersUpOf(appraisal),
    places: placesOf(appraisal),
  };
}
