import { parseDataAmount, parseMoney } from '../../values/money.ts';
import type { FieldHint, Hints } from '../hints/hints.ts';
import type { Offer } from '../kinds.ts';
import type { Learned } from '../outcome.ts';
import type { Content } from '../page/content.ts';
import { estimateConfidence } from './confidence.ts';
import { gatherPageEvidence } from './evidence/evidence.ts';
import { buildPriceFindings, type PriceFindings, withOwnPlaces } from './findings.ts';
import {
  checkFieldHints,
  requireHintedPrice,
  toLastingHint,
  withHintedFields,
  withHintedPlace,
} from './hints.ts';
import { likeliestAmount, rankAmounts, type Ranking } from './rank.ts';
import type { PriceRecipe } from './recipe.ts';
import { learnVariants } from './variants/reading.ts';

const NO_PRICE = 'The page shows no price for a product of its own.';

/** The reading that the rankers give. With no price, it is as likely to be right as the page is to have none. */
export function findLikeliest(ranking: Ranking): PriceFindings {
  const price = likeliestAmount(ranking);
  const confidence = estimateConfidence(ranking, price);
  return buildPriceFindings(ranking.summary, price && withOwnPlaces(price), {
    rivals: ranking.amounts,
    confidence,
  });
}

function learnFromHint(ranking: Ranking, hint: FieldHint): PriceFindings {
  const { summary: evidence, amounts: rivals } = ranking;
  // An example that is one of the page's amounts needs no locator of its own: the usual locators then lead to it.
  const meant =
    hint.by === 'example'
      ? [parseMoney(hint.value, evidence.money)?.amount, parseDataAmount(hint.value)]
      : [];
  const example = rivals.find(({ amount }) => meant.includes(amount));
  let findings = example && buildPriceFindings(evidence, withOwnPlaces(example), { rivals });
  if (!findings) {
    const price = requireHintedPrice(evidence, hint);
    findings = withHintedPlace(buildPriceFindings(evidence, price, { rivals }), price, evidence);
    findings.recipe.fields = { amount: toLastingHint(evidence.content, hint, price.match) };
  }
  if (findings.records[0]!.amount !== likeliestAmount(ranking)?.amount) findings.recipe.isChosen = true;
  return findings;
}

/** Throws, saying why, if a hint for a field leads nowhere. */
export function learnPrice(content: Content, hints: Hints): Learned<Offer, PriceRecipe> {
  const others = checkFieldHints(content, hints.fields ?? {});
  const evidence = gatherPageEvidence(content);
  const ranking = rankAmounts(evidence);
  const likeliest = learnVariants(evidence, findLikeliest(ranking), hints);
  if ('status' in likeliest) return likeliest;
  const hint = likeliest.recipe.variant ? undefined : hints.fields?.amount;
  const findings = hint ? { ...learnFromHint(ranking, hint), variants: likeliest.variants } : likeliest;
  findings.recipe.variants = likeliest.recipe.variants;
  if (Object.keys(others).length > 0) findings.recipe.fields = { ...findings.recipe.fields, ...others };
  const hinted = withHintedFields(content, findings);
  const { amount, availability } = hinted.records[0]!;
  const isOffered = amount !== null || availability === 'out_of_stock' || others.availability !== undefined;
  return isOffered ? { status: 'ok', ...hinted } : { status: 'empty', reason: NO_PRICE };
}
