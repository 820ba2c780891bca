import type { Element } from '../../../../markup/index.ts';
import { parentElement } from '../../../structure/ancestors.ts';
import { lengthIn, natureOf, withoutSeparators } from './nature.ts';
import type { Piece } from './pieces.ts';

/** Markup inside these continues a phrase: "The <em>Big</em> Show". */
const PHRASE_TAGS = new Set(['em', 'i', 'mark', 'sup', 'sub', 'abbr', 'u', 'bdi']);
const LONGEST_SECOND_LINE = 36;

/** Editors cut a line into spans that are styled alike. */
function areOneRun({ element: one }: Piece, { element: other }: Piece): boolean {
  const style = one.attribute('style');
  const isBare = ({ tag, classes }: Element): boolean => tag === 'span' && classes.length === 0;
  return (
    isBare(one) && isBare(other) && style?.includes('width') === false && style === other.attribute('style')
  );
}

/** A heading is one title, though a line break parts it. A long second line is a description. */
function isBrokenHeading({ element }: Piece, next: Piece): boolean {
  return (
    next.element === element &&
    /^h[1-6]$/.test(element.tag) &&
    next.text.length <= LONGEST_SECOND_LINE &&
    element.childElements.length === 1
  );
}

function continues(text: Piece, next: Piece): boolean {
  if (next.kind !== 'text' || text.kind !== 'text') return false;
  if (next.line !== text.line) return isBrokenHeading(text, next);
  if (next.element === text.element || areOneRun(text, next)) return true;
  if (parentElement(next.element) !== text.element) return false;
  return natureOf(next) === 'number' && /[.#]$/.test(text.text);
}

/** Parts "Foghorn (45 min)" into a title and a length. */
function withLengthApart(phrase: Piece): Piece[] {
  const { text } = phrase;
  const bracket = text.endsWith(')') ? text.lastIndexOf(' (') : -1;
  const length = text.slice(bracket + 1);
  if (bracket < 1 || lengthIn(length) === undefined) return [phrase];
  return [
    { ...phrase, text: text.slice(0, bracket) },
    { ...phrase, text: length },
  ];
}

/** Joins the pieces of one phrase, and leaves out separators. */
export function phrasesOf(pieces: Piece[]): Piece[] {
  const phrases: Piece[] = [];
  let previous: Piece | undefined;
  for (const [at, piece] of pieces.entries()) {
    const phrase = phrases.at(-1);
    const next = pieces[at + 1];
    const isEmphasis = PHRASE_TAGS.has(piece.element.tag) && phrase && next && continues(phrase, next);
    const isOpen =
      previous &&
      (previous.element === phrase?.element ||
        areOneRun(previous, piece) ||
        PHRASE_TAGS.has(previous.element.tag));
    if (phrase && isOpen && natureOf(piece) !== 'sign' && (isEmphasis || continues(phrase, piece))) {
      phrases[phrases.length - 1] = { ...phrase, text: `${phrase.text} ${piece.text}` };
    } else if (natureOf(piece) !== 'sign' && piece.kind !== 'file') {
      const text = withoutSeparators(piece.text);
      phrases.push(text === piece.text ? piece : { ...piece, text });
    }
    previous = natureOf(piece) === 'sign' ? undefined : piece;
  }
  return phrases.flatMap(withLengthApart);
}
