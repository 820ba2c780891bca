import type { Element } from '../../markup/index.ts';
import { UNSURE } from '../scale.ts';
import { type Findings, type Place, type RunnerUp } from '../../reader/outcome.ts';
import type { Offer } from '../../reader/kinds.ts';
import type { Appraisal } from './appraise.ts';
import { cuesNear, farButton } from './availability.ts';
import { type Candidate, waysOf } from './candidates.ts';
import { identityOf } from './identity.ts';
import { besidePrice, offerOf, rivalOf } from './offer.ts';
import type { PriceRecipe } from './recipe.ts';
import { amountsAround, shownWayOf } from './shown-way.ts';
import { isUnknownLabel } from './shown/plain-label.ts';
import { contextOf, placeOf } from './shown/sightings.ts';
import { NEIGHBOURHOOD } from './survey.ts';
import { marksUpText } from './stated/statement.ts';
import { CONVINCING, isForeign, type Shown } from './shown/weigh.ts';

export type PriceFindings = Findings<Offer, PriceRecipe>;

const MOST_RUNNERS_UP = 5;
const MOST_OTHER_AMOUNTS = 12;
/** With this score, and this far ahead of the next amount, a price is beyond doubt. */
const BEYOND_DOUBT = { score: 2 * CONVINCING, lead: 4 };
const CONFIDENCE = { least: 0.14, byStrength: 0.5, byClarity: 0.35 };
/** An amount that equals the data's, this few pieces after the name, is the product's whatever it stands in. */
const TOO_CLOSE_FOR_CHANCE = 8;
const SHORTEST_LIST = 5;
const MANY_CARDS = 20;
const LEVELS_ALIKE = 4;
const SOLD_OUT_CONFIDENCE = 0.65;
const CONTESTED_CONFIDENCE = UNSURE - 0.02;

/** How far an amount's score is ahead of every other's. */
export function leadOf({ candidates }: Appraisal, price: Candidate): number {
  return price.score - Math.max(0, candidates.find((each) => each !== price)?.score ?? 0);
}

function markupAround({ element }: Shown): string {
  let markup = '';
  let at: Element | undefined = element;
  for (let level = 0; at && level < LEVELS_ALIKE; level++, at = at.parentElement)
    markup += `${at.tag}.${at.attribute('class')} `;
  return markup;
}

/** Whether the page is more like a list: no data singles the amount out, and many are marked up as it is or stand in cards. */
function isOneOfMany({ shown, cues }: Appraisal, { shown: [own], statements }: Candidate): boolean {
  if (!own || statements.some(({ element }) => !element || own.offset <= NEIGHBOURHOOD)) return false;
  if (cues.length === 0 && shown.filter(({ setting }) => setting === 'card').length >= MANY_CARDS)
    return true;
  const markup = markupAround(own);
  const alike = shown.filter((each) => each.element.tag === own.element.tag && markupAround(each) === markup);
  return new Set(alike.map(({ amount }) => amount)).size >= SHORTEST_LIST;
}

/**
 * Whether no data speaks for the price, and a label leaves it in doubt: an unknown one is all that speaks
 * against the amount beside it, or its own may mean that a sold-out page has dropped the real price.
 */
function isContested(appraisal: Appraisal, price: Candidate): boolean {
  if (!price.statements.every(marksUpText)) return false;
  const [own] = price.shown;
  if (own && appraisal.availability === 'out_of_stock' && isUnknownLabel(own.before)) return true;
  return own?.role === 'unexplained' || rivalOf(appraisal) !== undefined;
}

function confidenceOf(appraisal: Appraisal): number {
  const { price } = appraisal;
  if (!price) return SOLD_OUT_CONFIDENCE;
  const share = (value: number, whole: number): number => Math.min(1, Math.max(0, value / whole));
  const strength = share(price.score, BEYOND_DOUBT.score);
  const clarity = share(leadOf(appraisal, price), BEYOND_DOUBT.lead);
  const confidence = CONFIDENCE.least + CONFIDENCE.byStrength * strength + CONFIDENCE.byClarity * clarity;
  const ceiling = isContested(appraisal, price) ? CONTESTED_CONFIDENCE : 1;
  return (
    Math.round(100 * Math.min(ceiling, isOneOfMany(appraisal, price) ? confidence / 2 : confidence)) / 100
  );
}

/** The sighting by which to find the price again. An equal price of another product is none. */
export function ownSighting(price: Candidate | undefined): Shown | undefined {
  const [shown] = price?.shown ?? [];
  if (!shown || price?.statements.length === 0) return shown;
  const mayBeOwn = (each: Shown): boolean =>
    !isForeign(each) || (each.offset >= 0 && each.offset <= TOO_CLOSE_FOR_CHANCE);
  return price?.shown.find((each) => mayBeOwn(each) && !each.isRoleCertain);
}

/** The text is one way, and each kind of data another, unless it only marks up that same text. */
function supportOf(price: Candidate | undefined): number {
  if (!price) return 1;
  const shown = ownSighting(price);
  const statements = price.statements.filter((each) => !shown || !marksUpText(each));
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

function otherAmountsOf({ shown, statements, price }: Appraisal): Record<string, number> {
  const counts = amountsAround(shown, ownSighting(price)?.offset ?? 0);
  const stated = statements.flatMap(({ offer }) => offer.amount ?? []).slice(0, MOST_OTHER_AMOUNTS);
  const amounts = [...[...counts.keys()].slice(0, MOST_OTHER_AMOUNTS), ...stated];
  const others = amounts.filter((amount) => amount !== price?.amount);
  return Object.fromEntries(others.map((amount) => [amount, counts.get(amount) ?? 0]));
}

function recipeOf(appraisal: Appraisal, offer: Offer, previous: PriceRecipe | undefined): PriceRecipe {
  const { price, statements } = appraisal;
  // While the product is sold out, the ways to its price are kept for its return.
  if (!price && previous) return previous;
  const keptWay = offer.availability === 'out_of_stock' ? previous?.shown : undefined;
  const shown = ownSighting(price);
  const data = price ? waysOf(price) : [];
  const misleading = new Set(statements.flatMap(({ way }) => (price && !data.includes(way) ? way : [])));
  const { amount, currency, listPrice } = offer;
  const button = statements.some((each) => each.offer.availability) ? undefined : farButton(appraisal, price);
  return {
    ...previous,
    kind: 'price',
    product: identityOf(appraisal),
    shown: shown ? shownWayOf(shown, besidePrice(appraisal, 'former')) : keptWay,
    hasRival: rivalOf(appraisal) && true,
    buttonOffset: button && button.position - appraisal.origin,
    data,
    variant: price?.statements.find(({ standing }) => standing === 'addressed')?.variant,
    misleadingData: misleading.size > 0 ? [...misleading] : undefined,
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
