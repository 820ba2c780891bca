import type { Document, Element } from '../../../../markup/index.ts';
import { findClocks } from '../../../../values/clock.ts';
import { tidy } from '../../../../text/tidy.ts';
import { firstAtLeast } from '../../../../reader/statistics.ts';

/** A run of a page's text, or an image by its alternative text or else its file name. */
export interface Piece {
  kind: 'text' | 'alt' | 'file';
  text: string;
  /** Its place among the page's pieces. */
  position: number;
  /** The index of its node. */
  node: number;
  element: Element;
  /** Pieces that no block or line break separates share a line. */
  line: number;
  /** For text that is taken from an attribute: its name. */
  attribute?: string;
}

const UNREAD_TAGS = new Set('head script style template svg select textarea iframe rt datalist'.split(' '));
export const INLINE_TAGS = new Set(
  'a abbr b bdi big cite em font i img label mark nobr s small span strong sub sup time u wbr'.split(' '),
);
const LEAST_RUN_IN_CLOCKS = 3;
const LONGEST_WRITING = 200;
const WRITES_TIME =
  /document\.write(?:ln)?\(.*?\b(1\d{9}(?:000)?|20\d\d-\d\d-\d\dT[\d:.]+(?:Z|[+-][\d:]+))\b/;
const COLUMN_RULE = /(│)/;
const OPENS_WITH_DIGIT = /^\d/;
const TWO_LETTERS = /\p{L}.?\p{L}/u;

/** Newspapers run programmes together: "6.00 News 7.00 Breakfast 9.00 Film". */
function splitRunIn(text: string): string[] {
  if (text.length < 20 || !OPENS_WITH_DIGIT.test(text)) return [text];
  const clocks = findClocks(text);
  const starts = clocks.filter(
    (clock, at) =>
      at === 0 ||
      TWO_LETTERS.test(text.slice(clocks[at - 1]!.end, clock.start).replace(/\b(?:to|bis)\b/, '')),
  );
  if (starts.length < LEAST_RUN_IN_CLOCKS || starts[0]!.start > 0) return [text];
  return starts.map(({ start }, at) => text.slice(start, starts[at + 1]?.start).replace(/[,;.]? ?$/, ''));
}

/** In preformatted text, wide gaps part columns. */
function withColumnRules(line: string): string {
  return line.trim().replace(/[ \t]{2,}|\t/g, '│');
}

function imageText(image: Element): Pick<Piece, 'kind' | 'text'> {
  const alt = tidy(image.attribute('alt') || image.attribute('title') || '');
  if (alt) return { kind: 'alt', text: alt };
  const address = image.attribute('data-src') ?? image.attribute('src') ?? '';
  const file = address.startsWith('data:') ? '' : address.split('?')[0]!.split('/').at(-1)!;
  return { kind: 'file', text: file.replace(/\.\w{3,4}$/, '') };
}

/** The time that a short script writes into the page, in the viewer's zone. */
function writtenTime(document: Document, script: number): string {
  const code = document.endAt(script) > script + 1 ? document.textAt(script + 1) : '';
  return (code.length <= LONGEST_WRITING && WRITES_TIME.exec(code)?.[1]) || '';
}

/** A page's text in reading order. Hidden text is kept: guides hide past hours and other days. */
export function piecesOf(document: Document): Piece[] {
  const pieces: Piece[] = [];
  const blockEnds: number[] = [];
  let line = 0;
  let preformattedUntil = 0;
  const add = (node: number, owner: number, kind: Piece['kind'], text: string): void => {
    const element = document.nodeAt(owner);
    if (text && element?.type === 'element') {
      pieces.push({ kind, text, position: pieces.length, node, element, line });
    }
  };
  const addText = (node: number, raw: string): void => {
    const parent = document.parentAt(node);
    const keepsLines = node < preformattedUntil || document.tagAt(parent) === 'body';
    const lines = keepsLines ? raw.split('\n') : [raw];
    const texts = lines.flatMap((each) =>
      splitRunIn(tidy(node < preformattedUntil ? withColumnRules(each) : each)),
    );
    for (const [at, text] of texts.entries()) {
      if (at > 0) line += 1;
      for (const part of text.split(COLUMN_RULE)) add(node, parent, 'text', part.trim());
    }
  };

  for (let node = 1; node < document.nodeCount; node += 1) {
    for (; node >= (blockEnds.at(-1) ?? Infinity); line += 1) blockEnds.pop();
    const type = document.typeAt(node);
    if (type === 'text') {
      const raw = document.textAt(node);
      if (node < preformattedUntil || raw.trim()) addText(node, raw);
    }
    if (type !== 'element') continue;
    const tag = document.tagAt(node) ?? '';
    if (UNREAD_TAGS.has(tag)) {
      if (tag === 'script') add(node, document.parentAt(node), 'text', writtenTime(document, node));
      node = document.endAt(node) - 1;
    } else if (tag === 'img') {
      const { kind, text } = imageText(document.nodeAt(node) as Element);
      add(node, node, kind, text);
    } else if (!INLINE_TAGS.has(tag)) {
      line += 1;
      blockEnds.push(document.endAt(node));
      if (tag === 'pre') preformattedUntil = document.endAt(node);
    }
  }
  return pieces;
}

/** The position of the first piece at or after a node. */
export function positionAt(pieces: Piece[], node: number): number {
  return firstAtLeast(pieces, (piece) => piece.node, node);
}

/** The positions of an element's pieces: from the first, up to but without the second. */
export function rangeOf(pieces: Piece[], element: Element): [number, number] {
  return [positionAt(pieces, element.index), positionAt(pieces, element.endIndex)];
}
