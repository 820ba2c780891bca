import { clip } from '../../text/tidy.ts';
import type { Offer } from '../kinds.ts';
import type { Findings, Place, RunnerUp } from '../outcome.ts';
import { locateAmount } from '../page/amounts.ts';
import type { MarkupNode } from '../page/markup-tree.ts';
import type { PageNode, Span } from '../page/tree.ts';
import { RECIPE_VERSION } from '../recipe/base.ts';
import { type DataOffer, isStandard } from './evidence/data-offers.ts';
import { type PageEvidence } from './evidence/evidence.ts';
import { readLabelling } from './evidence/labels.ts';
import type { Mentions } from './features/amount.ts';
import { findIdentifiers } from './identifiers.ts';
import { readCanonicalAddress } from './identity.ts';
import { CLOSE, describeData, describeHeading, describeOthers, describeShown } from './locators.ts';
import { assembleOffer, findBeside } from './offer.ts';
import type { Identity, OtherAmount, PriceRecipe } from './recipe.ts';
import { findNearCues, findOwnOffers, STOCK_REACH } from './stock.ts';

export type PriceFindings = Findings<Offer, PriceRecipe>;

export const MOST_RUNNERS_UP = 6;
const LONGEST_CONTEXT = 160;
/** A product's numbers stand within this many pieces of text after its name. */
const DESCRIPTION = 500;
/** An amount that equals the data's, this few pieces after the name, is the product's whatever it stands in. */
const TOO_CLOSE_FOR_CHANCE = 8;

/** The price without the places where another product happens to cost the same. */
export function withOwnPlaces<Price extends Mentions>(price: Price): Price {
  const shown = price.shown.filter(
    ({ isAnothers, offset }) => !isAnothers || (offset >= 0 && offset <= TOO_CLOSE_FOR_CHANCE),
  );
  return price.stated.some((each) => each.isOwn && isStandard(each)) ? { ...price, shown } : price;
}

/** Whether data is a witness of its own, and does not only mark up the text or repeat it in a script. */
export function isIndependent(offer: DataOffer): boolean {
  return isStandard(offer) && (!offer.node || offer.node.attribute('content') !== undefined);
}

function countSupport(price: Mentions | undefined): number {
  const sources = new Set(
    price?.stated.filter((each) => each.isOwn && isIndependent(each)).map(({ source }) => source),
  );
  return Math.max(1, sources.size + Number(price?.shown[0] !== undefined));
}

function spanOfNode(node: PageNode | undefined): Span | undefined {
  const element = (node as MarkupNode | undefined)?.element;
  return element && { start: element.startOffset, end: element.endOffset };
}

function placeAmount({ shown: [shown], stated }: Mentions): Place | undefined {
  const span = shown ? locateAmount(shown.candidate) : stated[0]?.span;
  return span && { field: 'amount', ...span };
}

function findPlaces(evidence: PageEvidence, price: Mentions | undefined, { availability }: Offer): Place[] {
  const former = findBeside(evidence, price, 'former');
  const spans = {
    amount: price && placeAmount(price),
    name: spanOfNode(evidence.heading?.node),
    listPrice: former && locateAmount(former.candidate),
    availability: spanOfNode(findNearCues(evidence, price).find(({ says }) => says === availability)?.node),
  };
  return Object.entries(spans).flatMap(([field, span]) =>
    span ? { field, start: span.start, end: span.end } : [],
  );
}

function describeRunnerUp(other: Mentions): RunnerUp {
  const candidate = other.shown[0]?.candidate;
  const labels = candidate && readLabelling(candidate);
  const key = other.stated[0]?.key;
  const context = labels
    ? `${labels.before || labels.above} ${candidate.written} ${labels.after}`.trim()
    : `In the page’s data${key ? `: ${key}` : ''}`;
  return {
    field: 'amount',
    value: other.amount,
    context: clip(context, LONGEST_CONTEXT),
    hint: { by: 'example', value: other.amount },
    place: placeAmount(other),
  };
}

/** What a reading tells beside its recipe. `rivals` are the page's other amounts, the likeliest first. */
export function describeReading(
  evidence: PageEvidence,
  price: Mentions | undefined,
  rivals: Mentions[],
  numbers: Pick<Offer, 'gtin' | 'mpn'>,
): Omit<PriceFindings, 'recipe' | 'confidence'> {
  const offer = assembleOffer(evidence, price, numbers);
  return {
    records: [offer],
    support: countSupport(price),
    runnersUp: rivals
      .filter(({ amount }) => amount !== price?.amount)
      .slice(0, MOST_RUNNERS_UP)
      .map(describeRunnerUp),
    places: findPlaces(evidence, price, offer),
  };
}

export function identify(
  evidence: PageEvidence,
  price: Mentions | undefined,
  { name, gtin, mpn }: Offer,
): Identity {
  const sku = findOwnOffers(evidence, price).find(({ product }) => product.sku)?.product.sku;
  return {
    name: name ?? undefined,
    title: evidence.titles.at(-1),
    address: readCanonicalAddress(evidence.content),
    sku,
    gtin,
    mpn,
  };
}

export function describeProfile(
  { amount, currency, listPrice, availability }: Offer,
  others: OtherAmount[],
): PriceRecipe['profile'] {
  return { amount, currency, listPrice, availability: availability ?? undefined, others };
}

/** A check reads around the price, and to the words and the button that told the stock state. */
function measureReach(evidence: PageEvidence, price: Mentions | undefined): PriceRecipe['reach'] {
  const cues = findNearCues(evidence, price);
  const telling = [...Map.groupBy(cues, ({ says }) => says).values()].map(([nearest]) => nearest!.offset);
  const own = price?.shown[0]?.offset ?? 0;
  const offsets = [0, own, ...telling, ...(cues.length > 0 ? [] : [own + STOCK_REACH.words])];
  // The labels of the closest amounts stand beyond them.
  return [2 * CLOSE - Math.min(...offsets), Math.max(...offsets) + 2 * CLOSE];
}

/** A reading of a page that was surveyed whole, with new locators. */
export function writeFindings(
  evidence: PageEvidence,
  price: Mentions | undefined,
  rivals: Mentions[],
  confidence: number,
): PriceFindings {
  const numbers = findIdentifiers(evidence.pieces.slice(evidence.origin, evidence.origin + DESCRIPTION));
  const reading = describeReading(evidence, price, rivals, numbers);
  const offer = reading.records[0]!;
  const data = describeData(evidence, price);
  const telling = evidence.stated.filter(
    (each) => each.isOwn && isStandard(each) && !data.some(({ source }) => source === each.source),
  );
  const recipe: PriceRecipe = {
    version: RECIPE_VERSION,
    confidence,
    kind: 'price',
    product: identify(evidence, price, offer),
    heading: describeHeading(evidence),
    shown: price?.shown[0] && describeShown(price.shown[0]),
    data,
    otherData: [...new Set(telling.map(({ source }) => source))],
    reach: measureReach(evidence, price),
    profile: describeProfile(offer, describeOthers(evidence, price)),
  };
  return { ...reading, recipe, confidence };
}
