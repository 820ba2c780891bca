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

/** The reverse of `formatEpisode`. */
export function parseEpisode(text: string): Episode {
  const match = /^(?:S([1-9]\d{0,3}))?E([1-9]\d{0,4})(?: |$)/.exec(text);
  if (!match) return { name: text };
  const season = match[1] === undefined ? undefined : Number(match[1]);
  return { name: text.slice(match[0].length), season, number: Number(match[2]) };
}

/** Reads the `xmltv_ns` system, "season . episode/total . part", which counts from 0. */
export function parseNumbering(text: string): Omit<Episode, 'name'> {
  const [season, number] = text.split('.').map((part) => Number.parseInt(part, 10) + 1);
  return { season, number };
}

export function formatNumbering({ season, number }: Episode): string {
  return [season, number, undefined].map((part) => (part === undefined ? '' : part - 1)).join('.');
}
