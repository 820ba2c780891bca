// RFC 4287.
import { escapeUTF8 } from 'entities';
import type { Alert } from '../alerts/alert.ts';
import { clip, tidy } from '../text/tidy.ts';
import type { Store } from '../store/store.ts';
import { formatInstant } from '../values/zone.ts';
import { sharedAlert } from './shared-alert.ts';

const MOST_ENTRIES = 500;
const TITLE_LENGTH = 120;
const NOT_IN_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

function escaped(text: string): string {
  return escapeUTF8(tidy(text).replace(NOT_IN_XML, ''));
}

function entryOf({ id, at, type, message, url: link }: Alert): string {
  return `  <entry>
    <id>urn:tidemark:alert:${at}-${id}</id>
    <updated>${formatInstant(at)}</updated>
    <title>${escaped(clip(message, TITLE_LENGTH))}</title>
    <category term="${type}"/>${link ? `\n    <link href="${escaped(link)}"/>` : ''}
    <content type="text">${escaped(message)}</content>
  </entry>
`;
}

/** The newest alerts, of some sources or of all. */
export function exportAtom(store: Store, sourceIds: number[] | undefined, now: number): string {
  const alerts = store.alerts
    .latest(sourceIds ? undefined : MOST_ENTRIES)
    .filter(({ sourceId }) => !sourceIds || sourceIds.includes(sourceId!))
    .slice(0, MOST_ENTRIES);
  return `<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
  <id>urn:tidemark:alerts${sourceIds ? `:${sourceIds.join('-')}` : ''}</id>
  <title>Tidemark alerts</title>
  <author><name>Tidemark</name></author>
  <updated>${formatInstant(alerts[0]?.at ?? now)}</updated>
${alerts.map((alert) => entryOf(sharedAlert(store, alert))).join('')}</feed>
`;
}
