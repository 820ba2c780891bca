import { clip } from '../../text/tidy.ts';
import type { Offer } from '../kinds.ts';
import type { Findings, Place, RunnerUp } from '../outcome.ts';
import { locateAmount } from '../page/amounts.ts';
import type { MarkupNode } from '../page/markup-tree.ts';
import { type PageNode, type Span, spanOf } from '../page/tree.ts';
import { RECIPE_VERSION } from '../recipe/base.ts';
import { isIndependent, isStandard } from './evidence/data-offers.ts';
import type { Mentions, PageEvidence } from './evidence/evidence.ts';
import { findIdentifiers } from './identifiers.ts';
import { identify } from './identity.ts';
import { buildLocators, rememberOthers } from './locators.ts';
import { assembleOffer, findBeside } from './offer.ts';
import type { PriceRecipe } from './recipe.ts';
import { findNearCues, readAvailability } from './stock.ts';

export type PriceFindings = Findings<Offer, PriceRecipe>;

const MOST_RUNNERS_UP = 6;
const LONGEST_CONTEXT = 160;
/** An amount that equals the data's, this few pieces after the name, is the product's whatever it stands in. */
const TOO_CLOSE_FOR_CHANCE = 8;

/** The price without the places where another product happens to cost the same. */
export function withOwnPlaces(price: Mentions): Mentions {
  const shown = price.shown.filter(
    ({ isAnothers, offset }) => !isAnothers || (offset >= 0 && offset <= TOO_CLOSE_FOR_CHANCE),
  );
  return price.stated.some(isStandard) ? { ...price, shown } : price;
}

function locateNode(node: PageNode | undefined): Span | undefined {
  const element = (node as MarkupNode | undefined)?.element;
  return element && spanOf(element);
}

function toPlace(field: string, span: Span | undefined): Place | undefined {
  return span && { field, start: span.start, end: span.end };
}

function placeAmount({ shown: [shown], stated }: Mentions): Place | undefined {
  return toPlace('amount', shown ? locateAmount(shown.candidate) : stated[0]?.span);
}

function toRunnerUp(other: Mentions): RunnerUp {
  const {
    amount: value,
    shown: [shown],
    stated: [stated],
  } = other;
  const words = shown
    ? `${shown.label.before || shown.label.above} ${shown.candidate.written} ${shown.label.after}`.trim()
    : `In the page’s data${stated?.key ? `: ${stated.key}` : ''}`;
  const context = clip(words, LONGEST_CONTEXT);
  return { field: 'amount', value, context, hint: { by: 'example', value }, place: placeAmount(other) };
}

/**
 * A reading of a price, or of a page with none. `rivals` are its other amounts, the likeliest first.
 * A recipe that led to the price keeps its locators; otherwise the page was read whole, and gives new ones.
 */
export function buildPriceFindings(
  evidence: PageEvidence,
  price: Mentions | undefined,
  {
    rivals = [],
    confidence = 1,
    followed,
  }: { rivals?: Mentions[]; confidence?: number; followed?: PriceRecipe },
): PriceFindings {
  const { heading } = evidence;
  const cues = findNearCues(evidence, price);
  const { gtin, mpn } = followed?.product ?? findIdentifiers(evidence);
  const offer = assembleOffer(evidence, price, {
    availability: readAvailability(evidence, price, cues),
    gtin,
    mpn,
  });
  const { amount, currency, listPrice, availability } = offer;
  // A check does not read as far as the other amounts may stand.
  const others = followed
    ? [
        ...rememberOthers(evidence, price).filter(({ isClose }) => isClose),
        ...followed.profile.others.filter(({ isClose }) => !isClose),
      ]
    : rememberOthers(evidence, price);
  const recipe: PriceRecipe = {
    ...(followed ?? {
      version: RECIPE_VERSION,
      kind: 'price',
      confidence,
      ...buildLocators(evidence, price, cues),
    }),
    product: identify(evidence, price, offer),
    profile: { amount, currency, listPrice, availability: availability ?? undefined, others },
  };
  const former = findBeside(evidence, price?.shown[0], 'former');
  const places = [
    price && placeAmount(price),
    toPlace('name', locateNode(heading?.node)),
    toPlace('listPrice', former && locateAmount(former.candidate)),
    toPlace('availability', locateNode(cues.find(({ says }) => says === availability)?.node)),
  ].filter((place) => place !== undefined);
  const independent = new Set(price?.stated.filter(isIndependent).map(({ source }) => source));
  const support = Math.max(1, independent.size + Number(price?.shown[0] !== undefined));
  const runnersUp = rivals
    .filter((each) => each.amount !== amount)
    .slice(0, MOST_RUNNERS_UP)
    .map(toRunnerUp);
  return { records: [offer], recipe, confidence, support, runnersUp, places };
}
