import { DAY, HOUR, MINUTE } from '../time-units.ts';

/** Milliseconds since 1970, or ISO 8601. */
export type Instant = number | string;

function formatter(options: Intl.DateTimeFormatOptions): (instant: Instant) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (instant) => {
    format ??= new Intl.DateTimeFormat(undefined, options);
    return format.format(new Date(instant));
  };
}

export const formatTime = formatter({ timeStyle: 'short' });
export const formatDayAndMonth = formatter({ month: 'short', day: 'numeric' });
export const formatMonth = formatter({ month: 'short', year: 'numeric' });
export const formatDate = formatter({ dateStyle: 'medium' });
export const formatDateTime = formatter({ dateStyle: 'medium', timeStyle: 'short' });
export const formatDateTimeToSecond = formatter({ dateStyle: 'medium', timeStyle: 'medium' });

/** "Tue 5 Jan, 20:15 GMT". The format is not kept, since the machine may change its zone while Tidemark runs. */
export function formatTimeInZone(instant: Instant): string {
  return new Date(instant).toLocaleString(undefined, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
  });
}

/** Beyond this a date says more than "45 days ago". */
const LONGEST_RELATIVE = 30 * DAY;

let relativeFormat: Intl.RelativeTimeFormat | undefined;

/** "3 hours ago", "in 5 minutes". */
export function formatRelative(instant: Instant, now: number): string {
  relativeFormat ??= new Intl.RelativeTimeFormat();
  const ahead = new Date(instant).getTime() - now;
  const inUnits = (unit: number): number => Math.sign(ahead) * Math.round(Math.abs(ahead) / unit);

  if (Math.abs(ahead) < MINUTE) return 'just now';
  if (Math.abs(inUnits(MINUTE)) < 60) return relativeFormat.format(inUnits(MINUTE), 'minute');
  if (Math.abs(inUnits(HOUR)) < 24) return relativeFormat.format(inUnits(HOUR), 'hour');
  if (Math.abs(ahead) < LONGEST_RELATIVE) return relativeFormat.format(inUnits(DAY), 'day');
  return formatDate(instant);
}
