// What the rest of the tracker calls, each within its own transaction.
import { hasOffers } from '../../reader/kinds.ts';
import type { Check } from '../../store/checks.ts';
import type { Source } from '../../store/sources.ts';
import type { Store } from '../../store/store.ts';
import { alertOnBuilds } from '../builds/targets.ts';
import type { Steps } from '../runtime/steps.ts';
import { alertOnListItems } from './list-alerts.ts';
import { alertOnPrices } from './price-alerts.ts';
import { alertOnValues } from './value-alerts.ts';

/** For a live check that is trusted, once its records are stored; never for a held one or a replay. */
export function* applyRules(store: Store, source: Source, check: Check): Steps {
  alertOnBuilds(store, check);
  const rules = store.rules.coveringSource(source.id);
  if (rules.length === 0) return;
  if (hasOffers(source.kind)) yield* alertOnPrices(store, check, rules);
  if (source.kind === 'list') yield* alertOnListItems(store, source, check, rules);
  if (source.kind === 'table' || source.kind === 'value') alertOnValues(store, source, check, rules);
}
