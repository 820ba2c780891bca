import type { Element } from '../../../../markup/index.ts';
import { parentElement } from '../../../structure/ancestors.ts';
import { share } from '../../../../reader/statistics.ts';
import type { Mark } from '../page/marks.ts';
import { phrasesOf } from '../page/phrases.ts';
import { type Piece, rangeOf } from '../page/pieces.ts';
import type { Row } from './rows.ts';
import type { Series } from './series.ts';

const MOST_NEIGHBOURS = 6;

/** Cuts a series into stacks of marks that have nothing between them. */
export function stacksOf(series: Series): Mark[][] {
  const stacks: Mark[][] = [];
  for (const [at, mark] of series.entries()) {
    if (!mark.rest && mark.first.position === (series[at - 1]?.last.position ?? -2) + 1)
      stacks.at(-1)!.push(mark);
    else stacks.push([mark]);
  }
  return stacks;
}

/** The outermost element that holds the stack, so many headings before it, and nothing else. */
function holderOf(pieces: Piece[], stack: Mark[], headings: number): Element | undefined {
  const [from, to] = [stack[0]!.first.position - headings, stack.at(-1)!.last.position + 1];
  let holder: Element | undefined;
  for (let at: Element | undefined = stack[0]!.element; at; at = parentElement(at)) {
    const range = rangeOf(pieces, at);
    if (range[0] < from || range[1] > to) break;
    if (range[1] === to) holder = at;
  }
  return holder;
}

/** An element's pieces in `count` parts: by child, or else by line. */
function partsOf(pieces: Piece[], element: Element, count: number): Piece[][] | undefined {
  const own = pieces.slice(...rangeOf(pieces, element));
  if (count === 1) return [own];
  const byChild = element.childElements.map((child) => pieces.slice(...rangeOf(pieces, child)));
  const byLine = [...Map.groupBy(own, ({ line }) => line).values()];
  return [byChild.flat().length === own.length ? byChild : [], byLine].find(({ length }) => length === count);
}

function rowsBeside(pieces: Piece[], stack: Mark[]): Row[] {
  const headings = stack.length > 2 && !holderOf(pieces, stack, 0) ? 1 : 0;
  const holder = holderOf(pieces, stack, headings);
  const element = holder && parentElement(holder);
  if (!element) return [];
  const neighbours: Element[] = [];
  for (let node = holder.nextSibling; node && neighbours.length < MOST_NEIGHBOURS; node = node.nextSibling) {
    if (node.type === 'element') neighbours.push(node);
  }
  const columns = neighbours
    .map((neighbour) => partsOf(pieces, neighbour, stack.length + headings)?.slice(headings))
    .filter((parts) => parts !== undefined);
  const end =
    Math.max(stack.at(-1)!.last.position, ...columns.map((parts) => parts.at(-1)!.at(-1)?.position ?? 0)) + 1;
  return stack.map((mark, at) => ({
    mark,
    element,
    container: element,
    from: mark.first.position,
    to: at === stack.length - 1 ? end : mark.last.position + 1,
    texts: columns.flatMap((parts) => phrasesOf(parts[at]!)),
  }));
}

/** Rows for a stack of times that stands beside a stack of titles. */
export function sideBySideRows(pieces: Piece[], series: Series): Row[] {
  const stacks = stacksOf(series);
  // Stacks of two throughout are starts with their stops.
  const isStacked =
    share(stacks, ({ length }) => length > 1) >= 0.1 && share(stacks, ({ length }) => length === 2) < 0.9;
  return isStacked ? stacks.flatMap((stack) => rowsBeside(pieces, stack)) : [];
}
