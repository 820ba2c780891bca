import ical, { ICalAlarmType, type ICalEventData, ICalEventStatus } from 'ical-generator';
import { publicLink } from '../fetch/address-keys.ts';
import type { StoredProgramme } from '../store/guide/programme.ts';
import { plain } from '../text/controls.ts';

type EventField = 'start' | 'ends' | 'title' | 'episode' | 'channel' | 'description' | 'url';

export interface CalendarEntry extends Pick<StoredProgramme, EventField> {
  uid: string;
  /** A calendar takes a changed event only if this has risen. */
  sequence: number;
  remindMinutes: number | null;
  isCancelled: boolean;
}

function eventOf(entry: CalendarEntry, now: number): ICalEventData {
  const { start, ends, title, episode, channel, description, url, remindMinutes } = entry;
  return {
    id: entry.uid,
    sequence: entry.sequence,
    status: entry.isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    stamp: new Date(now),
    start: new Date(start),
    end: new Date(ends),
    summary: plain(episode ? `${title}: ${episode}` : title),
    location: plain(channel),
    description: description && plain(description),
    url: publicLink(url ?? ''),
    // In seconds before the start, so that it moves with the event.
    alarms: remindMinutes === null ? [] : [{ type: ICalAlarmType.display, trigger: remindMinutes * 60 }],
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
