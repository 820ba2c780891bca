import { isolated, quoted } from '../../text/phrases.ts';
import { clip } from '../../text/tidy.ts';
import type { StoredProgramme } from '../../store/guide/programme.ts';

type Named = Pick<StoredProgramme, 'title' | 'episode'>;

const LONGEST_EPISODE = 40;

/** "Tue 5 Jan, 20:15 GMT", by the clock and locale of the machine that raises the alert. */
export function describeTime(instant: number): string {
  return new Date(instant).toLocaleString(undefined, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
  });
}

export function describeName({ title, episode }: Named): string {
  return episode ? `${quoted(title)} (${isolated(clip(episode, LONGEST_EPISODE))})` : quoted(title);
}

export function describeProgramme(programme: Named & { channel: string }): string {
  return `${describeName(programme)} on ${programme.channel}`;
}

export function describeShowing(programme: StoredProgramme): string {
  return `${describeProgramme(programme)}, ${describeTime(programme.start)}`;
}
