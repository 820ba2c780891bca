import type { Availability } from '../records.ts';
import { availabilityOf, cuesNear } from './availability.ts';
import { type Candidate, candidatesOf } from './candidates.ts';
import type { PriceRecipe } from './recipe.ts';
import { favourRemembered } from './shown-way.ts';
import { CONVINCING, PLAUSIBLE } from './shown/weigh.ts';
import { stateStatements } from './stated/state.ts';
import { valuesInAddress } from './stated/variant.ts';
import { namesOf, NEIGHBOURHOOD, type Survey } from './survey.ts';

/** A survey, and the price and stock state that follow from it. */
export interface Appraisal extends Survey {
  candidates: Candidate[];
  price: Candidate | undefined;
  availability: Availability | null;
}

/** An app's state is large and slow to read, so it is asked only what the rest leaves open. */
function needsState({ content, statements, shown }: Survey, recipe: PriceRecipe | undefined): boolean {
  if (recipe?.data.includes('state') || content.format !== 'html') return true;
  const isAddressed = statements.some(({ standing }) => standing === 'addressed');
  const mayNameVariant = /[?&](?:variant|variation|sku|attribute_)/i.test(content.page.url);
  if (!recipe && !isAddressed && mayNameVariant && valuesInAddress(content.page.url).length > 0) return true;
  return !statements.some(({ offer }) => offer.amount) && !shown.some(({ score }) => score >= CONVINCING);
}

/** The appraisal with a price that the user chose, or with none. */
export function withPrice(appraisal: Appraisal, price: Candidate | undefined): Appraisal {
  return { ...appraisal, price, availability: availabilityOf(appraisal, price) };
}

function likeliest(survey: Survey, [best]: Candidate[]): Candidate | undefined {
  if (!best || best.score < PLAUSIBLE) return undefined;
  // A page that is sold out often shows no price of its own, and some stray amount then comes first.
  const isSoldOut = cuesNear(survey, undefined).some(({ says }) => says === 'out_of_stock');
  const { offset = 0, isNamedPrice = false } = best.shown[0] ?? {};
  const isStray = Math.abs(offset) > NEIGHBOURHOOD || (best.score < CONVINCING - 1 && !isNamedPrice);
  return isSoldOut && best.statements.length === 0 && isStray ? undefined : best;
}

/** Weighs all the evidence, and with it what a recipe remembers. */
export function appraise(given: Survey, recipe?: PriceRecipe): Appraisal {
  const shown = given.shown.map((each) => ({ ...each }));
  if (recipe) favourRemembered(shown, recipe);
  const survey = { ...given, shown };
  if (needsState(survey, recipe)) {
    survey.statements = [...survey.statements, ...stateStatements(survey.content, namesOf(survey))];
  }
  const chosen = recipe?.choice?.variant;
  if (chosen !== undefined) {
    survey.statements = survey.statements.map((each) => ({
      ...each,
      standing: each.variant === chosen ? 'addressed' : 'other',
    }));
  }
  const candidates = candidatesOf(survey);
  const price = likeliest(survey, candidates);
  return { ...survey, candidates, price, availability: availabilityOf(survey, price) };
}
