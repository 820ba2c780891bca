import type { Document, Element } from '../../markup/index.ts';
import { commonAncestor } from '../../extract/structure/ancestors.ts';
import { signatureOf } from '../recipe/element-path.ts';
import { elementOf, type Line, linesOf, locate } from '../../extract/text/lines.ts';
import { matchOf } from './by-css.ts';
import type { HintMatch } from './match.ts';
import { type Piece, piecesOf } from './pieces.ts';

/** Words on a page that may name a value. */
export interface Label {
  text: string;
  /** Where its line begins in the page. */
  offset: number;
  /** Whether a colon or the markup says that this is a label. */
  isMarked: boolean;
  /** What it names; worked out when asked. */
  value: () => HintMatch | undefined;
}

const LONGEST_LABEL = 60;
/** A value runs over no more pieces than this: "$", "12", "99", "each". */
const MOST_PIECES = 6;
const LETTER = /\p{L}/u;
const DIGIT = /\p{Nd}/u;
const CLOSING_COLON = / ?[:：]$/;
const LABEL_COLON = /^[^:：]{1,60}(?::(?: |$)|：)/;
const LABEL_TAGS = new Set(['dt', 'th', 'label']);

function matchIn(line: Line, from: number = 0, to: number = line.text.length): HintMatch {
  return { text: line.text.slice(from, to).trim(), ...locate(line, from, to) };
}

function areAlike(one: Element | undefined, other: Element | undefined): boolean {
  return one !== undefined && other !== undefined && signatureOf(one) === signatureOf(other);
}

function outerChildren({ firstChild, lastChild }: Element): [Element | undefined, Element | undefined] {
  return [
    firstChild?.type === 'element' ? firstChild : firstChild?.nextElementSibling,
    lastChild?.type === 'element' ? lastChild : lastChild?.previousElementSibling,
  ];
}

/** Whether each label follows its value here, as in `<b>64%</b><i>Humidity</i><b>12</b><i>Wind</i>`. */
function followsItsValue(label: Element | undefined, before: Element | undefined): boolean {
  const parent = label?.parentElement;
  if (!parent || before?.parent !== parent || areAlike(label, before)) return false;
  const [first, last] = outerChildren(parent);
  return areAlike(first, before) && areAlike(last, label) && !last?.nextSibling?.textContent.trim();
}

function valueInLine(line: Line, pieces: Piece[], at: number): HintMatch | undefined {
  const [before, label, first] = [pieces[at - 1], pieces[at], pieces[at + 1]];
  if (!label) return undefined;
  const labelElement = elementOf(label.run);
  if (before && !label.announces && followsItsValue(labelElement, elementOf(before.run))) {
    return matchIn(line, before.from, before.to);
  }
  if (!first || first.announces || label.closes) return undefined;

  const isSetApart = !labelElement?.contains(first.run.node) && !areAlike(labelElement, elementOf(first.run));
  let last = first;
  for (const piece of pieces.slice(at + 2, at + 1 + MOST_PIECES)) {
    const looksLikeLabel = isSetApart && areAlike(labelElement, elementOf(piece.run));
    if (last.closes || piece.announces || looksLikeLabel) break;
    last = piece;
  }
  return matchIn(line, first.from, last.to);
}

function cellBelow(cell: Element, row: Element): Element | undefined {
  const nextRow = row.nextElementSibling ?? row.parentElement?.nextElementSibling?.selectFirst('tr');
  const cells = nextRow?.childElements ?? [];
  return cells.length === row.childElements.length ? cells[row.childElements.indexOf(cell)] : undefined;
}

/** The cell below a column's header, or else the cell beside a row's label. */
function valueOfCell(cell: Element, row: Element): HintMatch | undefined {
  let beside = cell.nextElementSibling;
  if (beside?.textContent.trim() === ':') beside = beside.nextElementSibling;
  const [first, last] = outerChildren(row);
  const isHeaderRow = (cell.tag === 'th' && last?.tag === 'th') || row.parentElement?.tag === 'thead';
  const readsDownwards = isHeaderRow || (first === last && !beside);
  const holder = readsDownwards ? cellBelow(cell, row) : beside;
  return holder && matchOf(holder);
}

function closeness(label: Element, line: Line | undefined): number {
  const other = line && elementOf(line.runs[0]);
  return (other && commonAncestor(label, other)?.depth) ?? -1;
}

/** Whether a line is the value of the next card, whose own label follows it. */
function opensNextCard(label: Element, line: Line, following: Line | undefined): boolean {
  const [value, itsLabel] = [elementOf(line.runs[0]), following && elementOf(following.runs[0])];
  if (!value || itsLabel?.depth !== label.depth || !areAlike(label, itsLabel)) return false;
  return closeness(value, following) > closeness(label, line);
}

/** The value of a label that ends its line: in the next cell, or on the nearer of the lines around it. */
function valueNearLine(lines: Line[], at: number): HintMatch | undefined {
  const [before, line, after] = [lines[at - 1], lines[at], lines[at + 1]];
  const label = line && elementOf(line.runs[0]);
  if (!line || !label) return undefined;

  const cell = label.closest('td, th');
  const sharesCell = [before, after].some((other) => other && cell?.contains(other.runs[0].node));
  if (cell?.parentElement && !sharesCell) return valueOfCell(cell, cell.parentElement);

  if (before && DIGIT.test(before.text) && !CLOSING_COLON.test(line.text) && !label.closest('dt')) {
    const isNearer = closeness(label, before) > closeness(label, after);
    if (isNearer || followsItsValue(label, elementOf(before.runs[0]))) return matchIn(before);
  }
  const isAnotherLabel = after && (LABEL_COLON.test(after.text) || elementOf(after.runs[0])?.closest('dt'));
  return after && !isAnotherLabel && !opensNextCard(label, after, lines[at + 2]) ? matchIn(after) : undefined;
}

function mayBeLabel(text: string): boolean {
  return text.length <= LONGEST_LABEL && LETTER.test(text);
}

function labelsOfLine(lines: Line[], line: Line, at: number): Label[] {
  const pieces = piecesOf(line);
  const labels: Label[] = [];
  const offset = line.runs[0].node.startOffset;
  const isInLabelTag = LABEL_TAGS.has(elementOf(line.runs[0])?.tag ?? '');
  const whole = line.text.replace(CLOSING_COLON, '');
  if (mayBeLabel(whole) && !/[:：]/.test(whole)) {
    labels.push({
      text: whole,
      offset,
      isMarked: isInLabelTag || whole !== line.text,
      value: () => valueNearLine(lines, at),
    });
  }
  if (pieces.length === 1) return labels;

  for (const [position, piece] of pieces.entries()) {
    const text = line.text.slice(piece.from, piece.to).trim();
    if (!mayBeLabel(text) || pieces[position - 1]?.announces) continue;
    const isMarked = /^ ?[:：=]/.test(line.text.slice(piece.to, piece.to + 2));
    labels.push({ text, offset, isMarked, value: () => valueInLine(line, pieces, position) });
  }
  return labels;
}

const labelsByDocument = new WeakMap<Document, Label[]>();

/** Every short stretch of words that may name a value, in page order. */
export function labelsOf(document: Document): Label[] {
  let labels = labelsByDocument.get(document);
  if (!labels) {
    const lines = [...linesOf(document)];
    labels = lines.flatMap((line, at) => labelsOfLine(lines, line, at));
    labelsByDocument.set(document, labels);
  }
  return labels;
}
