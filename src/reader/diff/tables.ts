import type { Content } from '../page/content.ts';
import type { Grid } from '../table/grid.ts';
import { gridsOf, holdsTables, shareOfHeaders } from '../table/grids.ts';
import { counted, ordinal, quoted } from '../../text/phrases.ts';
import { bestOf } from '../statistics.ts';
import { isNotableChange } from './slots.ts';

const MOST_TABLES = 50;
/** Two tables are the same one when they share this much of their headers. */
const SAME_TABLE = 0.5;
const HEADERS_NAMED = 3;

function headedTables(content: Content): Grid[] {
  const isHeaded = (grid: Grid): boolean =>
    !holdsTables(grid) && grid.headers.length > 1 && grid.dataRows[0] !== 0;
  return gridsOf(content).filter(isHeaded).slice(0, MOST_TABLES);
}

function described({ headers }: Grid): string {
  return `the columns ${headers.slice(0, HEADERS_NAMED).map(quoted).join(', ')}${headers.length > HEADERS_NAMED ? '…' : ''}`;
}

function changesWithin(before: Grid, after: Grid): string[] {
  const positions = new Map(after.headers.map((header, position) => [header, position]));
  const added = new Set(after.headers).difference(new Set(before.headers));
  const changes = before.headers.flatMap((header, position) => {
    const name = `The ${quoted(header)} column`;
    const now = positions.get(header);
    if (now !== undefined)
      return now === position ? [] : [`${name} moved from ${ordinal(position + 1)} to ${ordinal(now + 1)}.`];
    const successor = after.headers[position] ?? '';
    return [added.delete(successor) ? `${name} is now headed ${quoted(successor)}.` : `${name} is gone.`];
  });
  const [had, has] = [before.dataRows.length, after.dataRows.length];
  return [
    ...[...added].map((header) => `There is a new column, ${quoted(header)}.`),
    ...changes,
    ...(isNotableChange(had, has) ? [`The table had ${counted(had, 'row')} and now has ${has}.`] : []),
  ];
}

export function tableChanges(before: Content, after: Content): string[] {
  const unpaired = new Set(headedTables(after));
  const changes = headedTables(before).flatMap((old) => {
    const likeness = (grid: Grid): number => shareOfHeaders(grid, old.headers);
    const same = bestOf(unpaired, likeness);
    if (!same || likeness(same) < SAME_TABLE) return [`The table with ${described(old)} is gone.`];
    unpaired.delete(same);
    return changesWithin(old, same);
  });
  return [...changes, ...[...unpaired].map((grid) => `There is a new table with ${described(grid)}.`)];
}
