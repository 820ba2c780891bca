import { MINUTE } from '../../../time-units.ts';
import type { Day } from '../../../values/day.ts';
import type { PageTree, Piece } from '../../page/tree.ts';
import { sample } from '../../statistics.ts';
import { fieldsNamed, hasAny } from '../words.ts';
import { parseShownTime } from './in-text.ts';
import { parseMoment } from './moments.ts';
import { clockAt } from './rollover.ts';
import { makeTime, type Time, type WrittenTime } from './time.ts';

const SAMPLE_SIZE = 5;
const LATEST_MINUTE = 31 * 60;

/** "2015", "201500" or "20150000", which may lack their leading zeros. */
function parseDigits(text: string, width: number): number {
  const [, hours, minutes] = /^(\d\d)([0-5]\d)(?:[0-5]\d){0,2}$/.exec(text.padStart(width, '0')) ?? [];
  return Number(hours) * 60 + Number(minutes);
}

/** Numbers under a key that says "start" or "time" are clocks without their colons, or count from midnight. */
function parseCounts(pieces: Piece[]): number[] | undefined {
  const fields = fieldsNamed(pieces[0]!.node);
  if (!hasAny(fields, 'start', 'stop', 'time') || hasAny(fields, 'length', 'id', 'zone', 'minute'))
    return undefined;
  if (!pieces.every(({ text }) => /^\d{1,8}$/.test(text))) return undefined;
  const width = pieces.reduce((widest, { text }) => Math.max(widest, text.length), 0);
  const isWholeMinutes = (perMinute: number): boolean =>
    pieces.every(({ text }) => Number(text) % perMinute === 0);
  const counted = (perMinute: number): number[] => pieces.map(({ text }) => Number(text) / perMinute);
  const readings = [
    ...(width > 2 ? [pieces.map(({ text }) => parseDigits(text, width + (width % 2))), counted(1)] : []),
    ...[60, MINUTE].filter(isWholeMinutes).map(counted),
  ];
  return readings.find((minutes) => minutes.every((each) => each < LATEST_MINUTE) && minutes.some(Boolean));
}

function parseValue(text: string, asked: Day | undefined): WrittenTime | undefined {
  if (!/^\D{0,16}\p{Nd}/u.test(text)) return undefined;
  const moment = parseMoment(text, asked);
  if (moment) return { moment, form: 'plain' };
  const shown = /\d[:.h]\d\d/.test(text) ? parseShownTime(text) : undefined;
  return shown?.form === 'plain' ? shown : undefined;
}

/** Every time in some data, in page order. A sample says which keys have times, as most have none. */
export function findDataTimes(tree: PageTree, asked: Day | undefined, zone: string): Time[] {
  const byKey = Map.groupBy(tree.pieces, ({ node }) =>
    node.tag === '*' ? `${node.parent!.tag}*` : node.tag,
  );
  const parse = (text: string): WrittenTime | undefined => parseValue(text, asked);
  const times = [...byKey.values()].flatMap((pieces) => {
    if (sample(pieces, SAMPLE_SIZE).some(({ text }) => tree.cached(parse, text))) {
      return pieces.flatMap((piece) => {
        const written = tree.cached(parse, piece.text);
        return written ? makeTime(written, piece, zone) : [];
      });
    }
    return (parseCounts(pieces) ?? []).map((minutes, at) =>
      makeTime({ moment: { clock: clockAt(minutes) }, form: 'bare' }, pieces[at]!, zone),
    );
  });
  return times.sort((one, other) => one.piece.index - other.piece.index);
}
