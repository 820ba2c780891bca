import type { Content } from '../page/content.ts';
import { formatPath } from '../page/data/index.ts';
import { byCell } from '../hints/by-cell.ts';
import { byLabel } from '../hints/by-label.ts';
import { type Label, labelsOf } from '../hints/labels.ts';
import type { HintMatch } from '../hints/match.ts';
import { cellsWhere } from '../table/grid.ts';
import { gridsOf } from '../table/grids.ts';
import { headingBefore, isDated } from '../table/standing.ts';
import { overlaps } from '../../extract/text/lines.ts';
import type { Naming } from './recipe.ts';

/** A value, with the heading or path that it stands under. */
export interface Captioned extends HintMatch {
  readonly caption: string;
}

/** How many labels before and after a value may be its own, or its neighbours'. */
const REACH = { before: 24, after: 8 };
const MOST_NEIGHBOURS = 12;
const LONGEST_UNIT = 12;

export function sharePlace(one: HintMatch, other: HintMatch): boolean {
  if (one.path && other.path) return formatPath(one.path) === formatPath(other.path);
  return one.span !== undefined && other.span !== undefined && overlaps(one.span, other.span);
}

/** Words that will still be there tomorrow, unlike a date or another figure. */
export function isLasting(label: string): boolean {
  return /^[^\d\p{Sc}]*\p{L}|^\d+ ?\p{L}+ \p{L}{3}/u.test(label) && !isDated(label);
}

function labelsAround(content: Content, { span }: HintMatch): Label[] {
  if (!span) return [];
  const labels = labelsOf(content.document);
  const own = labels.findLastIndex(({ offset }) => offset <= span.start);
  const onItsLine = labels.findIndex(({ offset }) => offset === labels[own]?.offset);
  return labels.slice(Math.max(0, onItsLine - REACH.before), own + 1 + REACH.after);
}

export function neighboursOf(content: Content, match: HintMatch): string[] {
  const names = labelsAround(content, match).flatMap((label) => {
    const value = label.value();
    const isNeighbour = value && !sharePlace(value, match) && (label.isMarked || /\d/.test(value.text));
    return isNeighbour && isLasting(label.text) && label.text !== match.text ? [label.text] : [];
  });
  return [...new Set(names)].slice(-MOST_NEIGHBOURS);
}

/** The row and column of a value in a table that has both to choose from. */
function namingInTable(content: Content, match: HintMatch): Naming | 'unnamed' | undefined {
  const { element } = match;
  const grid = element && gridsOf(content).findLast((candidate) => candidate.element?.contains(element));
  if (!grid || grid.headers.length < 3 || grid.dataRows[0] === 0) return undefined;
  const [cell] = cellsWhere(
    grid,
    ({ column, row }) => grid.place(column, row).element?.contains(element) ?? false,
  );
  if (!cell || grid.text(cell.column, cell.row) !== match.text) return undefined;
  const column = grid.headers[cell.column] ?? '';
  if (grid.dataRows.length === 1) return isLasting(column) ? { label: column } : 'unnamed';
  const label = grid.headers
    .slice(0, cell.column)
    .map((_, before) => grid.text(before, cell.row))
    .find(isLasting);
  return label && isLasting(column) ? { label, column } : 'unnamed';
}

/** Whether a labelled value is the match, at most with a unit or a sign around it. */
function isWholeOf(named: HintMatch, match: HintMatch): boolean {
  return named.text.includes(match.text) && named.text.length <= match.text.length + LONGEST_UNIT;
}

/** What the page calls a value, and the whole of the value that it calls so: "64%" for "64". */
export function namingOf(
  content: Content,
  match: HintMatch,
): { naming: Naming; named: HintMatch } | undefined {
  if (match.path) {
    const key = match.path.at(-1);
    const isAlone = content.format === 'json' && match.path.every((step) => typeof step === 'string');
    return isAlone && typeof key === 'string' ? { naming: { label: key }, named: match } : undefined;
  }
  const inTable = namingInTable(content, match);
  if (inTable) return inTable === 'unnamed' ? undefined : { naming: inTable, named: match };

  const candidates = labelsAround(content, match).flatMap((label) => {
    const named = isLasting(label.text) ? label.value() : undefined;
    return named && sharePlace(named, match) && isWholeOf(named, match)
      ? [{ naming: { label: label.text }, named }]
      : [];
  });
  return candidates.sort((one, other) => one.named.text.length - other.named.text.length)[0];
}

export function captioned(match: HintMatch): Captioned {
  let caption: string | undefined;
  return {
    ...match,
    get caption() {
      if (match.path) return formatPath(match.path.slice(0, -1));
      return (caption ??= match.element ? headingBefore(match.element) : '');
    },
  };
}

/** Every value that the page calls so. */
export function findNamed(content: Content, { label, column }: Naming): Captioned[] {
  if (column === undefined) return byLabel(content, label).map(captioned);
  return gridsOf(content).flatMap((_, table) =>
    byCell(content, { by: 'cell', table, column, row: label }).map(captioned),
  );
}
