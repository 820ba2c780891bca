import Big from 'big.js';
import { type Condition, priceText } from '../../alerts/condition.ts';
import {
  beatenLow,
  EPISODE_MS,
  fallenFrom,
  isBackInStock,
  type Memory,
  reachesTarget,
} from '../../alerts/price-events.ts';
import type { Check } from '../../store/checks.ts';
import type { Rule } from '../../store/rules.ts';
import type { Store } from '../../store/store.ts';
import { amountText } from '../../trend/amounts.ts';
import { relativeChange, type Step } from '../../trend/series.ts';
import { inPortions, type Steps } from '../runtime/steps.ts';
import { PriceHistories, type WatchedOffer } from './price-histories.ts';
import { shortName } from './wording.ts';

/** In the order in which they name an alert that several of them raise. */
const PRICE_RULES: Condition['type'][] = ['back_in_stock', 'below', 'lowest', 'drop'];

interface Scene {
  check: Check;
  histories: PriceHistories;
  offers: WatchedOffer[];
}

interface Finding {
  offer: WatchedOffer;
  clause: string;
}

function clauseOnPrice(
  condition: Condition,
  series: Step[],
  currency: string | null,
  memory: Memory,
): string | undefined {
  const text = (amount: Big): string => priceText(amountText(amount), currency);
  if (condition.type === 'below') {
    const target = new Big(condition.amount);
    const isComparable = condition.currency === undefined || condition.currency === currency;
    return isComparable && reachesTarget(series, target, memory)
      ? `within your target of ${text(target)}`
      : undefined;
  }
  if (condition.type === 'drop') {
    const from = fallenFrom(series, condition.percent, memory);
    return (
      from && `down ${Math.round(-100 * relativeChange(series.at(-1)!.amount, from))}% from ${text(from)}`
    );
  }
  const low = beatenLow(series, memory);
  return low && `the lowest ever, under ${text(low)}`;
}

/** Only an offer that this check has just read can raise an alert. */
function findingOf(
  { check, histories, offers }: Scene,
  condition: Condition,
  memory: Memory,
): Finding | undefined {
  const justRead = offers.filter(({ sourceId, isSeen }) => sourceId === check.sourceId && isSeen);
  if (condition.type === 'back_in_stock') {
    const othersOf = (own: WatchedOffer): WatchedOffer['changes'][] =>
      offers
        .filter((other) => other !== own && other.spans.at(-1)!.state !== 'broken')
        .map(({ changes }) => changes);
    const offer = justRead.find((own) => isBackInStock(own.changes, othersOf(own), memory));
    return (
      offer && {
        offer,
        clause: offer.latest.availability === 'preorder' ? 'open for pre-orders' : 'back in stock',
      }
    );
  }
  const { summary, series } = histories.summarise(
    offers,
    condition.type === 'below' ? condition.currency : undefined,
  );
  const offer = justRead.find(({ id }) => id === summary.best?.offerId);
  const clause = offer && clauseOnPrice(condition, series, summary.currency, memory);
  return clause ? { offer, clause } : undefined;
}

/** One change of price is one alert, however many rules it meets. */
function alertOnProduct(store: Store, scene: Scene, productId: number, rules: Rule[]): void {
  const { sourceId, at } = scene.check;
  const found = rules.flatMap(({ id, condition, createdAt }) => {
    const finding = findingOf(scene, condition, { createdAt, toldAt: store.rules.markOf(id, productId) });
    if (finding) store.rules.mark(id, productId, at);
    return finding ? [{ ...finding, type: condition.type }] : [];
  });
  for (const [offer, findings] of Map.groupBy(found, (finding) => finding.offer)) {
    const { amount, currency } = offer.latest;
    const price = amount === null ? 'listed' : priceText(amount, currency);
    const clauses = [...new Set(findings.map(({ clause }) => clause))].join('; ');
    const message = `${shortName(store.products.nameOf(productId))} is ${price} at ${shortName(offer.vendor)}: ${clauses}.`;
    store.alerts.raise({ sourceId, productId, at, type: findings[0]!.type, message, url: offer.url });
  }
}

export function* alertOnPrices(store: Store, check: Check, all: Rule[]): Steps {
  const rules = PRICE_RULES.flatMap((type) => all.filter(({ condition }) => condition.type === type));
  const rulesOf = Map.groupBy(rules, ({ productId }) => productId);
  // Looking further back than this check finds a move that was first read from a snapshot, and still holds.
  const moved = rulesOf.has(null) ? store.news.offersSince(check.sourceId, check.at - EPISODE_MS) : [];
  const histories = new PriceHistories(store, check.at);
  const productIds = new Set([...rulesOf.keys(), ...moved.map((offer) => offer.productId)]);
  yield* inPortions(check.sourceId, [...productIds], (portion) => {
    for (const productId of portion.filter((id) => id !== null)) {
      const applying = rules.filter((rule) => rule.productId === null || rule.productId === productId);
      alertOnProduct(store, { check, histories, offers: histories.offersOf(productId) }, productId, applying);
    }
  });
}
