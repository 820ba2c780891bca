import type { Programme } from '../values/programme.ts';

/** Seasons and episodes count from 1. */
export interface Episode {
  name: string;
  season?: number;
  number?: number;
}

/** As a programme's `episode`: "S2E5 The Letter", "E5", "The Letter". */
export function formatEpisode({ name, season = 0, number = 0 }: Episode): string {
  if (!(number > 0)) return name;
  const code = `${season > 0 ? `S${season}` : ''}E${number}`;
  return name === '' ? code : `${code} ${name}`;
}

/** The reverse of `formatEpisode`. It also reads "S02E05" and "s2 e5". */
export function parseEpisode(text: string): Episode {
  const match = /^(?:S0*(\d{1,4})[ .]?)?E0*([1-9]\d{0,4})(?: |$)/i.exec(text);
  if (!match) return { name: text };
  return {
    name: text.slice(match[0].length),
    season: Number(match[1]) || undefined,
    number: Number(match[2]),
  };
}

/** The parts of a programme's episode, as its source gave them, or else from its text. */
export function episodeParts(
  programme: Pick<Programme, 'episode' | 'episodeTitle' | 'season' | 'episodeNumber'>,
): Episode {
  const { episode = '', episodeTitle, season, episodeNumber } = programme;
  if ((episodeTitle ?? season ?? episodeNumber) === undefined) return parseEpisode(episode);
  return { name: episodeTitle ?? '', season: season || undefined, number: episodeNumber || undefined };
}

/** Of a `dd_progid`. One that begins "SH", or an episode's that ends in zeros, names only the series. */
export function episodeIdOf(code: string): string | undefined {
  const id = code.replace('.', '');
  return /^(?:(?:MV|SP)\d+|EP\d+(?<!0000))$/.test(id) ? id : undefined;
}

/** Reads the `xmltv_ns` system, "season . episode/total . part", which counts from 0. */
export function parseNumbering(text: string): Omit<Episode, 'name'> {
  const [, season, number] = /^(\d{1,9})?[^.]*(?:\. ?(\d{1,9}))?/.exec(text)!;
  return { season: Number(season) + 1 || undefined, number: Number(number) + 1 || undefined };
}

export function formatNumbering({ season, number }: Episode): string {
  return [season, number, undefined].map((part) => (part === undefined ? '' : part - 1)).join('.');
}
