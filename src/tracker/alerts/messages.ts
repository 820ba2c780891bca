import type { Alert, AlertType } from '../../alerts/alert.ts';
import type { Message, Service } from '../../alerts/services/service.ts';
import { clip, tidy } from '../../text/tidy.ts';
import type { Store } from '../../store/store.ts';
import { sharedAlert } from '../../transfer/shared-alert.ts';

/** More than this at once, as after quiet hours, are sent together. */
export const MOST_ONE_BY_ONE = 3;
/** Short enough for every service, even when each character has to be escaped. */
const LONGEST_TEXT = 600;
const LONGEST_ADDRESS = 700;

const TITLES: Record<AlertType, string> = {
  below: 'Target price reached',
  drop: 'Price drop',
  lowest: 'New lowest price',
  price_changed: 'Price changed',
  back_in_stock: 'Back in stock',
  new_listing: 'New listing',
  item_below: 'Target price reached',
  value_changed: 'Value changed',
  programme_match: 'Programme found',
  programme_digest: 'Your programmes',
  programme_reminder: 'Starting soon',
  programme_moved: 'Programme moved',
  programme_dropped: 'Programme dropped',
  no_rate: 'An exchange rate is needed',
  guide_ending: 'Guide running out',
  broken: 'Layout changed',
  blocked: 'Source blocked',
  empty: 'Nothing to read',
  held: 'Needs confirming',
  // A backup or the disk may be what fails, as well as a source.
  failing: 'Something is failing',
  undelivered: 'Alerts are not arriving',
  repaired: 'New layout, still read',
  test: 'Tidemark test',
};
const URGENT = new Set<AlertType>(['below', 'back_in_stock', 'programme_reminder']);

function sendable(store: Store, given: Alert): Alert {
  const alert = sharedAlert(store, given);
  return {
    ...alert,
    message: clip(tidy(alert.message.replace(/\p{Cc}/gu, ' ')), LONGEST_TEXT).toWellFormed(),
    url: alert.url !== null && alert.url.length <= LONGEST_ADDRESS ? alert.url : null,
  };
}

function joinAlerts(alerts: Alert[]): Message {
  const isUrgent = alerts.some(({ type }) => URGENT.has(type));
  const common = { isUrgent, alerts, reached: [] };
  if (alerts.length === 1) {
    const { type, message, url } = alerts[0]!;
    return { ...common, title: TITLES[type], text: message, url: url ?? undefined };
  }
  const text = alerts.map(({ message, url }) => (url ? `${message}\n${url}` : message)).join('\n\n');
  return { ...common, title: `${alerts.length} alerts from Tidemark`, text, url: undefined };
}

export function messageOf(store: Store, alert: Alert): Message {
  return joinAlerts([sendable(store, alert)]);
}

/** A message of as many of the first alerts as the service takes in one. */
export function fullestMessage(store: Store, service: Service, [first, ...others]: Alert[]): Message {
  let message = messageOf(store, first!);
  if (!service.fits(message)) return { ...message, url: undefined };
  for (const alert of others) {
    const fuller = joinAlerts([...message.alerts, sendable(store, alert)]);
    if (!service.fits(fuller)) break;
    message = fuller;
  }
  return message;
}
