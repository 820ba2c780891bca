import type { Programme } from '../../../values/programme.ts';
import { GUIDE_FIELDS } from '../../lexicon/guide-fields.ts';
import { GUIDE_WORDS } from '../../lexicon/guide-words.ts';

export type EpisodeParts = Pick<Programme, 'season' | 'episodeNumber' | 'episodeTitle'>;

/** After the numbers: "/10" or "of 10", and then the title. */
const REST = /^(?: ?(?:\/|of) ?\d+)?\)?(?: ?[-–—:,.|·] ?(.+)| (["“«\p{Lu}].*))?/u;

/** A teaser that is cut short, a remark in lower case and a lone word such as "Subtitles" are no titles. */
export function mayTitleEpisode(text: string): boolean {
  const isLabel = GUIDE_FIELDS.conceptsOfWhole(text).some((each) => each === 'episode' || each === 'season');
  return !isLabel && !/^[a-zß-ÿ]+ |(?:\.\.\.|…)$/.test(text);
}

/** The parts of "Series 3, Episode 1: Chapter 1", "Episode 4, Series 2" or "2x04". */
export function parseEpisodeText(text: string): EpisodeParts {
  const numbers = [...text.matchAll(/\d+/g)].slice(0, 2);
  const [first = [], second = []] = GUIDE_WORDS.find(text)
    .filter(({ from }, at, all) => from === (all[at - 1]?.to ?? 0))
    .map((match) => match.concepts);
  const order = /^\d+ ?x ?\d/.test(text)
    ? ['season', 'episode']
    : first.includes('season')
      ? ['season', ...(second.includes('episode') ? ['episode'] : [])]
      : first.includes('episode')
        ? ['episode', ...(second.includes('season') ? ['season'] : [])]
        : [];
  const last = numbers[order.length - 1];
  if (!last) return { episodeTitle: text };
  const numberOf = (part: string): number | undefined =>
    Number(numbers[order.indexOf(part)]?.[0]) || undefined;
  const [, parted, spaced] = REST.exec(text.slice(last.index + last[0].length))!;
  return { season: numberOf('season'), episodeNumber: numberOf('episode'), episodeTitle: parted ?? spaced };
}
