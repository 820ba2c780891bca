import Big from 'big.js';
import type { Condition, ConditionOf } from '../../alerts/condition.ts';
import {
  alertPrice,
  beatenLow,
  changedFrom,
  EPISODE_MS,
  fallenFrom,
  isBackInStock,
  type RuleHistory,
  reachesTarget,
  stayedWithin,
} from '../../alerts/price-events.ts';
import type { Check } from '../../store/checks.ts';
import type { Rule } from '../../store/rules.ts';
import type { Store } from '../../store/store.ts';
import { formatMoney } from '../../text/format-number.ts';
import { shortName } from '../../text/phrases.ts';
import { type Basis, deliveredAmount, isUnknown } from '../../trend/account.ts';
import { amountText } from '../../trend/amounts.ts';
import { relativeChange } from '../../trend/series.ts';
import type { PriceChange } from '../../trend/spans.ts';
import type { Summed } from '../../trend/summary.ts';
import { Histories, type TrackedOffer } from '../products/histories.ts';
import { inPortions, type Steps } from '../runtime/steps.ts';

/** When several rules are met at once, the alert takes the type of the first of these. */
const PRICE_RULES: Condition['type'][] = ['back_in_stock', 'below', 'lowest', 'drop', 'price_changed'];

/** A product just after a check, as the screens show it. */
interface CheckedProduct {
  store: Store;
  check: Check;
  productId: number;
  /** Without those that the user has dismissed or left out of their lists. */
  offers: TrackedOffer[];
  /** In the given currency, or else in its own. */
  summed: (currency?: string) => Summed;
  /** The basis that the user chose. */
  basis: Basis;
}

interface RuleMatch {
  offer: TrackedOffer;
  clause: string;
  /** Of the amounts in the clause, if not the product's own. */
  currency?: string;
}

function checkedProduct(store: Store, check: Check, histories: Histories, productId: number): CheckedProduct {
  const offers = histories.offersOf(productId).filter(({ id }) => !store.listItems.isSetAside(id));
  let own: Summed | undefined;
  const summed = (currency?: string): Summed => {
    own ??= histories.summarise(offers);
    return !currency || currency === own.summary.currency ? own : histories.summarise(offers, { currency });
  };
  return { store, check, productId, offers, summed, basis: histories.basis };
}

function clauseOnPrice(
  condition: Condition,
  { summary, series, moves, bestAccount }: Summed,
  history: RuleHistory,
): string | undefined {
  const text = (amount: Big): string => formatMoney(amountText(amount), summary.currency);
  if (condition.type === 'below') {
    const target = new Big(condition.amount);
    const isNews = reachesTarget(series, target, history) && !stayedWithin(bestAccount!, target, history);
    return isNews ? `within your target of ${text(target)}` : undefined;
  }
  if (condition.type === 'drop') {
    // A shop must have made the fall, and the best price must show it.
    const from =
      fallenFrom(series, condition.percent, history) && fallenFrom(moves, condition.percent, history);
    return (
      from && `down ${Math.round(-100 * relativeChange(moves.at(-1)!.amount, from))}% from ${text(from)}`
    );
  }
  const low = beatenLow(series, moves, history);
  return low && `the lowest ${summary.lowest!.isOfLongHistory ? 'ever' : 'so far'}, under ${text(low)}`;
}

function findReturn({ store, check, offers }: CheckedProduct, history: RuleHistory): RuleMatch | undefined {
  const known = offers.filter(({ spans }) => !isUnknown(spans.at(-1)!));
  const changesOf = ({ id }: TrackedOffer): PriceChange[] => store.offers.changesOf(id);
  const offer = known.find(
    (own) =>
      own.sourceId === check.sourceId &&
      isBackInStock(changesOf(own), known.filter((other) => other !== own).map(changesOf), history),
  );
  return (
    offer && {
      offer,
      clause: offer.latest.availability === 'preorder' ? 'open for pre-orders' : 'back in stock',
    }
  );
}

/** Each shop's own price counts, and not only the best: a rise may take a shop out of the lead. */
function findChanges({ store, check, offers }: CheckedProduct, history: RuleHistory): RuleMatch[] {
  const own = offers.filter(
    ({ sourceId, spans }) => sourceId === check.sourceId && !isUnknown(spans.at(-1)!),
  );
  const readings = { firstAt: store.transfers.firstReadAt(check.sourceId), lastAt: check.at };
  return own.flatMap((offer) => {
    const before = changedFrom(store.offers.changesOf(offer.id), readings, history);
    if (!before) return [];
    const { amount, currency } = offer.latest;
    const direction = new Big(amount!).gt(before.amount!) ? 'up' : 'down';
    const move = currency === before.currency ? direction : 'changed';
    return { offer, clause: `${move} from ${formatMoney(before.amount!, before.currency)}` };
  });
}

