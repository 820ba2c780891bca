import { MINUTE } from '../../../time-units.ts';
import { median } from '../../statistics.ts';
import { parseLength } from '../words.ts';

/** One way to read a column of lengths. */
export interface Lengths {
  unit: string;
  minutes: (number | undefined)[];
}

/** Read in another unit, the usual programme would be shorter or longer than this many minutes. */
const USUAL_LENGTH = { least: 2, most: 300 };

function countIn(perMinute: number): (text: string) => number | undefined {
  return (text) => (/^\d{1,9}(?:\.\d+)?$/.test(text) ? Number(text) / perMinute : undefined);
}

function parseAsClock(text: string): number | undefined {
  const [, hours, minutes, seconds = 0] = /^(\d\d?):(\d\d)(?::(\d\d))?(?:[.:]\d+)?$/.exec(text) ?? [];
  return hours === undefined ? undefined : Number(hours) * 60 + Number(minutes) + Number(seconds) / 60;
}

const UNITS = Object.entries({
  words: parseLength,
  clock: parseAsClock,
  minutes: countIn(1),
  seconds: countIn(60),
  milliseconds: countIn(MINUTE),
  digits: (text: string) => parseAsClock(text.replace(/^(\d\d)(\d\d)(\d\d)$/, '$1:$2:$3')),
});

/** The ways in which most of some texts are programmes' lengths: "90 min", "PT1H30M", "01:30:00" or a count. */
export function parseLengths(texts: string[]): Lengths[] {
  const filled = texts.filter(Boolean);
  return UNITS.flatMap(([unit, parse]) => {
    if (!filled.slice(0, 3).some((text) => parse(text) !== undefined)) return [];
    const minutes = texts.map(parse);
    const known = minutes.filter((each) => each !== undefined);
    const usual = median(known);
    const isPlausible =
      known.length > filled.length / 2 && usual >= USUAL_LENGTH.least && usual <= USUAL_LENGTH.most;
    return isPlausible ? { unit, minutes } : [];
  });
}
