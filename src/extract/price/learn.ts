import type { Content } from '../../reader/page/content.ts';
import type { Hints } from '../../reader/hints/hints.ts';
import type { Learned } from '../../reader/outcome.ts';
import type { Offer } from '../../reader/kinds.ts';
import { type Appraisal, appraise, standsBesideName } from './appraise.ts';
import { cuesNear } from './availability.ts';
import { learnByHand } from './by-hand.ts';
import { findingsOf } from './findings.ts';
import type { PriceRecipe } from './recipe.ts';
import { CONVINCING, PLAUSIBLE } from './shown/weigh.ts';
import { declaresArticle, metaContent } from './stated/meta.ts';
import { NEIGHBOURHOOD, surveyPage } from './survey.ts';

/** An amount with more letters around it than this stands in a sentence. */
const SHORT_LABEL = 40;
const MOST_WORDS = 8;

/** Whether the page offers something for sale, and does not merely mention an amount. */
function isProductPage(appraisal: Appraisal): boolean {
  const { price, availability, content } = appraisal;
  const type = metaContent(content.document, 'og:type') ?? '';
  const isArticle = declaresArticle(content.document);
  if (!price) return availability === 'out_of_stock' && !isArticle;
  const [shown] = price.shown;
  const cues = cuesNear(appraisal, price);
  // What an article offers beside its text is an advert.
  const standsAside = shown && (shown.setting !== undefined || Math.abs(shown.offset) > NEIGHBOURHOOD);
  if (isArticle && standsAside && cues.length === 0) return false;
  if (!shown || appraisal.statements.some(({ offer }) => offer.amount)) return true;
  if (/product/i.test(type) || cues.some(({ says }) => says === 'buy' || says === 'buy-disabled'))
    return true;
  const isInSentence =
    shown.before.length + shown.after.length > SHORT_LABEL || shown.ownText.split(' ').length > MOST_WORDS;
  if (isInSentence) return shown.isNamedPrice && (cues.length > 0 || !isArticle);
  // Many shops call every page an article.
  if (isArticle) return price.score >= CONVINCING - 1;
  const isBesideName = appraisal.heading !== undefined && standsBesideName(shown);
  return shown.isNamedPrice || cues.length > 0 || shown.score >= PLAUSIBLE + 0.5 || isBesideName;
}

/** Finds the one product that a page offers, and how to find its price again. */
export function learnPrice(content: Content, hints: Hints = {}): Learned<Offer, PriceRecipe> {
  const appraisal = appraise(surveyPage(content));
  if (!hints.fields?.amount && !isProductPage(appraisal)) {
    return { status: 'empty', reason: 'The page shows no price for a product of its own.' };
  }
  return { status: 'ok', ...(hints.fields ? learnByHand(appraisal, hints.fields) : findingsOf(appraisal)) };
}
