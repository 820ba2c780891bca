import { quoted } from '../../text/phrases.ts';
import type { StoredProgramme } from '../../store/guide/programme.ts';

/** "Tue 5 Jan, 20:15", by the clock and locale of the machine that raises the alert. */
export function describeTime(instant: number): string {
  return new Date(instant).toLocaleString(undefined, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });
}

export function describeProgramme({ title, channel }: StoredProgramme): string {
  return `${quoted(title)} on ${channel}`;
}