function matchRule(
  product: CheckedProduct,
  condition: Condition,
  history: RuleHistory,
): RuleMatch | undefined {
  if (condition.type === 'back_in_stock') return findReturn(product, history);
  const currency = condition.type === 'below' ? condition.currency : undefined;
  const summed = product.summed(currency);
  const offer = product.offers.find(({ id }) => id === summed.summary.best?.offerId);
  // A fall is told by the check that read it, so that undoing that check takes the alert back.
  if (!offer || (condition.type !== 'below' && offer.sourceId !== product.check.sourceId)) return undefined;
  const clause = clauseOnPrice(condition, summed, history);
  return clause ? { offer, clause, currency } : undefined;
}

/** Without an exchange rate a target can never be met, so the user is told that one is missing. */
function alertOnMissingRate(
  { store, check, productId, summed }: CheckedProduct,
  ruleId: number,
  target: ConditionOf<'below'>,
): void {
  if (summed(target.currency).summary.state !== 'no_rate') return;
  const { best, currency } = summed().summary;
  if (!best) return;
  const name = shortName(store.products.nameOf(productId));
  store.alerts.raise({
    sourceId: check.sourceId,
    productId,
    at: check.at,
    type: 'no_rate',
    event: `no rate ${ruleId} ${currency}`,
    message: `${name} is ${formatMoney(best.amount, currency)}, which cannot be compared with your target of ${formatMoney(target.amount, target.currency)} until you turn on or set exchange rates.`,
  });
}

/** The offer's price in its own currency, and as the rules judged it. */
function priceOf({ summed, basis: chosen }: CheckedProduct, match: RuleMatch): string {
  const { id, latest, spans, terms } = match.offer;
  if (latest.amount === null) return 'listed';
  const { basis, best, currency } = summed(match.currency).summary;
  const delivered = basis === 'delivered' ? deliveredAmount(spans.at(-1)!, terms) : undefined;
  const isConverted = best?.offerId === id && currency !== latest.currency;
  return [
    formatMoney(delivered ? amountText(delivered) : latest.amount, latest.currency),
    isConverted && `(${formatMoney(best.amount, currency)})`,
    chosen === 'delivered' && (delivered ? 'delivered' : 'before shipping'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** One change of price is one alert, however many rules it meets. */
function alertOnProduct(product: CheckedProduct, rules: Rule[]): void {
  const {
    store,
    productId,
    check: { at },
  } = product;
  const found = rules.flatMap(({ id, condition, createdAt }) => {
    const history = { createdAt, toldAt: store.rules.markOf(id, productId) };
    const matches =
      condition.type === 'price_changed'
        ? findChanges(product, history)
        : [matchRule(product, condition, history) ?? []].flat();
    if (matches.length > 0) store.rules.mark(id, productId, at);
    else if (condition.type === 'below') alertOnMissingRate(product, id, condition);
    return matches.map((match) => ({ ...match, type: condition.type }));
  });
  for (const [offer, matches] of Map.groupBy(found, (match) => match.offer)) {
    const { sourceId, vendor, url } = offer;
    // A fall by a percentage says where it came from already.
    const hasFall = matches.some(({ type }) => type === 'drop');
    const told = matches.filter(({ type }) => !hasFall || type !== 'price_changed');
    const clauses = [...new Set(told.map(({ clause }) => clause))].join('; ');
    const message = `${shortName(store.products.nameOf(productId))} is ${priceOf(product, matches[0]!)} at ${shortName(vendor)}: ${clauses}.`;
    const price = alertPrice(store.offers.changesOf(offer.id), vendor);
    store.alerts.raise({ sourceId, productId, at, type: matches[0]!.type, message, url, price });
  }
}

export function* alertOnPrices(store: Store, check: Check, all: Rule[]): Steps {
  const rules = PRICE_RULES.flatMap((type) => all.filter(({ condition }) => condition.type === type));
  const rulesOf = Map.groupBy(rules, ({ productId }) => productId);
  // Looking further back than this check finds a move that was first read from a snapshot, and still holds.
  const moved = rulesOf.has(null) ? store.news.offersSince(check.sourceId, check.at - EPISODE_MS) : [];
  const histories = new Histories(store, check.at);
  const productIds = new Set([...rulesOf.keys(), ...moved.map((offer) => offer.productId)]);
  yield* inPortions(check.sourceId, [...productIds], (portion) => {
    for (const productId of portion.filter((id) => id !== null)) {
      const applying = rules.filter((rule) => rule.productId === null || rule.productId === productId);
      const product = checkedProduct(store, check, histories, productId);
      if (product.offers.length > 0) alertOnProduct(product, applying);
    }
  });
}
