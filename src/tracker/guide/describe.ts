import { formatTimeInZone } from '../../text/format-time.ts';
import { isolated, quoted } from '../../text/phrases.ts';
import { clip } from '../../text/tidy.ts';
import type { StoredProgramme } from '../../store/guide/programme.ts';

type TitleAndEpisode = Pick<StoredProgramme, 'title' | 'episode'>;

const LONGEST_EPISODE = 40;

export function describeName({ title, episode }: TitleAndEpisode): string {
  return episode ? `${quoted(title)} (${isolated(clip(episode, LONGEST_EPISODE))})` : quoted(title);
}

export function describeProgramme(programme: TitleAndEpisode & { channel: string }): string {
  return `${describeName(programme)} on ${programme.channel}`;
}

export function describeShowing(programme: StoredProgramme): string {
  return `${describeProgramme(programme)}, ${formatTimeInZone(programme.start)}`;
}
