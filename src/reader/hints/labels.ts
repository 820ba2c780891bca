import type { Element } from '../../markup/index.ts';
import type { Content } from '../page/content.ts';
import type { MarkupNode } from '../page/markup-tree.ts';
import { memoize } from '../page/memoize.ts';
import { stableClasses } from '../page/naming.ts';
import { closest, commonAncestor } from '../page/tree.ts';
import { matchInLine, shownLines, type TextLine } from './lines.ts';
import { type HintMatch, matchOfElement } from './match.ts';
import { type Segment, splitSegments } from './segments.ts';

/** Words on a page that may name a value. */
export interface ValueLabel {
  text: string;
  line: TextLine;
  /** Whether a colon or the markup says that this is a label. */
  isMarked: boolean;
  findValue: () => HintMatch | undefined;
}

const LONGEST_LABEL = 60;
/** A value runs over no more segments than this: "$", "12", "99", "each". */
const MOST_SEGMENTS = 6;
const CLOSING_COLON = / ?[:：]$/;
const LABEL_COLON = /^[^:：]{1,60}(?::(?: |$)|：)/;
const LABEL_TAGS = new Set(['dt', 'th', 'label']);

function areAlike(one: MarkupNode | Element | undefined, other: MarkupNode): boolean {
  return one?.tag === other.tag && String(stableClasses(one).sort()) === String(stableClasses(other).sort());
}

function isInTerm(node: MarkupNode): boolean {
  return closest(node, ({ tag }) => tag === 'dt') !== undefined;
}

function outerChildren({ firstChild, lastChild }: Element): [Element | undefined, Element | undefined] {
  return [
    firstChild?.type === 'element' ? firstChild : firstChild?.nextElementSibling,
    lastChild?.type === 'element' ? lastChild : lastChild?.previousElementSibling,
  ];
}

/** Whether each label follows its value here, as in `<b>64%</b><i>Humidity</i><b>12</b><i>Wind</i>`. */
function followsItsValue(label: MarkupNode, before: MarkupNode): boolean {
  if (!label.parent || before.parent !== label.parent || areAlike(label, before)) return false;
  const [first, last] = outerChildren(label.parent.element);
  return areAlike(first, before) && areAlike(last, label) && !last?.nextSibling?.textContent.trim();
}

function findValueInLine(line: TextLine, segments: Segment[], at: number): HintMatch | undefined {
  const [before, { node: label, followedBy }, first] = [segments[at - 1], segments[at]!, segments[at + 1]];
  if (before && followedBy !== 'colon' && followsItsValue(label, before.node))
    return matchInLine(line, before.from, before.to);
  if (!first || first.followedBy === 'colon' || followedBy === 'separator') return undefined;

  const isSetApart = !label.holds(first.node) && !areAlike(label, first.node);
  let last = first;
  for (const next of segments.slice(at + 2, at + 1 + MOST_SEGMENTS)) {
    if (last.followedBy || next.followedBy === 'colon' || (isSetApart && areAlike(label, next.node))) break;
    last = next;
  }
  return matchInLine(line, first.from, last.to);
}

/** The cell below a column's header, or else the cell beside a row's label. */
function findValueCell(cell: Element, row: Element): Element | undefined {
  let beside = cell.nextElementSibling;
  if (beside?.textContent.trim() === ':') beside = beside.nextElementSibling;
  const [first, last] = outerChildren(row);
  const isHeaderRow = (cell.tag === 'th' && last?.tag === 'th') || row.parentElement?.tag === 'thead';
  if (!isHeaderRow && first !== last) return beside;
  const nextRow = row.nextElementSibling ?? row.parentElement?.nextElementSibling?.selectFirst('tr');
  const [own, below] = [row.childElements, nextRow?.childElements];
  return below?.length === own.length ? below[own.indexOf(cell)] : undefined;
}

function closeness(node: MarkupNode, line: TextLine | undefined): number {
  return line ? commonAncestor(node, line.node).depth : -1;
}

/** The value of a label that ends its line: in the next cell, or on the nearer of the lines around it. */
function findValueNearLine(content: Content, lines: TextLine[], at: number): HintMatch | undefined {
  const { text, node: label } = lines[at]!;
  const [before, after, next] = [lines[at - 1], lines[at + 1], lines[at + 2]];
  const cell = closest(label, ({ tag }) => tag === 'td' || tag === 'th') as MarkupNode | undefined;
  if (cell && ![before, after].some((other) => other && cell.holds(other.node))) {
    const holder = findValueCell(cell.element, cell.parent!.element);
    return holder && matchOfElement(content, holder);
  }
  if (before && /\p{Nd}/u.test(before.text) && !CLOSING_COLON.test(text) && !isInTerm(label)) {
    const isNearer = closeness(label, before) > closeness(label, after);
    if (isNearer || followsItsValue(label, before.node)) return matchInLine(before);
  }
  if (!after || LABEL_COLON.test(after.text) || isInTerm(after.node)) return undefined;
  // The line may be the value of the next card, whose own label follows it.
  const isNextLabel = next?.node.depth === label.depth && areAlike(next.node, label);
  return isNextLabel && closeness(after.node, next) > closeness(label, after)
    ? undefined
    : matchInLine(after);
}

function mayBeLabel(text: string): boolean {
  return text.length <= LONGEST_LABEL && /\p{L}/u.test(text);
}

function findLabelsInLine(content: Content, line: TextLine, at: number, lines: TextLine[]): ValueLabel[] {
  const labels: ValueLabel[] = [];
  const whole = line.text.replace(CLOSING_COLON, '');
  if (mayBeLabel(whole) && !/[:：]/.test(whole)) {
    const isMarked = LABEL_TAGS.has(line.node.tag) || whole !== line.text;
    labels.push({ text: whole, line, isMarked, findValue: () => findValueNearLine(content, lines, at) });
  }
  const segments = splitSegments(line);
  for (const [position, { from, to }] of segments.length > 1 ? segments.entries() : []) {
    const text = line.text.slice(from, to).trim();
    if (!mayBeLabel(text) || segments[position - 1]?.followedBy === 'colon') continue;
    const isMarked = /^ ?[:：=]/.test(line.text.slice(to, to + 2));
    labels.push({ text, line, isMarked, findValue: () => findValueInLine(line, segments, position) });
  }
  return labels;
}

/** Every short stretch of words in an HTML page that may name a value, in page order. */
export const findValueLabels: (content: Content) => ValueLabel[] = memoize((content) =>
  shownLines(content.tree).flatMap((line, at, lines) => findLabelsInLine(content, line, at, lines)),
);
