import { createHash } from 'node:crypto';
import ical, { ICalAlarmType, type ICalEventData } from 'ical-generator';
import type { StoredProgramme } from '../store/guide/programme.ts';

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
    summary: episode ? `${title}: ${episode}` : title,
    location: channel,
    description,
    // Parsing escapes any line break, which the library would write as it is.
    url: URL.parse(url ?? '')?.href,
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
