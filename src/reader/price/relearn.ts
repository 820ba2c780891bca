import { quoted } from '../../text/phrases.ts';
import type { Offer } from '../kinds.ts';
import type { Content } from '../page/content.ts';
import { pathSimilarity } from '../recipe/element-path.ts';
import type { Relearned } from '../recipe/judge.ts';
import { describeJump } from '../recipe/jump.ts';
import { sourcesOf } from './apply.ts';
import { nameData } from './changes.ts';
import { estimateConfidence } from './confidence.ts';
import { BESIDE, isOwn, type PageEvidence, type ShownAmount, surveyPage } from './evidence/evidence.ts';
import { readLabelling } from './evidence/labels.ts';
import { readTitles } from './evidence/names.ts';
import type { Mentions } from './features/amount.ts';
import { isIndependent, type PriceFindings, withOwnPlaces, writeFindings } from './findings.ts';
import { findHintedPrices } from './hints.ts';
import { describeOtherProduct } from './identity.ts';
import { findLikeliest } from './learn.ts';
import { labelOf, locateData, locateHeading } from './locators.ts';
import {
  compareData,
  isKnownAsOther,
  isSmallMove,
  locateLoosely,
  measureMove,
  weighByMove,
} from './memory.ts';
import { findMentions, likeliestAmount, rankAmounts, type Ranking } from './rank.ts';
import type { PriceRecipe } from './recipe.ts';
import { listVariantsAnew, relearnVariant } from './variants/reading.ts';

/** The amount that is taken for the price, and how far the recipe vouches for it. */
interface Choice {
  price: Mentions;
  isRecognised: boolean;
  doubt?: string | undefined;
}

/** A page, and what is left of it once the recipe has ruled out what was never the price. */
interface Survey {
  evidence: PageEvidence;
  recipe: PriceRecipe;
  ranking: Ranking;
  /** The amounts near the name or the price's place that were not there before, and that no label explains. */
  newcomers: ShownAmount[];
}

const PRICE_GONE = 'The price is gone from the page, and nothing says that the product is sold out.';
/** In pieces of text. */
const NEIGHBOURING = 6;
/** The layout is as it was while the path to the heading is this like the known one. */
const SAME_LAYOUT = 0.7;

function surveyAgain(content: Content, recipe: PriceRecipe): Survey {
  // Under another title, the known name may be that of one card in a category page.
  const isSameTitle = content.format === 'html' && readTitles(content).at(-1) === recipe.product.title;
  const known = locateHeading(content, recipe);
  const heading = isSameTitle || known?.node.tag === 'h1' ? known : undefined;
  const evidence = surveyPage(content, { heading, sources: sourcesOf(recipe) });
  const shown = evidence.shown.filter((each) => !isKnownAsOther(each, recipe));
  const stated = evidence.stated.filter(
    ({ source }) => recipe.profile.amount === null || !recipe.otherData.includes(source),
  );
  const from = recipe.shown?.offset ?? 0;
  const newcomers = shown.filter((each) => {
    if (
      !isOwn(each) ||
      each.card ||
      Math.abs(each.offset - from) >= BESIDE ||
      each.amount === recipe.profile.amount
    )
      return false;
    return !each.node.isStruck && !readLabelling(each.candidate).role;
  });
  return {
    evidence,
    recipe,
    ranking: weighByMove(rankAmounts({ ...evidence, shown, stated }), recipe),
    newcomers,
  };
}

function priceAt({ evidence }: Survey, shown: ShownAmount): Mentions {
  const all = findMentions(evidence, shown.amount);
  return { ...all, shown: [shown, ...all.shown.filter((each) => each !== shown && isOwn(each))] };
}

