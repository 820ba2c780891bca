import type { Line, Run } from '../../extract/text/lines.ts';

/** A stretch of a line that may be a label or a value. Offsets are into the line's text. */
export interface Piece {
  from: number;
  to: number;
  run: Run;
  /** Whether a colon follows. */
  announces: boolean;
  /** Whether a separator, such as a comma or a bar, follows. */
  closes: boolean;
}

/** A colon that is no part of a time or an address, or else a separator. */
const BOUNDARY = /(：|(?<!\d):(?!\/\/)|:(?!\d|\/\/)| = )|[|·•]|[,;](?= |$)/g;
/** "Humidity 64%": words, then the figure that they name. */
const WORDS_THEN_FIGURE = /^([^\d\p{Sc}]{2,60}) (?=[-+−]?\p{Sc}?\d)/u;
/** The "64% Wind" of "Humidity: 64% Wind: 3": a figure, then the next label. */
const FIGURE_THEN_LABEL = /^( ?\S{0,20}\d\S{0,10}(?: [^\p{Lu}\s]\S{0,8})?) (?=\p{Lu})/u;

function splitAtBoundaries(line: Line): Piece[] {
  const pieces: Piece[] = [];
  for (const run of line.runs) {
    let from = 0;
    const add = (to: number): void => {
      if (run.text.slice(from, to).trim() === '') return;
      pieces.push({ from: run.from + from, to: run.from + to, run, announces: false, closes: false });
    };
    for (const boundary of run.text.matchAll(BOUNDARY)) {
      add(boundary.index);
      const last = pieces.at(-1);
      if (last) last[boundary[1] ? 'announces' : 'closes'] = true;
      from = boundary.index + boundary[0].length;
    }
    add(run.text.length);
  }
  return pieces;
}

function splitWithin(piece: Piece, text: string, isAnnounced: boolean): Piece[] {
  if (piece.announces !== isAnnounced) return [piece];
  const head = (isAnnounced ? FIGURE_THEN_LABEL : WORDS_THEN_FIGURE).exec(text)?.[1];
  if (head === undefined) return [piece];
  const cut = piece.from + head.length;
  return [
    { ...piece, to: cut, announces: !isAnnounced, closes: isAnnounced },
    { ...piece, from: cut },
  ];
}

/** Cuts a line where its elements, colons and separators part labels from values. */
export function piecesOf(line: Line): Piece[] {
  return splitAtBoundaries(line).flatMap((piece, at, pieces) =>
    splitWithin(piece, line.text.slice(piece.from, piece.to), pieces[at - 1]?.announces ?? false),
  );
}
