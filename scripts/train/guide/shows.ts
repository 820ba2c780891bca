import type { Random } from '../random.ts';

/** A made-up programme. */
export interface Show {
  channel: string;
  /** Minutes from the midnight of `DATE`, in UTC. */
  start: number;
  length: number;
  title: string;
  episode: string;
  numbering: string;
  genre: string;
  description: string;
  person: string;
}

/** A made-up page with all of its programmes. One that is no guide has none. */
export interface MadeUpPage {
  body: string;
  url: string;
  shows: Show[];
}

export const DATE = '2025-03-12';

const SYLLABLES = 'ka lo mi ren sta vor del un pri ta ge bal ni os wer tu fen ar cho li mun dra se po'.split(
  ' ',
);
const GENRES = 'Drama, News, Sport, Comedy, Film, Documentary, Kids, Magazin, Série, Música'.split(', ');

export function makeWords(random: Random, least: number, most: number, isTitleCase = true): string {
  return Array.from({ length: random.integer(least, most) }, (_, at) => {
    const word = Array.from({ length: random.integer(1, 3) }, () => random.pick(SYLLABLES)).join('');
    return isTitleCase || at === 0 ? word[0]!.toUpperCase() + word.slice(1) : word;
  }).join(' ');
}

export function makeShows(random: Random, channels: number, count: number): Show[] {
  const isTitleCase = random.chance(0.6);
  const genres = random.chance(0.6) ? GENRES : Array.from({ length: 3 }, () => makeWords(random, 1, 1));
  const lengths = random.chance(0.8) ? [15, 30, 30, 45, 60, 60, 90, 120] : [7, 23, 28, 44, 52, 61, 97];
  const longest = random.pick([9, 14, 30]);
  const opening = random.pick(count > 10 ? [0, 300, 360] : [0, 360, 720, 1020, 1080]);
  return Array.from({ length: channels }, (_, number) => {
    const channel = `${makeWords(random, 1, 1)}${'aeiou'[number]}${random.pick(['', ' TV', ' 2'])}`;
    const titles: string[] = [];
    const repeats = random.pick([0.1, 0.2, 0.2, 0.4, 0.8]);
    let start = opening;
    return Array.from({ length: count }, (): Show => {
      const title =
        titles.length > 1 && random.chance(repeats)
          ? random.pick(titles)
          : random.chance(0.08)
            ? random.pick(['News', 'Weather'])
            : makeWords(random, 1, 4, isTitleCase);
      const length = random.pick(lengths);
      titles.push(title);
      start += length;
      return {
        channel,
        start: start - length,
        length,
        title,
        episode: makeWords(random, 1, 5, isTitleCase),
        numbering: `S${random.integer(1, 9)} E${random.integer(1, 24)}`,
        genre: random.pick(genres),
        description: makeWords(random, 7, longest, false) + (longest > 9 ? '.' : ''),
        person: makeWords(random, 2, 2),
      };
    });
  }).flat();
}

export function toInstant(minutes: number): string {
  return new Date(Date.parse(DATE) + minutes * 60_000).toISOString().replace('.000', '');
}

export function toClock(minutes: number): string {
  return toInstant(minutes).slice(11, 16);
}

export function shuffle<Item>(random: Random, items: Item[]): Item[] {
  return items
    .map((item) => ({ item, key: random.next() }))
    .sort((one, other) => one.key - other.key)
    .map(({ item }) => item);
}
