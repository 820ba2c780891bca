import type { Content } from '../content.ts';
import type { Hints } from '../hints.ts';
import type { Learned } from '../outcome.ts';
import type { Offer } from '../records.ts';
import { type Appraisal, appraise } from './appraise.ts';
import { cuesNear } from './availability.ts';
import { learnByHand } from './by-hand.ts';
import { findingsOf } from './findings.ts';
import type { PriceRecipe } from './recipe.ts';
import { CONVINCING } from './shown/weigh.ts';
import { metaContent } from './stated/meta.ts';
import { subjectOf, survey } from './survey.ts';

/** An amount in a sentence of an article stands further from its neighbours than this. */
const SHORT_LABEL = 30;

/** Whether the page offers something for sale, and does not merely mention an amount. */
function isProductPage(appraisal: Appraisal): boolean {
  const { price, availability, content } = appraisal;
  if (!price) return availability === 'out_of_stock';
  const [shown] = price.shown;
  if (!shown || price.statements.length > 0) return true;
  const isCalledProduct = /product/i.test(metaContent(content.document, 'og:type') ?? '');
  const standsAlone =
    shown.before.length + shown.after.length <= SHORT_LABEL && shown.score >= CONVINCING - 1;
  return isCalledProduct || shown.isNamedPrice || standsAlone || cuesNear(appraisal, price).length > 0;
}

/** Finds the one product that a page offers, and how to find its price again. */
export function learnPrice(content: Content, hints: Hints = {}): Learned<Offer, PriceRecipe> {
  const appraisal = appraise(survey(subjectOf(content)));
  if (!hints.fields?.amount && !isProductPage(appraisal)) {
    return { status: 'empty', reason: 'The page shows no price for a product of its own.' };
  }
  return { status: 'ok', ...(hints.fields ? learnByHand(appraisal, hints.fields) : findingsOf(appraisal)) };
}
