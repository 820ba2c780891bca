import type { Document, Element, Node } from '../../markup/index.ts';
import { commonAncestor } from '../structure/ancestors.ts';
import { hidesItself } from '../structure/visibility.ts';
import { tidy } from './tidy.ts';

/** Offsets into the page's decoded text. */
export interface Span {
  start: number;
  end: number;
}

/** One text node, tidied. It begins with a space if one parts it from the run before. */
export interface Run {
  text: string;
  node: Node;
}

/** What a reader sees between two line breaks. Its text is that of its runs, joined. */
export interface Line {
  text: string;
  runs: [Run, ...Run[]];
}

const LINE_BREAKING_TAGS = new Set(
  `address article aside blockquote br button caption center dd details dialog div dl dt fieldset figcaption
  figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table td th tr
  ul`.split(/\s+/),
);

function isUnseen(element: Element): boolean {
  // Pages hide their whole body until a script has run.
  if (element.tag === 'html' || element.tag === 'body' || element.document.isXml) return false;
  return element.tag === 'noscript' || element.tag === 'select' || hidesItself(element);
}

/** The visible text, line by line; each table cell and each XML element is a line. Stop early to save the work. */
export function* linesOf(
  root: Document | Element,
  leavesOut: (element: Element) => boolean = () => false,
): Generator<Line> {
  const { document } = root;
  const blockEnds: number[] = [];
  let line: Line | undefined;
  let isSpaced = false;
  for (let index = root.index + 1; index < root.endIndex; index++) {
    const node = document.nodeAt(index);
    const opensBlock = node.type === 'element' && (document.isXml || LINE_BREAKING_TAGS.has(node.tag));
    if (line && (opensBlock || index === blockEnds.at(-1))) {
      yield line;
      line = undefined;
    }
    while (index === blockEnds.at(-1)) blockEnds.pop();
    if (node.type === 'element' && (isUnseen(node) || leavesOut(node))) index = node.endIndex - 1;
    else if (opensBlock) blockEnds.push(node.endIndex);
    if (node.type !== 'text') continue;

    const written = node.textContent;
    const text = tidy(written);
    isSpaced ||= /^\s/.test(written);
    if (text === '') continue;
    line = extended(line, { text: line && isSpaced ? ` ${text}` : text, node });
    isSpaced = /\s/.test(written.slice(-1));
  }
  if (line) yield line;
}

function extended(line: Line | undefined, run: Run): Line {
  if (!line) return { text: run.text, runs: [run] };
  line.runs.push(run);
  line.text += run.text;
  return line;
}

/** The element that a run stands in. */
export function elementOf(run: Run): Element | undefined {
  return run.node.parentElement;
}

export function spanOf(node: Node): Span {
  return { start: node.startOffset, end: node.endOffset };
}

/** Where the characters from `from` to `to` of a line stand in the page, and the innermost element around them. */
export function locate(
  line: Line,
  from: number = 0,
  to: number = line.text.length,
): { element?: Element; span: Span } {
  let first: { node: Node; part: string } | undefined;
  let last = first;
  let offset = 0;
  for (const { text, node } of line.runs) {
    const part = text.slice(Math.max(0, from - offset), to - offset).trim();
    if (part !== '') last = { node, part };
    first ??= last;
    offset += text.length;
    if (offset >= to) break;
  }
  if (!first || !last) return { span: spanOf(line.runs[0].node) };

  // Where the source spells the text otherwise, as with entities, the whole node stands for it.
  const startsAt = first.node.source.indexOf(first.part);
  const endsAt = last.node.source.indexOf(last.part);
  const span = {
    start: first.node.startOffset + Math.max(0, startsAt),
    end: endsAt < 0 ? last.node.endOffset : last.node.startOffset + endsAt + last.part.length,
  };
  const [opening, closing] = [first.node.parentElement, last.node.parentElement];
  return { element: opening && closing && commonAncestor(opening, closing), span };
}

export function overlaps(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}
