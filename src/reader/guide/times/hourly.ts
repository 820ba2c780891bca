import type { Piece } from '../../page/tree.ts';
import { bestOf, commonest, share } from '../../statistics.ts';
import { makeTime, type Time } from './time.ts';

const HOUR = /^[0-2]?\d ?[時时시点點h]?$/;
const MINUTE = /^:?([0-5]\d)(?:[分분]|$| )(.*)/;
const FEWEST_HOURS = 4;
/** An hour in which nothing starts may be left out. */
const HOUR_STEPS = [1, 2, 3];
/** Numbered rows also count up; so many in a row, or a sign for "hour", leave no doubt. */
const CONVINCING_HOURS = 12;
const MOST_PIECES_IN_HOUR = 400;
const MOSTLY = 0.7;

function markupKeyOf({ node }: Piece): string {
  return `${node.depth} ${node.parent?.tag} ${node.signature}`;
}

/** The positions of the longest series of like numbers that count the hours. */
function findHours(pieces: Piece[]): number[] {
  const numbers: number[] = [];
  for (const [at, { text }] of pieces.entries()) if (text.length <= 4 && HOUR.test(text)) numbers.push(at);
  const hourAt = (position: number): number => Number.parseInt(pieces[position]!.text, 10);
  const countsUp = (series: number[]): boolean =>
    share(
      series.slice(1),
      (position, at) =>
        HOUR_STEPS.includes((hourAt(position) - hourAt(series[at]!) + 24) % 12) && position - series[at]! > 2,
    ) >= MOSTLY;
  const series = [markupKeyOf, ({ node }: Piece) => `${node.depth} ${node.tag}`].flatMap((describe) => [
    ...Map.groupBy(numbers, (at) => describe(pieces[at]!)).values(),
  ]);
  return bestOf(series.filter(countsUp), ({ length }) => length, FEWEST_HOURS - 1) ?? [];
}

/**
 * The starts in a timetable that gives each hour once, and only the minutes with each programme.
 * The pieces that give the hours are in the map too, with no time.
 */
export function findHourlyTimes(pieces: Piece[]): Map<Piece, Time | undefined> {
  const hours = findHours(pieces);
  const minutes = hours.map((position, at) =>
    pieces
      .slice(position + 1, Math.min(hours[at + 1] ?? Infinity, position + MOST_PIECES_IN_HOUR))
      .filter(({ text }) => MINUTE.test(text)),
  );
  const times = new Map<Piece, Time | undefined>();
  const opensWithMinute = ([first]: Piece[], at: number): boolean =>
    pieces.slice(hours[at]! + 1, hours[at]! + 3).includes(first!);
  if (share(minutes, opensWithMinute) < MOSTLY) return times;

  // Age ratings look like minutes too.
  const usual = commonest(minutes.flatMap((inHour) => inHour.slice(0, 1).map(markupKeyOf)));
  const form = hours.length >= CONVINCING_HOURS || /\D/.test(pieces[hours[0]!]!.text) ? 'plain' : 'bare';
  for (const [at, position] of hours.entries()) {
    const hour = Number.parseInt(pieces[position]!.text, 10);
    times.set(pieces[position]!, undefined);
    for (const piece of minutes[at]!.filter((each) => markupKeyOf(each) === usual)) {
      const [, minute, rest = ''] = MINUTE.exec(piece.text)!;
      times.set(
        piece,
        makeTime(
          { moment: { clock: { hour, minute: Number(minute) } }, rest: rest.trim(), form },
          piece,
          'UTC',
        ),
      );
    }
  }
  return times;
}
