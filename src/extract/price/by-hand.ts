import { TidemarkError } from '../../error.ts';
import { amountOfData, parseMoney } from '../../values/money.ts';
import { saysBuy, stockOfData } from '../../values/stock.ts';
import type { Content } from '../../reader/page/content.ts';
import type { FieldHint } from '../../reader/hints/hints.ts';
import { hintFor } from '../../reader/hints/hint-for.ts';
import { type HintMatch, requireHint, resolveHint } from '../../reader/hints/resolve.ts';
import type { Availability } from '../../reader/kinds.ts';
import { quoted } from '../../text/phrases.ts';
import { type Appraisal, withPrice } from './appraise.ts';
import type { Candidate } from './candidates.ts';
import { findingsOf, ownSighting, type PriceFindings } from './findings.ts';

import type { PriceRecipe } from './recipe.ts';

type Fields = NonNullable<PriceRecipe['fields']>;

/** A price that the user's way leads to. Its sightings are only those at that very place. */
export interface HintedPrice {
  price: Candidate;
  match: HintMatch;
}

const FIELDS = ['amount', 'name', 'availability'] as const;
const MOST_MATCHES = 50;
const USER_CONFIDENCE = 0.95;

function priceAt(appraisal: Appraisal, hint: FieldHint, match: HintMatch): Candidate | undefined {
  const { element, text, path } = match;
  const isData = path !== undefined || (hint.by === 'css' && hint.attribute !== undefined);
  const inside = appraisal.shown
    .filter(
      (each) =>
        !isData &&
        element &&
        (each.element === element || element.contains(each.element) || each.element.contains(element)),
    )
    .sort((one, other) => other.score - one.score);
  const written = isData
    ? amountOfData(text, appraisal.context)
    : parseMoney(text, appraisal.context)?.amount;
  // A whole element may hold split cents, or a former price beside the real one.
  const isWholeElement = hint.by === 'css' || hint.by === 'cell' || hint.by === 'label';
  const held = inside.find((each) => each.element === element || element?.contains(each.element));
  const amount = isWholeElement && held && hint.by !== 'label' ? held.amount : written;
  if (amount === undefined) return undefined;
  const known = appraisal.candidates.find((each) => each.amount === amount);
  const shown = inside.filter((each) => each.amount === amount);
  return { amount, shown, statements: known?.statements ?? [], score: known?.score ?? 0 };
}

/** The prices that a user's way leads to, in page order. */
export function hintedPrices(appraisal: Appraisal, hint: FieldHint): HintedPrice[] {
  return resolveHint(appraisal.content, hint)
    .slice(0, MOST_MATCHES)
    .flatMap((match) => {
      const price = priceAt(appraisal, hint, match);
      return price ? { price, match } : [];
    });
}

/** Findings whose amount the user's way decided. */
export function hintedFindings(
  appraisal: Appraisal,
  { price, match }: HintedPrice,
  previous?: PriceRecipe,
): PriceFindings {
  const candidates = appraisal.candidates.filter(({ amount }) => amount !== price.amount);
  const findings = findingsOf(withPrice({ ...appraisal, candidates }, price), previous);
  const [offer] = findings.records;
  const written = parseMoney(match.text, appraisal.context);
  if (offer && price.shown.length === 0 && written?.mark)
    offer.currency = findings.recipe.last.currency = written.currency;
  const places = findings.places?.filter(({ field }) => field !== 'amount' || !match.span) ?? [];
  if (match.span) places.unshift({ field: 'amount', start: match.span.start, end: match.span.end });
  return { ...findings, places, confidence: USER_CONFIDENCE };
}

function availabilityOfText(text: string): Availability | undefined {
  return (
    stockOfData(/^(?:true|false)$/.test(text) ? text === 'true' : text) ??
    (saysBuy(text) ? 'in_stock' : undefined)
  );
}

/** Findings with the name and the stock state that the user's ways lead to, where they lead anywhere. */
export function withUserFields(content: Content, findings: PriceFindings): PriceFindings {
  const { fields } = findings.recipe;
  let { records, places = [] } = findings;
  for (const field of ['name', 'availability'] as const) {
    const hint = fields?.[field];
    const match = hint && resolveHint(content, hint).find(({ text }) => text !== '');
    const value = match && (field === 'name' ? match.text : availabilityOfText(match.text));
    if (!value) continue;
    records = records.map((offer) => ({ ...offer, [field]: value }));
    places = places.filter((place) => place.field !== field);
    if (match.span) places.push({ field, start: match.span.start, end: match.span.end });
  }
  return { ...findings, records, places };
}

/** An example holds only until the value changes, so it is replaced with the way to where it was found. */
function lastingHint(content: Content, hint: FieldHint, match: HintMatch): FieldHint {
  return hint.by === 'example' ? (hintFor(content, match) ?? hint) : hint;
}

/** An example that is one of the page's amounts needs no way of its own: the usual ways then lead to it. */
function learnFromExample(appraisal: Appraisal, example: string): PriceFindings | undefined {
  const amounts = [parseMoney(example, appraisal.context)?.amount, amountOfData(example)];
  const price = appraisal.candidates.find(({ amount }) => amounts.includes(amount));
  if (!price) return undefined;
  const findings = findingsOf(withPrice(appraisal, price));
  if (price !== appraisal.price) {
    findings.recipe.isChosen = true;
    findings.recipe.variant = ownSighting(price) ? undefined : price.statements[0]?.variant;
  }
  const hasWay = findings.recipe.shown !== undefined || findings.recipe.data.length > 0;
  return hasWay ? { ...findings, confidence: USER_CONFIDENCE } : undefined;
}

function learnAmount(appraisal: Appraisal, hint: FieldHint): PriceFindings {
  const fromExample = hint.by === 'example' && learnFromExample(appraisal, hint.value);
  if (fromExample) return fromExample;
  const [hinted] = hintedPrices(appraisal, hint);
  if (!hinted) {
    const { text } = requireHint(appraisal.content, 'amount', hint);
    throw new TidemarkError('invalid', `The amount was not found: ${quoted(text)} is no price.`);
  }
  const findings = hintedFindings(appraisal, hinted);
  findings.recipe.fields = { amount: lastingHint(appraisal.content, hint, hinted.match) };
  if (hinted.price.amount !== appraisal.price?.amount) findings.recipe.isChosen = true;
  return findings;
}

/** Learns a page with the user's own ways. Throws, saying why, if one of them leads nowhere. */
export function learnByHand(appraisal: Appraisal, hints: Record<string, FieldHint>): PriceFindings {
  const unknown = Object.keys(hints).find((field) => !FIELDS.some((known) => known === field));
  if (unknown !== undefined) {
    throw new TidemarkError(
      'invalid',
      `A price has no field ${quoted(unknown)}; its fields are ${FIELDS.join(', ')}.`,
    );
  }
  const { content } = appraisal;
  const findings = hints.amount ? learnAmount(appraisal, hints.amount) : findingsOf(appraisal);
  const fields: Fields = { ...findings.recipe.fields };
  for (const field of ['name', 'availability'] as const) {
    const hint = hints[field];
    if (!hint) continue;
    const match = requireHint(content, field, hint);
    if (field === 'availability' && !availabilityOfText(match.text)) {
      throw new TidemarkError(
        'invalid',
        `The availability was not found: ${quoted(match.text)} does not say whether it is in stock.`,
      );
    }
    fields[field] = lastingHint(content, hint, match);
  }
  if (Object.keys(fields).length > 0) findings.recipe.fields = fields;
  return withUserFields(content, findings);
}
