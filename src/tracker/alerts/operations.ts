import type { Context } from '../runtime/context.ts';
import { removeChannel, restoreChannel } from './channel-removal.ts';
import { addChannel, testChannel, updateChannel } from './channels.ts';
import { deliverAlerts } from './delivery.ts';
import { markShownOnDesktop } from './desktop.ts';
import { setQuietHours } from './quiet-hours.ts';
import { addRule, removeRule } from './rules.ts';

function markAlertsSeen({ store }: Context, ids: number[]): void {
  store.alerts.markSeen(ids);
}

export const alertOperations = {
  markAlertsSeen,
  addRule,
  removeRule,
  addChannel,
  updateChannel,
  removeChannel,
  restoreChannel,
  testChannel,
  setQuietHours,
  deliverAlerts,
  markShownOnDesktop,
};
