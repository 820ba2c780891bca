import { nameKey } from '../../text/tidy.ts';
import { byLabel } from '../hints/by-label.ts';
import { findValueLabels, type ValueLabel } from '../hints/labels.ts';
import { type HintMatch, sharePlace } from '../hints/match.ts';
import { resolveHint } from '../hints/resolve.ts';
import type { Content } from '../page/content.ts';
import { formatPath } from '../page/data/path.ts';
import { isDated } from '../table/headers.ts';
import { findGridCell, findGrids } from '../table/grids.ts';
import { headingsBefore } from '../table/occurrence.ts';
import { LABEL_JOINT, labelRow } from '../table/row-labels.ts';
import type { ValueNaming } from './recipe.ts';

/** How many labels before and after a value may be its own, or its neighbours'. */
const REACH = { before: 24, after: 8 };
const MOST_NEIGHBOURS = 12;
const LONGEST_UNIT = 12;

/** Words that will still be there tomorrow, unlike a date or another figure. */
export function isLasting(label: string): boolean {
  return /^[^\d\p{Sc}]*\p{L}|^\d+ ?\p{L}+ \p{L}{3}/u.test(label) && !isDated(label);
}

/** The heading or path that a value stands under. */
export function captionOf({ path, element }: HintMatch): string {
  return path ? formatPath(path.slice(0, -1)) : ((element && headingsBefore(element).next().value) ?? '');
}

function findLabelsAround(content: Content, { span, path }: HintMatch): ValueLabel[] {
  const labels = span && !path ? findValueLabels(content) : [];
  const own = labels.findLastIndex(
    ({ line }) => content.document.nodeAt(line.pieces[0]!.index).startOffset <= span!.start,
  );
  const onItsLine = labels.findIndex(({ line }) => line === labels[own]?.line);
  return labels.slice(Math.max(0, onItsLine - REACH.before), own + 1 + REACH.after);
}

export function findNeighbours(content: Content, match: HintMatch): string[] {
  const neighbours = findLabelsAround(content, match).filter(({ text, isMarked, findValue }) => {
    const value = text !== match.text && isLasting(text) && findValue();
    return value && (isMarked || /\d/.test(value.text)) && !sharePlace(value, match);
  });
  return [...new Set(neighbours.map(({ text }) => text))].slice(-MOST_NEIGHBOURS);
}

/** What the page calls a value, and the whole of the value that it calls so: "64%" for "64". */
export function findNaming(
  content: Content,
  match: HintMatch,
): { naming: ValueNaming; named: HintMatch } | undefined {
  if (match.path) {
    const isAlone = content.format === 'json' && match.path.every((step) => typeof step === 'string');
    return isAlone ? { naming: { label: String(match.path.at(-1)) }, named: match } : undefined;
  }
  const holder = match.node && findGridCell(content, match.node);
  const cell = holder?.grid.text(holder.column, holder.row) === match.text ? holder : undefined;
  const labels = cell ? labelRow(cell) : [];
  const inTable = cell && { label: labels.join(LABEL_JOINT), column: cell.grid.headers[cell.column]! };
  if (
    inTable &&
    (content.format === 'csv' || (cell.grid.headers.length > 2 && cell.grid.dataRows[0] !== 0))
  ) {
    const isAlone = content.format === 'html' && cell.grid.dataRows.length === 1;
    const naming = isAlone ? { label: inTable.column } : inTable;
    return naming.label && isLasting(inTable.column) ? { naming, named: match } : undefined;
  }
  const candidates = findLabelsAround(content, match).flatMap(({ text: label, findValue }) => {
    const named = isLasting(label) && findValue();
    const isWhole =
      named && named.text.includes(match.text) && named.text.length <= match.text.length + LONGEST_UNIT;
    const naming = labels.length > 1 && labels.includes(label) ? inTable! : { label };
    return isWhole && sharePlace(named, match) ? { naming, named } : [];
  });
  return candidates.sort((one, other) => one.named.text.length - other.named.text.length)[0];
}

/** Every value that the page calls so. */
export function findValuesNamed(content: Content, { label, column }: ValueNaming): HintMatch[] {
  if (column === undefined) return byLabel(content, label);
  return findGrids(content).flatMap((_, table) =>
    resolveHint(content, { by: 'cell', table, column, row: label }),
  );
}

export function areSameNaming(one: ValueNaming, other: ValueNaming): boolean {
  return nameKey(`${one.label}|${one.column}`) === nameKey(`${other.label}|${other.column}`);
}
