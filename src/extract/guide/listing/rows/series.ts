import type { Element } from '../../../../markup/index.ts';
import { commonAncestor, parentElement } from '../../../structure/ancestors.ts';
import { isHidden } from '../../../structure/visibility.ts';
import { fold } from '../../../../text/tidy.ts';
import { areaOf } from '../page/cells.ts';
import type { Mark } from '../page/marks.ts';
import { isWordy } from '../page/nature.ts';
import { INLINE_TAGS, type Piece } from '../page/pieces.ts';
import { RANGE_SIGN } from '../page/telling.ts';
import { namePath, tagPath } from '../page/ways.ts';
import { STOP_LABEL } from '../page/wording.ts';

/** Marks that are written alike, in page order: perhaps the starts of a listing. */
export type Series = Mark[];

const MOST_STARTS_AMONG_PAIRS = 0.55;
const MOST_NODES_IN_ROW = 60;
const LONGEST_LABEL = 10;
const LEAST_LABELLED = 3;
const MOST_TIMES_IN_ROW = 6;

/** Numbers each distinct way down from the top of the page, leaving out the tags in `skipped`. */
function routeNumbering(skipped: ReadonlySet<string>): (element: Element) => number {
  const numbers = new Map<string, number>();
  const known = new Map<Element, number>();
  return (element) => {
    const unseen: Element[] = [];
    let at: Element | undefined = element;
    for (; at && !known.has(at); at = parentElement(at)) unseen.push(at);
    let route = at ? known.get(at)! : -1;
    for (const each of unseen.reverse()) {
      if (!skipped.has(each.tag)) {
        const way = `${route} ${each.tag === 'th' ? 'td' : each.tag}`;
        route = numbers.get(way) ?? numbers.size;
        numbers.set(way, route);
      }
      known.set(each, route);
    }
    return route;
  };
}

function isFirstElement(element: Element | undefined): boolean {
  let before = element?.previousSibling;
  while (before && before.type !== 'element') before = before.previousSibling;
  return !before;
}

/** Tells a start from a stop or a length that has the same tags and classes. */
function placeAmongSiblings(element: Element): string {
  const parent = parentElement(element);
  const around = parent && parentElement(parent);
  // A parent in something large may be the row, and the first row is no different from the rest.
  const isPartOfRow = around !== undefined && around.endIndex - around.index <= MOST_NODES_IN_ROW;
  return `${isFirstElement(element)} ${isPartOfRow && isFirstElement(parent)}`;
}

/** The words that may tell a row's times apart: "Start" and "End", or the names of zones. */
function labelsBeside(pieces: Piece[], { first, last, rest }: Mark): string[] {
  const beside = [pieces[first.position - 1], pieces[last.position + 1]].filter(
    (piece) => piece?.line === first.line,
  );
  const texts = rest ? [rest] : beside.map((piece) => piece!.text);
  return texts.filter(({ length }) => length <= LONGEST_LABEL);
}

function sharedDepth(one: Mark, other: Mark | undefined): number {
  return (other && commonAncestor(one.element, other.element)?.depth) ?? -1;
}

/** Drops each mark that directly follows another in the same row: it is a stop, or a copy. */
function withoutStops(pieces: Piece[], series: Series): Series {
  return series.filter((mark, at) => {
    const start = series[at - 1];
    if (!start || start.rest || mark.first.position - start.last.position > 3) return true;
    const between = pieces.slice(start.last.position + 1, mark.first.position);
    if (
      between.some(
        (piece) => isWordy(piece) && !RANGE_SIGN.test(piece.text) && !STOP_LABEL.test(fold(piece.text)),
      )
    )
      return true;
    const depth = sharedDepth(mark, start);
    return depth <= sharedDepth(mark, series[at + 1]) || depth <= sharedDepth(start, series[at - 2]);
  });
}

/** When only some marks pair up, they may be no stops but a stack of starts. */
function withAndWithoutStops(pieces: Piece[], group: Series): Series[] {
  const starts = withoutStops(pieces, group);
  return starts.length > MOST_STARTS_AMONG_PAIRS * group.length ? [starts, group] : [starts];
}

/**
 * Groups marks in several ways, longest series first. No one way suits all pages: the current
 * programme is often marked up differently, and a stop is often marked up like a start.
 */
export function seriesOf(pieces: Piece[], marks: Mark[]): Series[] {
  const exactRoute = routeNumbering(new Set());
  const blockRoute = routeNumbering(INLINE_TAGS);
  const groups = new Map<string, Series>();
  for (const mark of marks) {
    const { element, form } = mark;
    const name = namePath(element);
    const column = areaOf(element)?.column;
    const keys = [
      `route ${exactRoute(element)}`,
      `route and name ${exactRoute(element)} ${column} ${name} ${isHidden(element)}`,
      `route and place ${exactRoute(element)} ${mark.rest === ''} ${placeAmongSiblings(element)}`,
      `blocks ${blockRoute(element)} ${column}`,
      name ? `name ${name} ${column}` : `tags ${tagPath(element)}`,
      ...labelsBeside(pieces, mark).map((label) => `label ${exactRoute(element)} ${label}`),
    ];
    for (const key of keys) {
      const group = groups.get(`${form} ${key}`);
      if (group) group.push(mark);
      else groups.set(`${form} ${key}`, [mark]);
    }
  }
  const distinct = new Map<string, Series>();
  // A label is in most rows; a short title that comes round again is in few.
  const wanted = [...groups].filter(
    ([key, { length }]) =>
      !key.includes(' label ') || length >= Math.max(LEAST_LABELLED, marks.length / MOST_TIMES_IN_ROW),
  );
  for (const series of wanted.flatMap(([, group]) => withAndWithoutStops(pieces, group))) {
    const sum = series.reduce((total, mark) => total + mark.first.position, 0);
    distinct.set(`${series[0]?.first.position} ${series.length} ${sum}`, series);
  }
  return [...distinct.values()].sort((one, other) => other.length - one.length);
}
