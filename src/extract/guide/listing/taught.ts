import type { Content } from '../../../reader/page/content.ts';
import type { FieldHint, Hints } from '../../../reader/hints/hints.ts';
import { type HintMatch, resolveHint } from '../../../reader/hints/resolve.ts';
import { bestOf } from '../../../reader/statistics.ts';
import type { Column } from './fields/columns.ts';
import { titleScore } from './fields/title.ts';
import { type Piece, rangeOf } from './page/pieces.ts';
import type { Scan } from './page/scan.ts';
import type { Guidance } from './search.ts';

const MOST_MATCHES = 200;

function matchesOf(content: Content, hint: FieldHint): HintMatch[] {
  return resolveHint(content, hint)
    .filter(({ element, text }) => element && text)
    .slice(0, MOST_MATCHES);
}

/** The positions of the pieces that show what a hint leads to, or that stand for an attribute that does. */
function positionsOf({ pieces }: Scan, matches: HintMatch[]): Set<number> {
  const positions = matches.flatMap(({ element, text }) => {
    const inside = pieces.slice(...rangeOf(pieces, element!));
    const showing = inside.filter((piece) => piece.text.includes(text) || text.includes(piece.text));
    return (showing.length > 0 ? showing : inside.slice(0, 1)).map(({ position }) => position);
  });
  return new Set(positions);
}

function pointedColumn(columns: Column[], positions: Set<number>, matches: HintMatch[]): Column | undefined {
  const texts = new Set(matches.map(({ text }) => text));
  const isPointed = (piece: Piece): boolean =>
    piece.attribute ? texts.has(piece.text) : positions.has(piece.position);
  const pointed = columns.filter(({ cells }) => cells.values().some(isPointed));
  return bestOf(pointed, (column) => titleScore(column) + column.fill);
}

/** What pointing at one programme's start or title tells the search. Undefined if there is no such hint. */
export function guidanceOfHints(
  content: Content,
  scan: Scan,
  hints: Hints | undefined,
): Guidance | undefined {
  const { start, title } = hints?.fields ?? {};
  if (!start && !title) return undefined;
  const guidance: Guidance = { leastConfidence: 0, isTaught: true };
  if (start) {
    const positions = positionsOf(scan, matchesOf(content, start));
    guidance.isStart = ({ first, last }) => positions.has(first.position) || positions.has(last.position);
  }
  if (title) {
    const matches = matchesOf(content, title);
    const positions = positionsOf(scan, matches);
    guidance.chooseTitle = (columns) => pointedColumn(columns, positions, matches);
  }
  return guidance;
}
