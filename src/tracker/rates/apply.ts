import { deliverAlerts } from '../alerts/delivery.ts';
import { alertOnPrices } from '../alerts/price-alerts.ts';
import { refreshLapsed } from '../products/refresh.ts';
import type { Context } from '../runtime/context.ts';
import { runAtOnce } from '../runtime/steps.ts';

/** A rate can take a price across a target with no check to tell of it. */
function alertOnTargets({ store, now }: Context): void {
  const targets = store.rules.all().filter(({ condition }) => condition.type === 'below');
  for (const [productId, rules] of Map.groupBy(targets, (rule) => rule.productId)) {
    const [offer] = productId === null ? [] : store.offers.ofProduct(productId);
    const check = offer && store.checks.lastGood(offer.sourceId);
    if (check) runAtOnce(alertOnPrices(store, { ...check, at: now() }, rules));
  }
}

/** Brings all that follows from the rates up to date, once the products that they touch are marked as outdated. */
export async function applyRates(context: Context): Promise<void> {
  if (!context.closed) await refreshLapsed(context);
  if (context.closed) return;
  context.store.transaction(() => alertOnTargets(context));
  await deliverAlerts(context);
}