/** Why an amount that neither the path nor the data confirms may be something else than the price. */
function doubtUnconfirmed(
  { recipe, newcomers }: Survey,
  { amount, shown: [shown] }: Mentions,
): string | undefined {
  if (recipe.profile.amount === null || amount === recipe.profile.amount) return undefined;
  const jump = describeJump(recipe.profile, { amount, currency: shown?.candidate.currency ?? null });
  if (jump) return `The price ${jump}, and nothing else on the page confirms it.`;
  const labelling = shown && readLabelling(shown.candidate);
  const isLabelledAnew =
    shown && (labelling!.isUnknown || labelling!.role) && labelOf(shown) !== recipe.shown?.label;
  const hasLikelierRival = newcomers.some(
    (other) =>
      measureMove(other, recipe) < measureMove({ amount }, recipe) &&
      !readLabelling(other.candidate).isFormer,
  );
  const isDoubtful = !shown || (shown.card && !recipe.shown?.isAside) || isLabelledAnew || hasLikelierRival;
  return isDoubtful
    ? `The price is no longer in its place, and too little says that ${amount} is the price.`
    : undefined;
}

/** In a new layout, data may give an offer with strings attached, while the price stands unmarked beside it. */
function doubtBeside({ recipe, ranking }: Survey, price: ShownAmount): string | undefined {
  const rival = ranking.summary.unlabelled.find(
    (other) =>
      Math.abs(other.offset - price.offset) <= 1 &&
      other.amount !== recipe.profile.amount &&
      measureMove(other, recipe) < measureMove(price, recipe),
  );
  return rival && `The layout changed, and the page shows both ${price.amount} and ${rival.amount}.`;
}

/** The amount that the locators in the text lead to. */
function chooseLocated(survey: Survey): Choice | undefined {
  const { evidence, recipe, ranking, newcomers } = survey;
  const located = locateLoosely(evidence, recipe);
  if (!located) return undefined;
  const { shown, byPath, isAmbiguous } = located;
  const price = priceAt(survey, shown);
  const isConfirmed = price.stated.some(
    (each) => isIndependent(each) && recipe.data.some(({ source }) => source === each.source),
  );
  const others = newcomers.filter(({ amount }) => amount !== shown.amount);
  if (isConfirmed || (recipe.isChosen && !isAmbiguous)) return { price, isRecognised: true };
  if ((isAmbiguous || (!byPath && others.length > 0)) && likeliestAmount(ranking)?.amount !== shown.amount)
    return undefined;

  // The price beside a new, lower amount may be one that only a style sheet strikes through.
  const { value } = shown.candidate;
  const rival = others.find(
    ({ offset, candidate }) =>
      Math.abs(offset - shown.offset) <= NEIGHBOURING &&
      candidate.value < value &&
      candidate.value >= value / 2,
  );
  if (rival && shown.amount === recipe.profile.amount) {
    const { before, isUnknown } = readLabelling(rival.candidate);
    if (!isUnknown && likeliestAmount(ranking)?.amount === rival.amount) return undefined;
    return {
      price,
      isRecognised: false,
      doubt: `The page now also shows ${rival.amount}${before && `, after ${quoted(before)}`}.`,
    };
  }
  return { price, isRecognised: true, doubt: byPath ? undefined : doubtUnconfirmed(survey, price) };
}

/** An amount that the text does not show as the price. Data that has followed a change is alive; other data may be stale. */
function chooseStated({ recipe, newcomers }: Survey, price: Mentions, isSoldOut: boolean): Choice {
  const data = nameData([...new Set(price.stated.map(({ source }) => source))]);
  const rival = newcomers.find(
    (each) => each.amount !== price.amount && !readLabelling(each.candidate).isUnknown,
  );
  if (rival && !recipe.isChosen)
    return {
      price,
      isRecognised: false,
      doubt: `The page shows ${rival.amount}, but the ${data} says ${price.amount}.`,
    };
  const mayBeStale =
    recipe.shown && !recipe.shown.isAside && price.amount === recipe.profile.amount && !isSoldOut;
  return {
    price,
    isRecognised: true,
    doubt: mayBeStale ? `The price is gone from the page, and only the ${data} still has it.` : undefined,
  };
}

