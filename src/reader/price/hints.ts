import { TidemarkError } from '../../error.ts';
import { quoted } from '../../text/phrases.ts';
import { parseDataAmount, parseMoney } from '../../values/money.ts';
import { type Availability, parseDataStock, saysBuy } from '../../values/stock.ts';
import { hintFor } from '../hints/hint-for.ts';
import { type FieldHint, OFFER_FIELDS } from '../hints/hints.ts';
import { type HintMatch, requireHint, resolveHint } from '../hints/resolve.ts';
import { pageAmounts } from '../page/amounts.ts';
import type { Content } from '../page/content.ts';
import { between } from '../page/tree.ts';
import { findMentions, type Mentions, type PageEvidence } from './evidence/evidence.ts';
import { ShownAmount } from './evidence/placement.ts';
import type { PriceFindings } from './findings.ts';

/** A price that a hint leads to. Its places in the text are only those at that very spot. */
export interface HintedPrice extends Mentions {
  match: HintMatch;
}

const MOST_MATCHES = 50;

function readPricesAt(evidence: PageEvidence, hint: FieldHint, match: HintMatch): HintedPrice[] {
  const { content, money, cards, origin } = evidence;
  const { node, text, path } = match;
  const isData = path !== undefined || (hint.by === 'css' && hint.attribute !== undefined);
  const written = isData ? parseDataAmount(text, money) : parseMoney(text, money)?.amount;
  const around =
    node && !isData && !node.tree.isData ? between(pageAmounts(content), node.block.index, node.end) : [];
  // A whole element may hold split cents, or a former price beside the real one.
  const isWholeElement = hint.by === 'css' || hint.by === 'cell';
  const inside = around.filter((each) =>
    isWholeElement ? node!.holds(each.digits) || each.node.holds(node!) : each.amount === written,
  );
  const found = inside
    .slice(0, MOST_MATCHES)
    .sort((one, other) => Number(one.digits.isStruck) - Number(other.digits.isStruck))
    .map((candidate) => ({ amount: candidate.amount, shown: [new ShownAmount(cards, candidate, origin)] }));
  if (found.length === 0 && written !== undefined) found.push({ amount: written, shown: [] });
  return found.map((each) => ({ ...each, stated: findMentions(evidence, each.amount).stated, match }));
}

/** The prices that a hint leads to, in page order. */
export function findHintedPrices(evidence: PageEvidence, hint: FieldHint): HintedPrice[] {
  return resolveHint(evidence.content, hint)
    .slice(0, MOST_MATCHES)
    .flatMap((match) => readPricesAt(evidence, hint, match));
}

/** The first of them. Throws, saying why, if there is none. */
export function requireHintedPrice(evidence: PageEvidence, hint: FieldHint): HintedPrice {
  const [price] = findHintedPrices(evidence, hint);
  if (price) return price;
  const { text } = requireHint(evidence.content, 'amount', hint);
  throw new TidemarkError('invalid', `The amount was not found: ${quoted(text)} is no price.`);
}

/** Findings with the place and the currency of an amount that only a hint finds. */
export function withHintedPlace(
  findings: PriceFindings,
  { shown, match }: HintedPrice,
  { money }: PageEvidence,
): PriceFindings {
  if (shown.length > 0) return findings;
  const written = parseMoney(match.text, money);
  const records = findings.records.map((offer) =>
    written?.mark ? { ...offer, currency: written.currency } : offer,
  );
  const others = findings.places?.filter(({ field }) => field !== 'amount') ?? [];
  return {
    ...findings,
    records,
    places: match.span
      ? [{ field: 'amount', start: match.span.start, end: match.span.end }, ...others]
      : findings.places,
  };
}

function parseAvailability(text: string): Availability | undefined {
  return (
    parseDataStock(/^(?:true|false)$/.test(text) ? text === 'true' : text) ??
    (saysBuy(text) ? 'in_stock' : undefined)
  );
}

/** An example holds only until the value changes, so it is replaced with a locator of the place where it was found. */
export function toLastingHint(content: Content, hint: FieldHint, match: HintMatch): FieldHint {
  return hint.by === 'example' ? (hintFor(content, match) ?? hint) : hint;
}

/** The hints for the name and the stock state, as a recipe keeps them. Throws if one leads nowhere. */
export function checkFieldHints(
  content: Content,
  hints: Record<string, FieldHint>,
): Record<string, FieldHint> {
  const entries = Object.entries(hints).flatMap(([field, hint]): [string, FieldHint][] => {
    if (!OFFER_FIELDS.includes(field)) {
      throw new TidemarkError(
        'invalid',
        `A price has no field ${quoted(field)}; its fields are ${OFFER_FIELDS.join(', ')}.`,
      );
    }
    if (field === 'amount') return [];
    const match = requireHint(content, field, hint);
    if (field === 'availability' && !parseAvailability(match.text)) {
      throw new TidemarkError(
        'invalid',
        `The availability was not found: ${quoted(match.text)} does not say whether it is in stock.`,
      );
    }
    return [[field, toLastingHint(content, hint, match)]];
  });
  return Object.fromEntries(entries);
}

/** Findings with the name and the stock state that the hints lead to, where they lead anywhere. */
export function withHintedFields<Found extends PriceFindings>(content: Content, findings: Found): Found {
  let { records, places = [] } = findings;
  for (const field of ['name', 'availability'] as const) {
    const hint = findings.recipe.fields?.[field];
    const match = hint && resolveHint(content, hint).find(({ text }) => text !== '');
    const value = match && (field === 'name' ? match.text : parseAvailability(match.text));
    if (!value) continue;
    records = records.map((offer) => ({ ...offer, [field]: value }));
    places = places.filter((place) => place.field !== field);
    if (match.span) places.push({ field, start: match.span.start, end: match.span.end });
  }
  return { ...findings, records, places };
}
