import { createHash } from 'node:crypto';
import ical, { ICalAlarmType, type ICalEventData } from 'ical-generator';
import { publicLink } from '../fetch/address-keys.ts';
import type { StoredProgramme } from '../store/guide/programme.ts';
import { plain } from '../text/controls.ts';

export interface CalendarEntry {
  programme: StoredProgramme;
  remindMinutes: number | null;
  /** The same when a followed programme moves, so that importing again updates its event. */
  followId?: number;
}

function uidOf({ programme: { channelId, start, title }, followId }: CalendarEntry): string {
  const identity = `${channelId} ${followId === undefined ? start : `followed ${followId}`} ${title}`;
  return `${createHash('sha256').update(identity).digest('hex').slice(0, 32)}@tidemark`;
}

function eventOf(entry: CalendarEntry, now: number): ICalEventData {
  const { programme, remindMinutes } = entry;
  const { start, ends, title, episode, channel, description, url } = programme;
  return {
    id: uidOf(entry),
    stamp: new Date(now),
    start: new Date(start),
    end: new Date(ends),
    summary: plain(episode ? `${title}: ${episode}` : title),
    location: plain(channel),
    description: description && plain(description),
    url: publicLink(url ?? ''),
    alarms:
      remindMinutes === null
        ? []
        : [{ type: ICalAlarmType.display, trigger: new Date(start - remindMinutes * 60_000) }],
  };
}

/** An iCalendar file (RFC 5545) with an event for each programme. */
export function exportCalendar(entries: CalendarEntry[], now: number): string {
  const calendar = ical({
    prodId: { company: 'Tidemark', product: 'Tidemark' },
    events: entries.map((entry) => eventOf(entry, now)),
  });
  return `${calendar.toString()}\r\n`;
}