/** The amount that the locators in the data lead to, or else the likeliest of those that are not ruled out. */
function chooseAnew(survey: Survey, isSoldOut: boolean): Choice | undefined {
  const { evidence, recipe, ranking } = survey;
  const stated =
    recipe.shown || !recipe.data[0] ? undefined : locateData(evidence, recipe.data[0])?.offer.amount;
  const best = recipe.isChosen ? undefined : likeliestAmount(ranking);
  if (stated && stated !== best?.amount)
    return chooseStated(survey, { ...findMentions(evidence, stated), shown: [] }, isSoldOut);
  if (!best) return undefined;
  const price = withOwnPlaces({ ...best, stated: findMentions(evidence, best.amount).stated });
  if (compareData(evidence, price.amount, recipe).agreeing.length > 0) {
    return price.shown[0]
      ? { price, isRecognised: true, doubt: doubtBeside(survey, price.shown[0]) }
      : chooseStated(survey, price, isSoldOut);
  }
  const isAsBefore = price.amount === recipe.profile.amount && price.shown.some(isOwn);
  const isAgreed = price.shown.some(isOwn) && price.stated.some(isIndependent);
  return {
    price,
    isRecognised: isAsBefore,
    doubt: isAgreed ? doubtBeside(survey, price.shown[0]!) : doubtUnconfirmed(survey, price),
  };
}

/** Whether a sold-out page has dropped its price, and the price was not merely missed. */
function hasDroppedPrice({ evidence, recipe, newcomers }: Survey, { recipe: found }: PriceFindings): boolean {
  const stated = evidence.stated.filter((each) => each.isOwn);
  if (
    stated.some(({ source, offer }) => offer.amount && recipe.data.some((known) => known.source === source))
  )
    return false;
  if (newcomers.some((each) => isSmallMove(each, recipe) || !readLabelling(each.candidate).isUnknown))
    return false;
  // A redesign can bring to light words that were hidden, so then only the data can say "sold out".
  const isSameLayout =
    !recipe.heading || pathSimilarity(recipe.heading.path, found.heading?.path ?? []) >= SAME_LAYOUT;
  return isSameLayout || stated.some(({ offer }) => offer.availability === 'out_of_stock');
}

/** The user's way is kept while a sale strikes its amount through, as it leads to the price again afterwards. */
function keepFields({ evidence, recipe: { fields } }: Survey): PriceRecipe['fields'] {
  const isStruck = fields?.amount && findHintedPrices(evidence, fields.amount)[0]?.shown[0]?.node.isStruck;
  return fields && (isStruck ? fields : { ...fields, amount: undefined });
}

export function relearnPrice(content: Content, recipe: PriceRecipe): Relearned<Offer, PriceRecipe> {
  const survey = surveyAgain(content, recipe);
  const { evidence, ranking } = survey;
  const mayFollowVariant = recipe.variant ?? recipe.variants ?? recipe.isUpgraded;
  const variant =
    mayFollowVariant && relearnVariant(evidence, findLikeliest(evidence, rankAmounts(evidence)), recipe);
  if (variant) return variant;

  const priceless = writeFindings(evidence, undefined, ranking.amounts, ranking.noPrice);
  const isSoldOut = priceless.records[0]!.availability === 'out_of_stock';
  const choice = chooseLocated(survey) ?? chooseAnew(survey, isSoldOut);
  if (!choice?.isRecognised) {
    const other = describeOtherProduct(recipe, priceless.recipe, false);
    if (!other && isSoldOut && !choice && hasDroppedPrice(survey, priceless)) {
      // The locators are kept for the price's return.
      return { status: 'found', isRecognised: true, ...priceless, recipe };
    }
    if (!choice) return { status: 'lost', reason: other ?? (recipe.fields?.amount ? undefined : PRICE_GONE) };
  }

  const { price, isRecognised, doubt } = choice;
  const ranked = ranking.amounts.find(({ amount }) => amount === price.amount);
  const findings = writeFindings(
    evidence,
    price,
    ranking.amounts,
    ranked ? estimateConfidence(ranking, ranked) : 0,
  );
  Object.assign(findings.recipe, { fields: keepFields(survey), isChosen: recipe.isChosen });
  const { agreeing, disagreeing } = compareData(evidence, price.amount, recipe);
  const isContradicted = disagreeing.length > 0 && (agreeing.length === 0 || !price.shown[0]);
  const conflict = isContradicted
    ? `The page shows ${price.amount}, but the ${nameData(disagreeing)} gives another price.`
    : undefined;
  return { status: 'found', isRecognised, doubt: conflict ?? doubt, ...listVariantsAnew(evidence, findings) };
}
