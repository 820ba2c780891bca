import { isolated } from '../../text/phrases.ts';
import { clip, tidy } from '../../text/tidy.ts';

const LONGEST_NAME = 120;

/** Text from a page, made short enough to leave room for the rest of a message. */
export function shortName(name: string): string {
  return isolated(clip(tidy(name), LONGEST_NAME));
}
