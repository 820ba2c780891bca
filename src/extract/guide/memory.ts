import { tally } from '../tally.ts';
import { sample } from '../../reader/statistics.ts';
import { clip } from '../../text/tidy.ts';

/** Texts of the last reading. They come round again, and so show where the fields went after a redesign. */
export interface Memory {
  knownTitles: string[];
  /** Texts that several programmes had beside their titles: genres, badges and channels. */
  knownLabels?: string[];
}

const MOST_KNOWN = 24;
const KNOWN_LENGTH = 40;

export function asKnownText(text: string): string {
  return clip(text, KNOWN_LENGTH);
}

export function memoryOf(titles: string[], lesserTexts: string[]): Memory {
  const distinct = new Set(titles);
  const labels = tally(lesserTexts).filter(
    ([text, count]) => count > 1 && text.length <= KNOWN_LENGTH && !distinct.has(text),
  );
  return {
    knownTitles: [...new Set(sample([...distinct], MOST_KNOWN).map(asKnownText))],
    knownLabels: labels.slice(0, MOST_KNOWN).map(([text]) => text),
  };
}
