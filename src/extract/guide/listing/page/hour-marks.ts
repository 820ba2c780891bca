import { bestOf, commonest, share } from '../../../../reader/statistics.ts';
import type { Mark } from './marks.ts';
import type { Piece } from './pieces.ts';
import { markupOf, tagPath } from './ways.ts';

const HOUR = /^([0-2]?\d) ?([時时시点點h])?$/;
const MINUTE = /^:?([0-5]\d)(?:[分분]|$| )(.*)/;
const LEAST_HOURS = 4;
/** An hour in which nothing starts may be left out. */
const HOUR_STEPS = [1, 2, 3];
/** Numbered rows also count up; so many in a row, or a sign for "hour", leave no doubt. */
const CONVINCING_HOURS = 12;
const MOST_PIECES_IN_HOUR = 400;
const MOSTLY = 0.7;

const hourOf = ({ text }: Piece): number => Number.parseInt(text, 10);

function hourLabels(pieces: Piece[]): Piece[] | undefined {
  const numbers = pieces.filter(({ kind, text }) => kind === 'text' && text.length <= 4 && HOUR.test(text));
  const countsUp = (labels: Piece[]): boolean =>
    share(
      labels.slice(1),
      (label, at) =>
        HOUR_STEPS.includes((hourOf(label) - hourOf(labels[at]!) + 24) % 12) &&
        label.position - labels[at]!.position > 2,
    ) >= MOSTLY;
  const series = [
    ...Map.groupBy(numbers, ({ element }) => tagPath(element)).values(),
    ...Map.groupBy(numbers, markupOf).values(),
  ];
  return bestOf(
    series.filter((labels) => labels.length >= LEAST_HOURS && countsUp(labels)),
    ({ length }) => length,
  );
}

/** The starts in a timetable that gives each hour once, and only the minutes with each programme. */
export function hourMarks(pieces: Piece[]): { labels: Piece[]; marks: Mark[] } | undefined {
  const labels = hourLabels(pieces);
  if (!labels) return undefined;
  const minutes = labels.map(({ position }, at) =>
    pieces
      .slice(position + 1, Math.min(labels[at + 1]?.position ?? Infinity, position + MOST_PIECES_IN_HOUR))
      .filter(({ kind, text }) => kind === 'text' && MINUTE.test(text)),
  );
  if (share(minutes, ([first], at) => first && first.position - labels[at]!.position <= 2) < MOSTLY)
    return undefined;

  // In a week's timetable the minutes stand in every column; where they have a column of their own, age ratings may too.
  const likeness = (piece: Piece): string => markupOf(piece).replace(/cell\d+(?=\/)/, 'cell');
  const usual = commonest(minutes.flatMap((inHour) => inHour.slice(0, 1).map(likeness)));
  const isSure = labels.length >= CONVINCING_HOURS || /\D/.test(labels[0]!.text);
  const marks = minutes.flatMap((inHour, at) =>
    inHour
      .filter((piece) => likeness(piece) === usual)
      .map((piece): Mark => {
        const [, minute, rest = ''] = MINUTE.exec(piece.text)!;
        const clock = { hour: hourOf(labels[at]!), minute: Number(minute) };
        return {
          first: piece,
          last: piece,
          element: piece.element,
          clock,
          rest: rest.trim(),
          form: isSure ? 'plain' : 'bare',
        };
      }),
  );
  return { labels, marks };
}
