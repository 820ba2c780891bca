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

/** One message for one alert, or for several. */
export function messageOf(store: Store, given: Alert[]): Message {
  const alerts = given
    .map((alert) => sharedAlert(store, alert))
    .map((alert) => ({
      ...alert,
      message: clip(tidy(alert.message.replace(/\p{Cc}/gu, ' ')), LONGEST_TEXT).toWellFormed(),
      url: alert.url !== null && alert.url.length <= LONGEST_ADDRESS ? alert.url : null,
    }));
  const isUrgent = alerts.some(({ type }) => URGENT.has(type));
  const common = { isUrgent, alerts, reached: [] };
  if (alerts.length === 1) {
    const { type, message, url } = alerts[0]!;
    return { ...common, title: TITLES[type], text: message, url: url ?? undefined };
  }
  const text = alerts.map(({ message, url }) => (url ? `${message}\n${url}` : message)).join('\n\n');
  return { ...common, title: `${alerts.length} alerts from Tidemark`, text, url: undefined };
}

/** A message of as many of the first alerts as the service takes in one. */
export function fullestMessage(store: Store, service: Service, alerts: Alert[]): Message {
  let message = messageOf(store, alerts.slice(0, 1));
  if (!service.fits(message)) return { ...message, url: undefined };
  for (let count = 2; count <= alerts.length; count++) {
    const fuller = messageOf(store, alerts.slice(0, count));
    if (!service.fits(fuller)) break;
    message = fuller;
  }
  return message;
}
