import type { Availability } from '../../reader/kinds.ts';
import { availabilityOf, cuesNear } from './availability.ts';
import { type Candidate, candidatesOf } from './candidates.ts';

import type { PriceRecipe, ShownWay } from './recipe.ts';
import { saysPriceWithheld } from './role-words.ts';
import { favourRemembered, isAtUsualDistance } from './shown-way.ts';
import { standsByItself } from './shown/merit.ts';
import { CONVINCING, isPlain, PLAUSIBLE, type Shown } from './shown/weigh.ts';
import { stateStatements } from './stated/state.ts';
import { attributeStatements, optionStatements } from './stated/attributes.ts';
import { isInformal, type Statement } from './stated/statement.ts';
import { valuesInAddress } from './stated/variant.ts';
import { BESIDE, namesOf, NEIGHBOURHOOD, type Survey } from './survey.ts';

/** A survey, and the price and stock state that follow from it. */
export interface Appraisal extends Survey {
  candidates: Candidate[];
  price: Candidate | undefined;
  availability: Availability | null;
}

const FEWEST_NAME_WORDS = 2;

/** An app's state is large and slow to read, so it is asked only what the rest leaves open. */
function needsState({ content, statements, shown }: Survey, recipe: PriceRecipe | undefined): boolean {
  if (recipe?.data.some(isInformal) || content.format !== 'html') return true;
  const isAddressed = statements.some(({ standing }) => standing === 'addressed');
  const mayNameVariant = /[?&](?:variant|variation|sku|attribute_)/i.test(content.page.url);
  if (!recipe && !isAddressed && mayNameVariant && valuesInAddress(content.page.url).length > 0) return true;
  return !statements.some(({ offer }) => offer.amount) && !shown.some(({ score }) => score >= CONVINCING);
}

/** What the first kind of informal data that has a price says. A drop-down list is the last resort. */
function informalStatements(survey: Survey): Statement[] {
  const { content, shown } = survey;
  const inState = stateStatements(content, namesOf(survey));
  if (inState.length > 0) return inState;
  const inAttributes = attributeStatements(content.document);
  const needsOptions = inAttributes.length === 0 && !shown.some(({ score }) => score >= PLAUSIBLE);
  return needsOptions ? optionStatements(content.document) : inAttributes;
}

/** The appraisal with a price that the user chose, or with none. */
export function withPrice(appraisal: Appraisal, price: Candidate | undefined): Appraisal {
  return { ...appraisal, price, availability: availabilityOf(appraisal, price) };
}

/** Whether an amount is labelled by a link to another page, as that of a suggested replacement is. */
function followsLink({ passage, content }: Survey, { position, before }: Shown): boolean {
  const label = passage.pieces[position - 1];
  if (!label || !before.endsWith(label.text) || label.text.split(' ').length < FEWEST_NAME_WORDS)
    return false;
  const link = content.document.nodeAt(label.node).parentElement?.closest('a[href]');
  return /^(?:https?:|\/)[^#]*$/.test(link?.attribute('href') ?? '');
}

/** Whether words between the name and an amount say that the price is not shown. */
function withholdsPrice({ passage, origin }: Survey, { position }: Shown): boolean {
  const between = passage.pieces.slice(origin, Math.min(position, origin + BESIDE));
  return between.some(({ text }) => saysPriceWithheld(text));
}

/** Whether an amount stands by itself near the name, where a product's price does. */
export function standsBesideName(shown: Shown): boolean {
  return Math.abs(shown.offset) < BESIDE && !shown.setting && standsByItself(shown);
}

function likeliest(survey: Survey, [best]: Candidate[], way: ShownWay | undefined): Candidate | undefined {
  const [shown] = best?.shown ?? [];
  // An amount that is marked up as a price or stands by itself, and is nobody else's, may stand far from the name.
  const isMarkedUp =
    shown && (shown.isNamedPrice || standsByItself(shown)) && isPlain(shown) && !shown.setting;
  if (!best || best.score < (isMarkedUp ? PLAUSIBLE - 1 : PLAUSIBLE)) return undefined;
  if (!shown || best.statements.length > 0 || (way && isAtUsualDistance(shown, way))) return best;
  // On a page that shows no price of its own, some stray amount comes first.
  const hasNone =
    cuesNear(survey, undefined).some(({ says }) => says === 'out_of_stock') || withholdsPrice(survey, shown);
  const isStray =
    shown.setting === 'navigation' ||
    Math.abs(shown.offset) > NEIGHBOURHOOD ||
    (best.score < CONVINCING - 1 && !shown.isNamedPrice && !standsBesideName(shown)) ||
    followsLink(survey, shown);
  return hasNone && isStray ? undefined : best;
}

function standingIn(
  { isChosen, variant: chosen, misleadingData }: PriceRecipe,
  { way, standing, variant }: Statement,
): Statement['standing'] {
  if (isChosen && chosen !== undefined) return variant === chosen ? 'addressed' : 'other';
  if (misleadingData?.includes(way)) return 'misleading';
  return isChosen ? 'other' : standing;
}

/** Weighs all the evidence, and with it what a recipe remembers. */
export function appraise(given: Survey, recipe?: PriceRecipe): Appraisal {
  const survey = { ...given };
  if (recipe) favourRemembered(survey.shown, recipe);
  if (needsState(survey, recipe)) survey.statements = [...survey.statements, ...informalStatements(survey)];
  if (recipe)
    survey.statements = survey.statements.map((each) => ({ ...each, standing: standingIn(recipe, each) }));
  const candidates = candidatesOf(survey);
  const price = likeliest(survey, candidates, recipe?.shown);
  return { ...survey, candidates, price, availability: availabilityOf(survey, price) };
}
