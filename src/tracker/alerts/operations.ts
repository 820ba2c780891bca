import type { Context } from '../runtime/context.ts';
import { removeDestination, restoreDestination } from './destination-removal.ts';
import { addDestination, testDestination, updateDestination } from './destinations.ts';
import { deliverAlerts } from './delivery.ts';
import { recordShownOnDesktop } from './desktop.ts';
import { setQuietHours } from './quiet-hours.ts';
import { addRule, removeRule } from './rules.ts';

function markAlertsSeen({ store }: Context, ids: number[]): void {
  store.alerts.markSeen(ids);
}

export const alertOperations = {
  markAlertsSeen,
  addRule,
  removeRule,
  addDestination,
  updateDestination,
  removeDestination,
  restoreDestination,
  testDestination,
  setQuietHours,
  deliverAlerts,
  recordShownOnDesktop,
};
