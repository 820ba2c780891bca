import { whyNoMatch } from '../hints/resolve.ts';
import type { FieldHint } from '../hints/hints.ts';
import type { Offer } from '../kinds.ts';
import { findAmountCandidates } from '../page/amounts.ts';
import type { Content } from '../page/content.ts';
import { pageMoneyContext } from '../page/money-context.ts';
import type { MarkupTree } from '../page/markup-tree.ts';
import { UNREAD_TAGS } from '../page/pieces.ts';
import { closest, type Piece, positionOf } from '../page/tree.ts';
import type { Applied } from '../recipe/judge.ts';
import { bestOf } from '../statistics.ts';
import { nameData } from './changes.ts';
import type { DataSource } from './evidence/data-offers.ts';
import {
  gatherEvidence,
  isOwn,
  type PageEvidence,
  type ShownAmount,
  surveyPage,
} from './evidence/evidence.ts';
import type { Heading } from './evidence/heading.ts';
import { readTitles } from './evidence/names.ts';
import type { Mentions } from './features/amount.ts';
import {
  describeProfile,
  describeReading,
  identify,
  MOST_RUNNERS_UP,
  type PriceFindings,
  writeFindings,
} from './findings.ts';
import { findHintedPrices, withHintedPlace } from './hints.ts';
import { describeOthers, describeShown, locateData, locateHeading } from './locators.ts';
import { compareData, isAtUsualDistance, isKnownAsOther, looksAsBefore } from './memory.ts';
import { findMentions } from './rank.ts';
import type { OtherAmount, PriceRecipe } from './recipe.ts';
import { applyVariants } from './variants/reading.ts';

const MOVED = 'The price is no longer in its place, and too little says which amount it is now.';
const NODES_PER_PIECE = 8;

export function sourcesOf({ data, otherData }: PriceRecipe): DataSource[] {
  return [...data.map(({ source }) => source), ...otherData];
}

/** Reading may not start inside a script or a drawing, whose text is not shown. */
function findStart(tree: MarkupTree, index: number): number {
  const around = tree.nodeAt(index === 0 ? 0 : tree.document.parentAt(index));
  return closest(around, ({ tag }) => UNREAD_TAGS.has(tag))?.index ?? index;
}

/** So many pieces of text before and after a heading. The rest of the page is not read. */
function readAround({ node: { tree, index } }: Heading, [before, after]: PriceRecipe['reach']): Piece[] {
  let [back, on] = [before * NODES_PER_PIECE, after * NODES_PER_PIECE];
  for (;;) {
    const from = findStart(tree as MarkupTree, Math.max(0, index - back));
    const pieces = tree.piecesBetween(from, Math.min(tree.root.end, index + on));
    const origin = positionOf(pieces, index);
    const [needsBefore, needsAfter] = [
      origin < before && from > 0,
      pieces.length - origin < after && index + on < tree.root.end,
    ];
    if (!needsBefore && !needsAfter) return pieces.slice(Math.max(0, origin - before), origin + after);
    if (needsBefore) back = 2 * back + 1;
    if (needsAfter) on = 2 * on + 1;
  }
}

/** The evidence at the places where a recipe found something: its kinds of data, and the text around the heading. */
function surveyKnownPlaces(content: Content, recipe: PriceRecipe): PageEvidence | undefined {
  const heading = locateHeading(content, recipe);
  if (recipe.heading && !heading) return undefined;
  const isMarkup = content.format === 'html';
  const money = pageMoneyContext(content, recipe.profile.currency ?? undefined);
  const pieces = heading ? readAround(heading, recipe.reach) : isMarkup ? content.tree.pieces : [];
  const passage = { content, money, titles: isMarkup ? readTitles(content) : [], heading, pieces };
  return gatherEvidence(passage, findAmountCandidates(pieces, money), sourcesOf(recipe));
}

/** The amount that has the price's path and label, at about its distance from the heading. */
function locateShown({ shown }: PageEvidence, { shown: known }: PriceRecipe): ShownAmount | undefined {
  const fitting = shown.filter((each) => {
    if (!known || !isAtUsualDistance(each, known) || !looksAsBefore(each, known)) return false;
    const { path, label, role } = describeShown(each);
    return label === known.label && role === known.role && path.join() === known.path.join();
  });
  return bestOf(fitting, ({ offset }) => -Math.abs(offset - known!.offset));
}

