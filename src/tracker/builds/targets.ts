import type Big from 'big.js';
import { reachesTarget, stayedWithin } from '../../alerts/price-events.ts';
import type { BuildTarget } from '../../store/builds.ts';
import type { Check } from '../../store/checks.ts';
import type { Store } from '../../store/store.ts';
import { formatMoney } from '../../text/format-number.ts';
import { shortName } from '../../text/phrases.ts';
import { MINUTE } from '../../time-units.ts';
import { unbrokenSteps } from '../../trend/account.ts';
import { amountText } from '../../trend/amounts.ts';
import { spansOfSeries } from '../../trend/series.ts';
import { Histories } from '../products/histories.ts';
import type { Context } from '../runtime/context.ts';
import { compareWithTarget, summariseBuild, type SummedBuild, sumOverParts } from './total.ts';

/**
 * Summing a large build takes long, and each of its hundreds of pages is checked. So checks sum it only this often,
 * and what they change in between waits for the end of their round.
 */
const JUDGED_AGAIN_MS = MINUTE;

export function isBuildTargetMet(store: Store, histories: Histories, id: number): boolean {
  const target = store.builds.targetOf(id);
  return (
    target !== undefined && compareWithTarget(target, summariseBuild(store, id, histories), histories).isMet
  );
}

/** After a change of parts, a target that was met may raise its alert again, unless the new total meets it too. */
export function rearmTarget(store: Store, id: number, now: number): void {
  const target = store.builds.targetOf(id);
  if (!target) return;
  const isTold = target.toldAt !== undefined && isBuildTargetMet(store, new Histories(store, now), id);
  store.builds.setTarget(id, { ...target, toldAt: isTold ? now : undefined, judgedAt: undefined });
}

function isNews(
  { parts, series }: SummedBuild,
  limit: Big,
  toldAt: number | undefined,
  now: number,
): boolean {
  const memory = { createdAt: 0, toldAt };
  if (!reachesTarget(series, limit, memory)) return false;
  // The total rises while a cheap shop goes unread. If its prices have stayed, its return is no news.
  const atBestOffers = sumOverParts(parts, ({ bestAccount }) =>
    unbrokenSteps(bestAccount!, bestAccount![0]!.from, now + 1),
  );
  return atBestOffers.length === 0 || !stayedWithin(spansOfSeries(atBestOffers, null), limit, memory);
}

/** Returns whether it told that the target is met. */
function judgeTarget(
  store: Store,
  check: Check,
  histories: Histories,
  id: number,
  target: BuildTarget,
): boolean {
  const summed = summariseBuild(store, id, histories);
  const {
    total,
    parts,
    currencies: { currency, notCompared },
  } = summed;
  const { limit } = compareWithTarget(target, summed, histories);
  const alert = { sourceId: check.sourceId, buildId: id, at: check.at };
  const subject = `The parts of ${shortName(store.builds.get(id).name)}`;
  const wanted = `your target of ${formatMoney(target.amount, target.currency ?? currency)}`;
  if ((total && !limit) || parts.some(({ summary }) => summary.state === 'no_rate')) {
    const event = `no rate build ${id} ${[currency, ...notCompared].join(' ')}`;
    const message = `${subject} cannot be compared with ${wanted} until you turn on or set exchange rates.`;
    store.alerts.raise({ ...alert, type: 'no_rate', event, message });
  }
  if (!total || !limit || !isNews(summed, limit, target.toldAt, check.at)) return false;
  const message = `${subject} come to ${formatMoney(amountText(total), currency)} before shipping: within ${wanted}.`;
  const price = { amount: amountText(total), currency, shop: null, previousAmount: null };
  store.alerts.raise({ ...alert, type: 'below', message, price });
  return true;
}

/** Tells of one build, if its total has come within its target. */
export function alertOnBuild(store: Store, check: Check, histories: Histories, id: number): void {
  const target = store.builds.targetOf(id);
  if (!target) return;
  // A clock that was ahead must not silence the target until that time comes.
  const toldAt = target.toldAt && Math.min(target.toldAt, check.at);
  const isTold = judgeTarget(store, check, histories, id, { ...target, toldAt });
  store.builds.setTarget(id, {
    ...target,
    toldAt: isTold ? check.at : toldAt,
    judgedAt: check.at,
    changedBy: undefined,
  });
}

/** Tells of the builds whose totals have come within their targets, among those with a part at the source. */
export function alertOnBuilds(store: Store, check: Check): void {
  const { sourceId, at } = check;
  const watched = Map.groupBy(store.builds.watchedPartsAt(sourceId), ({ buildId }) => buildId);
  if (watched.size === 0) return;
  const histories = new Histories(store, at);
  const hasChanged = ({ productId }: { productId: number }): boolean =>
    histories
      .offersOf(productId)
      .some((offer) => offer.sourceId === sourceId && offer.spans.at(-1)!.from >= at);
  for (const [id, parts] of watched) {
    const target = store.builds.targetOf(id)!;
    if (Math.abs(at - (target.judgedAt ?? -Infinity)) >= JUDGED_AGAIN_MS)
      alertOnBuild(store, check, histories, id);
    else if (parts.some(hasChanged)) store.builds.setTarget(id, { ...target, changedBy: sourceId });
  }
}

/** For the end of a round of checks. */
export function alertOnChangedBuilds({ store, now, closed }: Context): void {
  if (closed) return;
  for (const { id } of store.builds.all()) {
    const sourceId = store.builds.targetOf(id)?.changedBy;
    const check = sourceId !== undefined && store.checks.lastGood(sourceId);
    const at = now();
    if (check) store.transaction(() => alertOnBuild(store, { ...check, at }, new Histories(store, at), id));
  }
}
