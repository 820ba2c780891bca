import type { Document, Element, Node } from '../../markup/index.ts';
import { commonAncestor } from '../structure/ancestors.ts';
import { hidesItself } from '../structure/visibility.ts';
import { align, type Alignment } from '../../reader/page/align.ts';
import { tidy } from '../../text/tidy.ts';

/** Offsets into the page's decoded text. */
export interface Span {
  start: number;
  end: number;
}

/** One text node, tidied. It begins with a space if one parts it from the run before. */
export interface Run {
  text: string;
  /** Where it begins in its line's text. */
  from: number;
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
    line = extended(line, { text: line && isSpaced ? ` ${text}` : text, from: line?.text.length ?? 0, node });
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

function runAt({ runs }: Line, offset: number): Run {
  let [low, high] = [0, runs.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((runs[middle]?.from ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return runs[low] ?? runs[0];
}

const alignments = new WeakMap<Run, Alignment | undefined>();

/** Where one character of a line stands in the page; failing that, its whole text node. */
function spanOfCharacter(run: Run, offset: number): Span {
  if (!alignments.has(run)) alignments.set(run, align(run.text, run.node.source));
  const alignment = alignments.get(run);
  const [start, end] = [alignment?.starts[offset - run.from], alignment?.ends[offset - run.from]];
  const { startOffset } = run.node;
  return start === undefined || end === undefined
    ? spanOf(run.node)
    : { start: startOffset + start, end: startOffset + end };
}

/** Where the characters from `from` to `to` of a line stand in the page, and the innermost element around them. */
export function locate(
  line: Line,
  from: number = 0,
  to: number = line.text.length,
): { element?: Element; span: Span } {
  const end = Math.min(to, line.text.length);
  const first = line.text[from] === ' ' ? from + 1 : Math.max(0, from);
  const last = Math.max(first, line.text[end - 1] === ' ' ? end - 2 : end - 1);
  const [opening, closing] = [runAt(line, first), runAt(line, last)];
  const [outer, inner] = [elementOf(opening), elementOf(closing)];
  return {
    element: outer && inner && commonAncestor(outer, inner),
    span: { start: spanOfCharacter(opening, first).start, end: spanOfCharacter(closing, last).end },
  };
}

export function overlaps(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}