/** The price, if every locator leads to it, and the amounts around it stand as they did. */
function locatePrice(evidence: PageEvidence, recipe: PriceRecipe): Mentions | undefined {
  const shown = locateShown(evidence, recipe);
  const amount = recipe.shown
    ? shown?.amount
    : recipe.data[0] && locateData(evidence, recipe.data[0])?.offer.amount;
  if (amount === undefined) return undefined;
  const all = findMentions(evidence, amount);
  const price = {
    ...all,
    shown: shown ? [shown, ...all.shown.filter((each) => each !== shown && isOwn(each))] : [],
  };
  const isAgreed = shown
    ? compareData(evidence, amount, recipe).agreeing.length === recipe.data.length
    : recipe.data.every((locator) => locateData(evidence, locator)?.offer.amount === amount);
  const outline = (others: OtherAmount[]): string =>
    others.flatMap(({ label, element, isClose }) => (isClose ? `${label} ${element}` : [])).join();
  return isAgreed && outline(describeOthers(evidence, price)) === outline(recipe.profile.others)
    ? price
    : undefined;
}

/** The amounts close to the price as they are now, among those further off as they were. */
function renewOthers(known: OtherAmount[], found: OtherAmount[]): OtherAmount[] {
  const close = found.filter(({ isClose }) => isClose);
  return known.map((other) => (other.isClose && close.shift()) || other);
}

function toFindings(evidence: PageEvidence, price: Mentions | undefined, recipe: PriceRecipe): PriceFindings {
  const amounts = new Set([
    ...evidence.shown.map(({ amount }) => amount),
    ...evidence.stated.flatMap(({ offer }) => offer.amount ?? []),
  ]);
  const reading = describeReading(
    evidence,
    price,
    [...amounts].slice(0, MOST_RUNNERS_UP + 1).map((amount) => findMentions(evidence, amount)),
    recipe.product,
  );
  const offer = reading.records[0]!;
  const renewed = {
    ...recipe,
    product: identify(evidence, price, offer),
    profile: describeProfile(offer, renewOthers(recipe.profile.others, describeOthers(evidence, price))),
  };
  return { ...reading, recipe: price ? renewed : { ...renewed, profile: recipe.profile }, confidence: 1 };
}

/** The user's way decides, but passes over what is now struck through, or is another product's. */
function applyHint(content: Content, recipe: PriceRecipe, hint: FieldHint): Applied<Offer, PriceRecipe> {
  const evidence = surveyPage(content, {
    heading: locateHeading(content, recipe),
    sources: sourcesOf(recipe),
  });
  const prices = findHintedPrices(evidence, hint);
  const price = prices.find(
    ({ shown: [shown] }) =>
      !shown || !recipe.shown || (looksAsBefore(shown, recipe.shown) && !isKnownAsOther(shown, recipe)),
  );
  if (!price) {
    const fault = prices[0]
      ? `it leads to ${prices[0].amount}, which is not the price`
      : whyNoMatch(content, hint);
    return { status: 'lost', reason: `Your way to the price no longer works: ${fault}.` };
  }
  const { agreeing, disagreeing } = compareData(evidence, price.amount, recipe);
  if (agreeing.length === 0 && disagreeing.length > 0) {
    return {
      status: 'lost',
      reason: `Your way to the price gives ${price.amount}, but the ${nameData(disagreeing)} gives another price.`,
    };
  }
  const findings = recipe.isUpgraded ? renew(evidence, price, recipe) : toFindings(evidence, price, recipe);
  return applyVariants(evidence, withHintedPlace(findings, price, evidence), recipe);
}

function renew(evidence: PageEvidence, price: Mentions, { fields, isChosen }: PriceRecipe): PriceFindings {
  const findings = writeFindings(evidence, price, [], 1);
  return { ...findings, recipe: { ...findings.recipe, fields, isChosen } };
}

export function applyPrice(content: Content, recipe: PriceRecipe): Applied<Offer, PriceRecipe> {
  if (recipe.fields?.amount) return applyHint(content, recipe, recipe.fields.amount);
  const evidence = recipe.isUpgraded ? undefined : surveyKnownPlaces(content, recipe);
  const price = evidence && locatePrice(evidence, recipe);
  if (!evidence || (!price && !recipe.variant)) return { status: 'lost', reason: MOVED };
  const findings = toFindings(evidence, price, recipe);
  // What now tells of the stock may stand beyond the text that was read.
  const isStockAsBefore = findings.recipe.profile.availability === recipe.profile.availability;
  return isStockAsBefore || recipe.variant
    ? applyVariants(evidence, findings, recipe)
    : { status: 'lost', reason: MOVED };
}
