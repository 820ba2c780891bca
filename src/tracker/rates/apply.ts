import type { Check } from '../../store/checks.ts';
import { deliverAlerts } from '../alerts/delivery.ts';
import { alertOnPrices } from '../alerts/price-alerts.ts';
import { alertOnBuild } from '../builds/targets.ts';
import { Histories } from '../products/histories.ts';
import { refreshLapsed } from '../products/refresh.ts';
import type { Context } from '../runtime/context.ts';
import { runAtOnce } from '../runtime/steps.ts';

/** A rate can take a price or a build's total across a target with no check to tell of it. */
function alertOnTargets({ store, now }: Context): void {
  const checkOf = (productId: number | null | undefined): Check | undefined => {
    const [offer] = productId ? store.offers.ofProduct(productId) : [];
    const check = offer && store.checks.lastGood(offer.sourceId);
    return check && { ...check, at: now() };
  };
  const targets = store.rules.all().filter(({ condition }) => condition.type === 'below');
  for (const [productId, rules] of Map.groupBy(targets, (rule) => rule.productId)) {
    const check = checkOf(productId);
    if (check) runAtOnce(alertOnPrices(store, check, rules));
  }
  for (const { id } of store.builds.all()) {
    const check = checkOf(store.builds.partsOf(id)[0]?.productId);
    if (check) alertOnBuild(store, check, new Histories(store, check.at), id);
  }
}

/** Brings all that follows from the rates up to date, once the products that they touch are marked as outdated. */
export async function applyRates(context: Context): Promise<void> {
  if (!context.closed) await refreshLapsed(context);
  if (context.closed) return;
  context.store.transaction(() => alertOnTargets(context));
  await deliverAlerts(context);
}
